% Adventurers Wanted
%
% A party of adventurers has taken rooms at the inn. The villagers love, quarrel and
% steal until one of them needs help, and each story ends as the hook of a quest.

% The village and its troubles are the murder sample's. Nobody here needs a weapon.
#include "../murder/village.plot".
#include "../murder/quarrels.plot".
#include "../murder/rumours.plot".
#include "../murder/love.plot".
#include "../murder/money.plot".
#include "../murder/family.plot".
#include "../murder/friendship.plot".
#include "deaths.plot".
#include "creditors.plot".

#cast 5.

for_hire : pred @icon "🧭" @label "adventurers" @say "the adventurers are looking for work".

% There is one party, and whoever hires it ends the story. A death does not.
stage village @continued = {
  quest/inquest @by A @stop @priority 1 @icon "🕯️" @label "looking into a death"
  : for_hire * $alive A * $mourns A B
    -o ()
       @reward sanity 60 (20 .. 200)
       @say "The coroner called it misadventure. {A} did not believe a word, and hired the adventurers to learn how {B} had died."
            "{A} came to the inn straight from the funeral, and laid a purse before the adventurers. \"Find out what happened to {B}.\"".

  quest/treasure @by A @stop @priority 1 @icon "🗺️" @label "hiding a fortune"
  : for_hire * meet A B * $has_money A * 2 $suspicious A * $thief B
    -o ()
       @reward sanity 15 (0 .. 100)
       @say "With a thief about, {A} no longer trusted the bank, and hired the adventurers to bury a strongbox on the moor."
            "{A} did not care for the way {B} looked at the silver, and paid the adventurers to hide it in the old mine.".

  quest/paranoia @by A @stop @priority 1 @icon "👁️" @label "chasing shadows"
  : for_hire * meet A B * 3 $suspicious A * $sadness A * $quarrelled B A
    -o ()
       @reward sanity 15 (0 .. 100)
       @say "{A} had begun to see {B}'s hand in everything, even the weather, and hired the adventurers to expose the plot."
            "Certain that {B} was only the first of many enemies, {A} gave the adventurers a list of forty names to look into.".

  quest/protection @by A @stop @priority 1 @icon "🛡️" @label "standing guard"
  : for_hire * meet A B * 2 $anger B A * $fought B A * $fear A B
    -o ()
       @reward sanity 30 (0 .. 100)
       @say "{A} had seen murder in {B}'s face, and hired the adventurers to sit up all night with the lamps lit."
            "{A} meant to leave by the marsh road before {B} could strike, and hired the adventurers as an escort.".

  quest/debt @by A @stop @priority 1 @icon "🧾" @label "raising the money"
  : for_hire * meet A B * $debt A * $hounded B A
    -o ()
       @reward sanity 30 (0 .. 100)
       @say "{A} had three days to pay {B}, and offered the adventurers half of whatever lay under the ruined abbey."
            "{A} could never pay {B}, and so hired the adventurers, on credit, to steal back the promissory note.".

  quest/good_name @by A @stop @priority 1 @icon "📯" @label "clearing a name"
  : for_hire * meet A B * $alive C * $slandered B A * $disgust C A * $anger C A * $trust C B * 2 $extrovert A
    -o ()
       @reward social 20 (0 .. 100)
       @say "When even {C} crossed the road to avoid [A:him|her|them], {A} hired the adventurers to prove {B} a liar."
            "No shop would serve {A} any more. [A:He|She|They] asked the adventurers to trace the slander to its source.".
}

qui * stage beginnings -o stage village.
context inn = { newcomers, for_hire }.
#trace 100 beginnings inn.

#pattern cold_case = murder A B then quest/inquest C B.
#pattern downfall = gamble[lost] A then hound B A then quest/debt A B.

% A game master wants every kind of hook, and some history behind each.
#expect stopped >= 0.95.
#expect median_length in 6 .. 20.
#expect never_fired <= 0.
#expect fires quest/inquest >= 0.05.
#expect fires quest/treasure >= 0.05.
#expect fires quest/paranoia >= 0.05.
#expect fires quest/protection >= 0.05.
#expect fires quest/debt >= 0.05.
#expect fires quest/good_name >= 0.05.
