% Grudges, and the feuds between families that grow out of them.

#include "love.plot".
#include "debt.plot".

at_war surname surname : pred @icon "⚔️" @label "family feud" @say "The {plural 0} are feuding with the {plural 1}".
feud person person : pred @icon "⚔️" @label "feud" @say "{0} has taken up the feud against {1}".

#define war Ours Theirs = at_war Ours Theirs * at_war Theirs Ours.
#define families A Ours B Theirs = $surname A Ours * $surname B Theirs.
#define at_odds A B = $grudge A B * both A B * ~married A B * ~courting A B.

stage town @continued = {
  slight @by A @weight 0.3 @icon "😤" @label "a slight"
  : at_odds A B * ~4 grudge B A -o grudge B A
    @reward B standing -8
    @say "{A} cut {B} dead [on the chapel steps|in the post office|at the flower show]."
         "{A} let it be known that {B} [drank|watered the milk|had been in prison|cheated at {#game}]."
         "{A} lit a bonfire on {B}'s washing day."
         "{A} named a pig after {B}, and called it in every evening."
         "{A} wrote to the paper about {B}, and signed it \"A Well-Wisher\"."
         "{A} did an imitation of {B} that was talked of for weeks.".

  let_go @by A @weight 0.55 @icon "🍃" @label "cooling off"
  : grudge A B * $in_town A * $alive B -o ()
    @reward love 2
    @say "{A} found that {they A} had not thought about {B} for a week."
         "{A} wrote a long letter to {B}, and put it in the stove."
         "{A} heard {B}'s name, and let it pass."
         "{A} dug the whole allotment, and felt a little better about {B}.".

  brawl @by A @weight 0.3 @icon "👊" @label "a fight"
  : 2 $grudge A B * $grudge B A * both A B * ~married A B * ~courting A B
    -o [0.5] 2 grudge B A
             @name won @reward standing -5 @reward B standing -20
             @say "{A} knocked {B} down outside {inn B.lives}, before a good crowd."
                  "{A} met {B} by {walk B.lives} {#when}, and {B.given_name} went home without two teeth."
     | [else] grudge A B
             @name lost @reward standing -20
             @say "{A} went for {B} in {inn B.lives}, and woke up in the horse trough."
                  "{A} swung at {B} {#when}, missed, and was sat on until the constable came.".

  make_up @by A @weight 0.25 @icon "🤝" @label "making up"
  : grudge A B * grudge B A * both A B * ~2 grudge A B * ~2 grudge B A -o ()
    @reward love 15 @reward B love 15
    @say "{A} and {B} were shut in a waiting room together for two hours, and came out on speaking terms."
         "{A} left a dozen eggs on {B}'s step. The basket came back with a cake in it."
         "{A} held out a hand to {B} {#when}, and after a moment it was taken.".

  rescue @by A @weight 0.012 @icon "🛟" @label "a rescue"
  : 2 grudge A B * both A B -o grateful B A
    @reward standing 60 @reward B love 20
    @say "{B} fell into the lock {#when}. {A}, of all people, went in after {them B}."
         "{A} saw the runaway dray, and saw that it was only {B} in its way, and pulled {them B} clear all the same."
         "{A} found {B} senseless on the moor road, thought about it, and carried {them B} three miles home.".

  declare_feud @by A @weight 0.12 @icon "⚔️" @label "a feud"
  : 3 $grudge A B * $grudge B A * both A B * families A Ours B Theirs * Ours <> Theirs * ~at_war Ours Theirs
    -o war Ours Theirs * feud A B * feud B A
       @reward standing -10 @reward B standing -10
       @say "{A} swore {#when} that no {Ours} would speak to {a Theirs} again, and that {B} knew why."
            "{A} called the family together about {B}. From that night the {plural Ours} and the {plural Theirs} were at war."
            "By {#month}, the quarrel of {A} and {B} had become the feud of the {plural Ours} and the {plural Theirs}.".

  take_sides @by A @weight 0.35 @icon "🛡️" @label "taking sides"
  : $surname A Ours * $at_war Ours Theirs * ~feud A _ * $surname B Theirs * both A B
    * ~married A B * ~courting A B * ~friend A B
    -o feud A B * grudge A B * grudge B A
       @reward standing -5 @reward B standing -5
       @say "{A} had nothing against {B} but the name, and threw a turnip at {them B} for that."
            "{A} would not share a pew with {a Theirs}, and told {B} so during the sermon."
            "{A} took up the family quarrel, and let {B}'s hens out.".

  lay_down @by A @weight 2 @icon "🏳️" @label "the feud is over"
  : feud A B * families A Ours B Theirs * ~at_war Ours Theirs * both A B -o ()
    @reward love 10
    @say "{A} nodded to {B} in the street, now that it was allowed."
         "{A} gave {B} back a ladder that had been seized early in the feud.".

  % Nothing is so attractive as what the family has forbidden.
  court/enemy @by A @weight 0.15 @icon "🌹" @label "courting the enemy"
  : single A * $surname A Ours * $at_war Ours Theirs * $surname B Theirs * single B * both A B * suited A B
    * ~grudge A B * ~grudge B A * ~former A B
    -o sweethearts A B
       @name welcome @reward love 35 @reward B love 35
       @say "{A} was sent to break the {plural Theirs}' windows, and saw {B.given_name} at one of them."
            "{A} danced all night with a stranger at the masked ball. It was {B.given_name}, one of the hated {plural Theirs}, and it was too late."
            "{A} had promised to cross the road from any {Theirs}. {#when}, {they A} crossed it towards {B}.".

  elope @by A @weight 0.6 @icon "🪜" @label "an elopement"
  : sweethearts A B * both A B * families A Ours B Theirs * $at_war Ours Theirs * lives A _ * $lives B S
    -o couple A B * lives A S
       @reward love 80, standing -20 @reward B love 80, standing -20
       @say "{A} brought a ladder to the {plural Theirs}' back wall {#when}. By morning {they A} and {B.given_name} were married."
            "{A} and {B} were married in the next county {#when}, and sent each family the same telegram."
            "{A} left a bolster in the bed {#when}, and caught the milk train with {B}. They were married by noon.".

  peace @by A @weight 0.5 @icon "🕊️" @label "peace"
  : $married A B * families A Ours B Theirs * war Ours Theirs * both A B -o ()
    @reward standing 60, love 20 @reward B standing 60
    @say "{A} and {B} asked both families to dinner {#when}, and hid the knives. The feud did not survive the pudding."
         "{A} told the {plural Ours} and the {plural Theirs} that they could all come at Christmas or none. They all came, and the feud was over."
         "The {plural Ours} and the {plural Theirs} called on {A.given_name} and {B.given_name} to criticise the curtains, and found that they agreed. That was the end of the feud.".

  truce @by A @weight 0.04 @icon "🏳️" @label "a truce"
  : $feud A B * families A Ours B Theirs * war Ours Theirs * both A B * ~grudge A B -o ()
    @reward standing 30
    @say "{A} asked {B} {#when} what the feud had been about. Neither was sure, and the families let it drop."
         "{A} and {B} shook hands for the {plural Ours} and the {plural Theirs}, with the vicar standing between them.".
}
