% The laws of a murder at close quarters. The crime rule makes `kills`, and leaves the body `at` its room.

#module murder_laws.
#takes person : type.
#takes room : type.
#takes at person room : pred.
#takes kills person person : pred @event.
#offers alone body.

#law alone "The murderer was alone with the victim." : kills A V * at V R -> at A R * no B (at B R).
#law body "The body has not been moved." : previously (at V R * once kills _ V) -> at V R.
