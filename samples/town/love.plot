% Love: courting, marrying, straying and parting.

#include "friends.plot".

courting person person : pred @icon "🌹" @label "courtship" @say "{0} is walking out with {1}".
lovers person person : pred @icon "💋" @label "affair" @say "{0} is having an affair with {1}".
estranged person person : pred @icon "🧊" @label "estrangement" @say "{0} is not speaking to {1}".
former person person : pred @icon "💔" @label "old flame" @say "{0} once loved {1}".

#define sweethearts A B = courting A B * courting B A.
#define affair A B = lovers A B * lovers B A.
#define old_flames A B = former A B * former B A.

stage town @continued = {
  court/street @by A @weight 1.2 @icon "🌹" @label "courting"
  : single A * runs_into A B S * single B * suited A B * ~former A B * ~grudge A B
    -o [0.7] sweethearts A B
             @name welcome @reward love 25 @reward B love 25
             @say "{A} danced three times with {B} at {inn S}, and {B.given_name} was counting."
                  "{A} walked {B} home by way of {walk S}, which is not on the way."
                  "{A} lent {B} a book of poems, with one page turned down. It came back with another."
                  "{A} and {B} shared an umbrella in {S} for some time after the rain had stopped."
     | [else] single A * single B * grudge A B
             @name spurned @reward love -15, standing -5
             @say "{A} wrote {B} a poem. {B.given_name} read it aloud in {inn S}."
                  "{A} waited two hours by {walk S} for {B}, who had forgotten."
                  "{A} asked {B} to the fair, and {B.given_name} sent an aunt instead.".

  court/friend @by A @weight 0.3 @icon "🌹" @label "more than friends"
  : single A * friends A B * single B * both A B * suited A B * ~former A B
    -o sweethearts A B * sociable A * sociable B
       @name welcome @reward love 25 @reward B love 25
       @say "{A} looked up from a game of {#game}, and saw {their A} old friend {B} quite differently."
            "Everybody had known for years about {A} and {B}. They found out themselves {#when}.".

  court/again @by A @weight 0.1 @icon "🕯️" @label "an old flame"
  : single A * old_flames A B * single B * both A B * ~grudge A B * ~grudge B A
    -o sweethearts A B
       @name welcome @reward love 30 @reward B love 30
       @say "{A} came across {B}'s letters {#when}, read them all, and went round without a hat."
            "{A} and {B} were put side by side at a funeral, and left it arm in arm."
            "{A} had kept {B}'s umbrella all this time. {they A} took it back, and was asked to stay.".

  walk_out @by A @weight 2 @icon "💑" @label "walking out"
  : $courting A B * both A B * $lives A S -o ()
    @reward love 4 @reward B love 4
    @say "{A} and {B} were seen at {walk S}, not looking at the view."
         "{A} had tea with the {plural B.surname}, and was [inspected|given the good cup|shown the album]."
         "{A} won [a china dog|a coconut|a goldfish] for {B} at the fair."
         "{A} took an hour to say good night to {B}.".

  wed @by A @weight 0.6 @icon "💒" @label "a wedding"
  : sweethearts A B * both A B * lives A Home * $lives B S * $surname A Ours * $surname B Theirs * ~at_war Ours Theirs
    -o [0.9] couple A B * lives A S
             @name married @reward love 60, standing 20 @reward B love 60, standing 20
             @say "{A} married {B} {#when}, and they took two rooms in {S}."
                  "{A} and {B} were married {#when}. The dancing at {inn S} brought down part of a ceiling."
                  "{A} married {B} {#when}, in a borrowed coat, and was too happy to give it back."
                  "{A} and {B} went out {#when} to buy a kettle, and came home married."
     | [else] single A * single B * lives A Home * old_flames A B * 3 grudge A B
             @name jilted @reward love -60, standing -30 @reward B standing -20
             @say "{A} stood at the altar for an hour {#when}. {B} had been seen at the station."
                  "On the morning of the wedding, {B} sent {A} the ring, by a boy. The cake went to the workhouse.".

  part @by A @weight 0.2 @icon "💔" @label "a parting"
  : sweethearts A B * both A B -o single A * single B * old_flames A B * grudge B A
    @reward love -15 @reward B love -35
    @say "{A} broke it off with {B} {#when}, in a note of two lines."
         "{A} and {B} quarrelled over {#trifle}, and each waited for the other to write."
         "{A} told {B} that {they B} deserved better, and left before {they B} could argue.".

  at_home @by A @weight 1.5 @icon "🛋️" @label "married life"
  : $married A B * both A B * ~estranged A B * ~estranged B A -o ()
    @reward love 2 @reward B love 1
    @say "{A} read the paper aloud to {B.given_name}, who had read it."
         "{A} and {B.given_name} [papered the parlour|planted beans|turned the mattress|had the sweep in], and were still speaking afterwards."
         "{A} warmed {B.given_name}'s side of the bed."
         "{A} and {B.given_name} took the train to the sea, and ate their sandwiches in a shelter."
         "{A} [forgot|remembered] {B.given_name}'s birthday."
         "{A} and {B.given_name} had their usual argument about [the window|money|the cat|the in-laws], and felt better for it.".

  stray @by A @weight 0.9 @icon "💋" @label "an affair"
  : $romantic A * $friend A B * $married A C * ~estranged C A * ~lovers A _ * ~lovers B _
    * ~former A B * both A B * $in_town C * suited A B
    -o affair A B
       @reward love 35 @reward B love 35 @reward C love -10
       @say "{A} told {their A} [C:husband|wife|spouse] {C.given_name} that it was choir practice. It was {B}."
            "{A} and {B} missed the last train {#when}, on purpose. {C} kept {A.given_name}'s supper warm."
            "{A} took to long walks. {C}, who was married to {them A}, did not know that they all ended at {B}'s."
            "{A} went to look at {B}'s damp wall {#when}, and was still looking at it a month later. {C}, at home, suspected nothing.".

  tryst @by A @weight 1 @icon "🌙" @label "a tryst"
  : $lovers A B * both A B * $lives B S -o ()
    @reward love 5 @reward B love 5
    @say "{A} left {S} by the back lane, shortly before the milk came."
         "{A} and {B} passed in the street like strangers, and met behind {walk S}."
         "{A} burnt another of {B}'s notes, having learnt it by heart.".

  % A finds that their spouse B has been seeing C.
  discover/alone @by A @weight 0.3 @icon "👀" @label "finding out"
  : $married A B * $lovers B C * ~estranged A B * both A B * $in_town C
    -o estranged A B * 3 grudge A C
       @reward love -60 @reward B standing -30 @reward C standing -30
       @say "{A} came home early {#when}, and found {C}'s boots on the stairs."
            "{A} lay listening while {their A} [B:husband|wife|spouse] talked in {their B} sleep. The name was {C}."
            "{A} steamed open a letter to {B.given_name}. It was signed \"Ever yours, {C}\"."
            "{A} opened {B.given_name}'s watch to wind it {#when}, and there was {C}'s picture.".

  end_affair @by A @weight 0.3 @icon "🚪" @label "the end of an affair"
  : affair A B * $married A C * $in_town A * $in_town B -o old_flames A B
    @reward love -10 @reward B love -30
    @say "{A} told {B} that it must stop, and this time it did."
         "{A} gave {B} back the key, and went home to {C.given_name}."
         "{A} got as far as {B}'s gate {#when}, stood there a while, and went home for good.".

  pardon @by A @weight 1.2 @icon "🕊️" @label "a pardon"
  : estranged A B * $married A B * both A B * ~lovers B _ -o ()
    @reward love 35 @reward B love 35
    @say "{A} laid two places for supper again {#when}. Neither {they A} nor {B.given_name} ever spoke of it."
         "{A} had meant never to forgive {B.given_name}. Then {they B} fell ill, and {A.given_name} sat up nine nights."
         "{A} said that {B.given_name} might as well come in off the sofa.".

  divorce @by A @weight 0.7 @icon "⚖️" @label "a divorce"
  : estranged A B * couple A B * both A B -o single A * single B * old_flames A B * grudge B A
    @reward love -30, standing -15 @reward B love -30, standing -30
    @say "{A} divorced {B.given_name} {#when}, and kept the house and the dog."
         "{A} put {B.given_name}'s trunk out in the street, and sent for a solicitor."
         "The marriage of {A} and {B.given_name} was ended {#when}. It took the judge eleven minutes.".

  court/lover @by A @weight 3 @icon "🌹" @label "into the open"
  : single A * affair A B * single B * both A B -o sweethearts A B
    @name welcome @reward love 20, standing -10 @reward B love 20
    @say "With nothing left to hide, {A} took {B}'s arm in the High Street."
         "{A} called on {B} by the front door, for the first time.".

  mourn/spouse @by A @priority 1 @icon "🖤" @label "widowed"
  : married A B * $dead B * married B A * $in_town A -o single A
    @reward love -70
    @say "{A} went into black for {B.given_name}, and still made tea for two."
         "{A} gave away {B.given_name}'s clothes, all but one coat."
         "{A} could not get used to the quiet, with {B.given_name} gone.".

  mourn/sweetheart @by A @priority 1 @icon "🖤" @label "bereaved"
  : sweethearts A B * $dead B * $in_town A -o single A
    @reward love -50
    @say "{A} stood at the back at {B}'s funeral, not being family yet.".
}
