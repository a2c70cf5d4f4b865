% The laws of a house. Include this in a rule set that has a #question and declares the types `person` and `room`.
% Its rules move people by changing `at`, and its starting facts list each `door` from both sides.

at person room : pred @icon "📍" @label "whereabouts" @say "{0} is in {1}"
  @phrase was "{0} was in {1}" @phrase was_not "{0} was not in {1}".
door room room : pred @label "door" @say "A door leads from {0} to {1}".

#role place at.
#role door door.

#use room_laws.
