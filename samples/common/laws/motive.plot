% The law that a murderer has a reason. The player is told who has one, so `has_motive` must not change after the crime.

#include "murder.plot".

has_motive person person : pred @label "motive" @say "{0} had a reason to kill {1}"
  @phrase was_not "{0} had no reason to kill {1}".

#use motive_laws.
