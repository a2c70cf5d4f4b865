% The laws of a murder at close quarters. Include this in a rule set that has a #question and declares the types
% `person` and `room`. Its crime rule makes `kills`, and leaves the body `at` its room.

#include "rooms.plot".

kills person person : pred @event @label "kills" @say "{0} killed {1}" @phrase was_not "{0} did not kill {1}".

#use murder_laws.
