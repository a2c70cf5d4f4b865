% How people talk. Each has one manner, which colours their answers.

#include "evening.plot".

has_manner person : pred @label "has a manner" @say "{0} has a way of talking".

candid person : pred @icon "🐑" @label "candid" @say "{0} trusts everybody" @tag trait
                     @phrase answer "People say that I am too trusting. I do tend to run on." "I could never keep a secret. Ask anybody."
                     @phrase opener "I shall tell you everything." "Oh, I do hope that this helps." "Ask me anything you like.".
curt person : pred @icon "🌵" @label "curt" @say "{0} wastes no words" @tag trait
                   @phrase answer "I mind my own business, and I wish that others would." "A busy one."
                   @phrase opener "If you insist." "Make it quick." "More questions.".
grand person : pred @icon "🦚" @label "grand" @say "{0} is used to being obeyed" @tag trait
                    @phrase answer "One is not accustomed to being questioned." "I am generally thought to be somebody."
                    @phrase opener "I know the Chief Constable, you know." "Do write this down correctly." "How very tiresome.".
timid person : pred @icon "🐁" @label "timid" @say "{0} is easily frightened" @tag trait
                    @phrase answer "I am not at all brave, I am afraid." "I faint at the sight of a spider."
                    @phrase opener "Oh dear." "I am not in any trouble, am I?" "Forgive me, it has been such a shock.".
droll person : pred @icon "🃏" @label "droll" @say "{0} takes nothing seriously" @tag trait
                    @phrase answer "I have never been known to take anything seriously." "Idle, vain and excellent company."
                    @phrase opener "And I thought that the party would be dull." "Ought I to be in handcuffs?" "What fun.".

% The trusting hold less back, and pass on every rumour that they have heard.
#role trusting candid.

stage arrival @continued = {
  pick_manner : $alive A * ~has_manner A
    -o [0.2] has_manner A * candid A | [0.2] has_manner A * curt A | [0.2] has_manner A * grand A
     | [0.2] has_manner A * timid A | [else] has_manner A * droll A.
}
