% A new mystery
%
% Somebody has taken the ring from the study. Press Ctrl+4 to play, then add a clue of your own.

#use cast.                                       % people, with names and genders
#use rooms with setup = dusk, story = evening.   % rooms, doors and walking
#use room_laws.                                  % nobody is in two rooms, or passes two doors at once
#use sightings.                                  % people tell where they were, and with whom
#cast 5.

hall : room @label "the hall" @icon "🚪".
library : room @label "the library" @icon "📚".
kitchen : room @label "the kitchen" @icon "🍳".
study : room @label "the study" @icon "🖋️".
garden : room @label "the garden" @icon "🌿".
#role entrance hall.

takes person : pred @event @say "{0} took the ring" @phrase was_not "{0} did not take the ring".
muddy person : pred @say "{0} [verb 0:has|have] muddy shoes" @phrase was_not "{0} [verb 0:has|have] clean shoes".
% The clock counts the rounds, in each of which everybody moves once.
tick : type [0 .. 12].
clock tick : pred.

% The set-up. People start in random rooms, so some are muddy before anybody has moved.
stage dusk = {
  stroll : $at A garden * ~muddy A -o muddy A.
}
#setup dusk.
qui * stage dusk -o stage evening.

% These fire at the end of each round, once everybody has moved.
stage evening = {
  steal @each_round @by A @crime @label "the theft" : $at A study * ~at Other study * ~takes _ * $clock T * [T >= 2]
    -o takes A @say "Alone in the study, {A} pocketed the ring.".
  tread @each_round @by A : $at A garden * ~muddy A -o muddy A @say "{A} stepped in a flower bed.".
  ring_bell @each_round @stop : clock 6 -o () @say "The bell rang for dinner, and the ring was missed.".
  tick @each_round : clock T -o clock [T + 1].
}
#turns evening rounds.
#clock evening "19:00" 5.

% Each door is given from one side, and opens both ways.
context house = { door hall library, door hall kitchen, door library study, door kitchen garden, door garden study }.
#trace 200 dusk { house, clock 0 }.

% What the detective may rely on, what can be found, and what must be worked out.
#law theft "The thief was alone in the study." : takes A -> at A study * no B (at B study).
#law mud "Whoever has been in the garden has muddy shoes, and nobody else has." : muddy A <-> once at A garden.

#clue shoes "{A}'s shoes are quite clean." @examine A @icon "👞" @label "{A}'s clean shoes" : ~muddy A.

#question who "Who took the ring?" @phrase answer "{0} took the ring." @phrase answer_not "It was not {0}."
  : sometime takes A.

#phrase brief_story "The bell has rung for dinner, and the ring is gone from the study. One of the guests took it.".
#phrase look "in a velvet jacket" "with a gold watch" "in round spectacles" "with a red carnation" "in a long scarf".
