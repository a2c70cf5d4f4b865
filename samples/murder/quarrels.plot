% Quarrels: a slight leads to words, and words to blows, unless somebody makes peace.

#include "village.plot".

% What has passed between two people. It keeps them from doing the same thing twice.
snubbed person person : pred @icon "🙄" @label "snubbed" @say "{0} has snubbed {1}".
quarrelled person person : pred @icon "🗯️" @label "quarrelled" @say "{0} has picked a quarrel with {1}".
fought person person : pred @icon "🥊" @label "fought" @say "{0} has come to blows with {1}".
forgave person : pred @icon "🕊️" @label "forgave" @say "{0} has made peace with somebody".

stage village @continued = {
  snub @by A @witness 0.6 @admit 0.6 @icon "🙄" @label "a snub"
  : meet A B * 2 $disgust A B * ~snubbed A _
    -o snubbed A B * anger B A
       @reward fulfilment 20, social -5 @reward B social -10
       @say "{A} gave a dinner, and invited everyone but {B}."
            "{B} held out a hand after church. {A} looked at it, and walked on."
            "{B} was the only {B.occupation} for miles. {A} asked loudly where one might find a good one."
       @tell "I let {B} know what I think of [B:him|her|them]."
       @phrase tell_B "{A} snubbed me, in front of everybody."
       @tag history @phrase rumour "They say that {A} has been treating {B} like dirt."
       @saw "I saw {A} snub {B} in front of everybody.".

  quarrel @by A @witness 0.6 @admit 0.6 @icon "🗯️" @label "a quarrel"
  : meet A B * $anger A B * ~quarrelled A B * ~quarrelled B A
    -o [0.6] quarrelled A B * anger B A
             @name won @reward fulfilment 40, social -10 @reward B social -10
             @say "{A} told {B} a few home truths, in the middle of the high street."
                  "{A} had kept a list of {B}'s faults since last Easter, and read it out."
                  "{A} stopped {B} outside the post office, and did not lower [A:his|her|their] voice."
                  "{A} had it out with {B} at the flower show, and was generally felt to have won."
                  "{A} called {B} a name that the vicar had to go home and look up."
             @tell "I gave {B} a piece of my mind."
             @phrase tell_B "{A} shouted at me in the street."
             @tag history @phrase rumour "They say that {A} and {B} had a dreadful quarrel."
             @saw "I heard {A} shouting at {B}."
     | [else] quarrelled A B * anger B A * anger A B
             @name lost @reward fulfilment 10, social -10
             @say "{A} went to have it out with {B}, who laughed in [A:his|her|their] face."
                  "{A} and {B} began with the weather, and ended by slamming doors."
                  "{A} demanded an apology from {B}, and got a fresh insult."
                  "{A} sent {B} four furious pages. They came back with the spelling corrected."
             @tell "I had words with {B}, and came off worse."
             @phrase tell_B "{A} picked a quarrel with me, and lost it."
             @tag history @phrase rumour "They say that {A} and {B} are not on speaking terms."
             @saw "I heard {A} and {B} quarrelling.".

  fight @by A @witness 0.7 @admit 0.5 @icon "🥊" @label "a fight"
  : meet A B * 2 $anger A B * $anger B A * ~fought A B * ~fought B A
    -o [0.5] fought A B * 2 anger B A * fear B A
             @name won @reward fulfilment 70, social -20 @reward B sanity -20
             @say "{A} flew at {B}, and knocked [B:him|her|them] into the horse trough."
                  "{A} invited {B} to step outside. {B} had to be helped home."
                  "{A} settled the argument with a croquet mallet. {B} limped for a week."
             @tell "I struck {B}, and I am not sorry."
             @phrase tell_B "{A} knocked me down."
             @tag history @phrase rumour "They say that {A} gave {B} a thrashing."
             @saw "I saw {A} knock {B} down."
     | [else] fought A B * 2 anger A B * anger B A
             @name lost @reward fulfilment 10, social -20
             @say "{A} swung at {B}, missed, and went home with a black eye."
                  "{A} went for {B} at the summer fair, and was flattened before the whole village."
             @tell "I came to blows with {B}, and lost."
             @phrase tell_B "{A} attacked me, and I defended myself."
             @tag history @phrase rumour "They say that {A} attacked {B}, and lost."
             @saw "I saw {A} attack {B}, and get the worst of it.".

  sabotage @by A @witness 0.3 @admit 0.1 @icon "🔥" @label "an act of spite"
  : meet A B * ~good A * 2 $anger A B * quarrelled B A
    -o [0.5] sadness B
             @name unseen @reward fulfilment 60, sanity -10 @reward B fulfilment -20
             @say "In the night, {A} salted the earth around {B}'s prize roses."
                  "{B}'s boathouse burned down. {A} watched from the hill."
             @tell "I ruined something that {B} loved."
             @saw "I saw {A} creeping about {B}'s garden at night."
     | [else] sadness B * 2 anger B A
             @name caught @reward fulfilment 40, sanity -10, social -20
             @say "{B} woke to breaking glass, and saw {A} running from the greenhouse."
                  "{A} poured ink over a year of {B}'s work, and left a glove behind."
             @tell "I ruined something that {B} loved, and [B:he|she|they] found me out."
             @phrase tell_B "I caught {A} wrecking my things."
             @tag history @phrase rumour "They say that {B} caught {A} wrecking [B:his|her|their] things."
             @saw "I saw {A} running from {B}'s house, with {B} in pursuit.".

  make_up @by A @witness 0.4 @admit 1 @icon "🕊️" @label "making up"
  : meet A B * $trust A B * anger A B * anger B A * ~forgave A
    -o forgave A * joy A * trust B A
       @reward social 30, sanity 10 @reward B social 20
       @say "{A} turned up on {B}'s doorstep with a cake and an apology."
            "{A} and {B} sheltered from the rain under one tree, and agreed that they had been fools."
            "{A} brought back {B}'s ladder after two years, and stayed for supper."
            "{A} sent a drink down the bar to {B}, who thought about it, and drank."
            "{A} found {B}'s lost spaniel, and it was hard to stay enemies after that."
       @tell "I made my peace with {B}."
       @phrase tell_B "{A} and I made it up."
       @saw "I saw {A} and {B} shake hands.".
}
