% Crime: what the desperate and the bitter do, and what the law does about it.

#include "feuds.plot".

months : type [0 .. 60].
embezzled person person : pred @icon "🤫" @label "theft" @say "{0} has been robbing {1}".
blackmails person person : pred @icon "✉️" @label "blackmail" @say "{0} is blackmailing {1}".
burnt_out person person : pred @icon "🔥" @label "arson" @say "{0} set fire to {1}'s house".
killed person person : pred @icon "🔪" @label "murder" @say "{0} killed {1}".
slain surname person : pred @icon "🪦" @label "a family's loss" @say "The {plural 0} have lost {1} to murder".
bereft person person person : pred @icon "🕯️" @label "suspicion" @say "{0} knows that {1} killed {2}".
gaoled person months : pred @icon "⛓️" @label "in gaol" @say "{0} has {1} [1:month|months] left to serve".

stage town @continued = {
  embezzle @by A @weight 0.14 @icon "🤫" @label "a hand in the till"
  : hard_up A * $works_for A B * both A B * ~embezzled A _
    -o embezzled A B
       @reward fortune 25 @reward B fortune -15
       @say "{A} borrowed ten pounds from the till at {#firm B}, without troubling {B.given_name} about it."
            "{A} was left alone with {B}'s cash box {#when}, and {their A} difficulties ended."
            "{A} invented a carter, and drew his wages from {#firm B}.".

  blackmail @by A @weight 0.1 @icon "✉️" @label "blackmail"
  : $works_for A M * $embezzled B M * both A B * $works_for B M * ~blackmails _ B * ~friend A B * ~married A B
    -o blackmails A B * 2 grudge B A
       @reward fortune 10 @reward B fortune -10
       @say "{A} had seen what {B} did with {M}'s money, and thought a pound a month a fair price for not having seen it."
            "{A} showed {B} a page from {M}'s ledger, and said that {they A} would keep it safe, for a consideration.".

  squeeze @by A @weight 0.6 @icon "🗜️" @label "hush money"
  : $blackmails A B * $embezzled B _ * both A B * purse A N * purse B M * [M > 1]
    -o purse A [N + 2] * purse B [M - 2] * grudge B A
       @reward fortune 5 @reward B fortune -5
       @say "{A} called on {B} for the usual, and mentioned that prices were rising."
            "{A} admired {B}'s watch until {they B} handed it over."
            "{A} whistled whenever {they A} passed {B}, and was paid to stop.".

  catch_thief @by A @weight 0.15 @icon "🔎" @label "a thief caught"
  : $master A * embezzled B A * works_for B A * $in_town A * in_town B
    -o [0.65] gaoled B 12 * jobless B * 3 grudge B A
              @name charged @reward B standing -70, fortune -30
              @say "{A} went through the books {#when}, and then for the constable. {B} got twelve months."
                   "{A} marked a pound note, and found it in {B}'s boot. The magistrate gave {B.given_name} a year."
     | [else] in_town B * works_for B A * grateful B A
              @name spared @reward love 15
              @say "{A} knew quite well who had the money. {they A} shut the ledger, and gave {B} a rise."
                   "{B} was caught with a hand in the cash box. {A} asked how much {they B} needed, and never told a soul.".

  arson @by A @weight 0.02 @icon "🔥" @label "arson"
  : 3 grudge A B * both A B * ~married A B * ~burnt_out A _
    -o burnt_out A B * hard_up B
       @reward B fortune -70
       @say "{B}'s house burnt down {#when}. {A} watched from the bridge, smelling of paraffin."
            "{A} called at {B}'s {#when}, at three in the morning, with a box of matches. Only the chimney was saved."
            "{A} put a lighted rag through {B}'s letter box, and went home to bed."
            "{A} had the good manners to let out the cat before setting fire to {B}'s house.".

  murder/hate @by A @weight 0.035 @icon "🔪" @label "a murder"
  : 4 grudge A B * $in_town A * in_town B * alive B * $surname B Family
    -o !dead B * killed A B * slain Family B
       @reward love -40 @reward B fortune -50, love -50
       @say "{A} waited for {B} by {walk B.lives} one night {#when}. Only {A.given_name} came home."
            "{A} sent {B} a pork pie {#when}, to show that there were no hard feelings. {B.given_name} died on the {#weekday}."
            "{B} was found dead at the foot of the cellar steps of {inn B.lives} {#when}. {A} had been just behind {them B}."
            "{A} went for {B} with a spade {#when}, and afterwards, since {they A} had the spade, dug."
            "{A} and {B} went out in one boat {#when}, to settle things. {A.given_name} rowed back alone.".

  murder/fear @by A @weight 0.3 @icon "🔪" @label "a blackmailer silenced"
  : 3 grudge A B * blackmails B A * $in_town A * in_town B * alive B * $surname B Family
    -o !dead B * killed A B * slain Family B
       @reward love -40 @reward B fortune -50, love -50
       @say "{B} came to {walk A.lives} {#when}, to be paid as usual. {A} had brought a hammer instead."
            "{A} had nothing left to give {B} but a cup of cocoa. {B.given_name} remarked that it was bitter, and never remarked anything again.".

  % A takes the life of B, who killed C.
  avenge @by A @weight 0.25 @icon "🗡️" @label "vengeance"
  : $bereft A B C * $in_town A * in_town B * alive B * killed B C * $surname B Family
    -o !dead B * killed A B * slain Family B
       @reward love -20 @reward B fortune -50, love -50
       @say "{A} said one word to {B} on the towpath, and the word was \"{C.given_name}\". The body was found at the weir."
            "The law had done nothing about {C.given_name}. {#when}, {A} took down the gun, and called on {B}."
            "{A} bought {B} a drink {#when}, and asked {them B} to drink it to {C.given_name}. The poison took about an hour.".

  suspect @by A @weight 0.25 @icon "🕯️" @label "a suspicion"
  : $surname A Family * $slain Family C * $killed B C * both A B * ~surname B Family * ~bereft A _ _ -o bereft A B C
    @reward love -20
    @say "{A} saw {B} take out a watch. It was {C.given_name}'s."
         "{B} would not meet {A}'s eye at {C.given_name}'s graveside. {A.given_name} went home and thought about that."
         "{A} asked who had last seen {C.given_name} alive, and kept on asking until the answer was {B}.".

  arrest/murder @by A @weight 0.3 @icon "🚔" @label "an arrest for murder"
  : killed A B * in_town A * alive A -o !dead A
    @reward standing -100
    @say "A button in {B}'s fist was matched to {A}'s coat. {A.given_name} was hanged {#when}."
         "{A} walked into the police station {#when}, and said that {they A} could not stop seeing {B}. They hanged {them A} at the county gaol."
         "{A} knew one thing too many about how {B} had died, and was hanged for it {#when}.".

  arrest/arson @by A @weight 0.25 @icon "🚔" @label "an arrest for arson"
  : burnt_out A B * in_town A * $alive B -o gaoled A 24 * 2 grudge B A
    @reward standing -70
    @say "The ironmonger remembered who had bought the paraffin. {A} got two years for the fire at {B}'s."
         "{A} boasted of the fire at {B}'s to a stranger, who was a sergeant on holiday. It came to two years.".

  serve @by A @icon "⛓️" @label "in gaol"
  : gaoled A N * [N > 1] -o gaoled A [N - 1]
    @reward standing -1
    @say "{A} [picked oakum|sewed mailbags|broke stones|scrubbed the landing] in the county gaol."
         "{A} scratched another month on the wall of the cell."
         "{A} had [a letter|no letter|a visit from the chaplain] in gaol.".

  release @by A @icon "🔓" @label "out of gaol"
  : gaoled A 1 -o in_town A
    @reward standing 10
    @say "{A} came out of gaol {#when}, with a brown paper parcel, and walked home."
         "{A} was let out {#when}. Nobody was at the gate.".
}
