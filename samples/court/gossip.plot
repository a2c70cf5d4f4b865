% Gossip is a standard module. This file gives it the court's stage, and the court's way of putting things.

person : type.
talking person person : pred @label "talking" @say "{0} [verb 0:is|are] talking to {1}".
stage talk = { }
#use gossip.

#phrase aside
  "“I never repeat gossip,” said {0}, “so listen carefully. They say that {1}.”"
  "“You did not hear this from me,” said {0}, “but {1}.”"
  "{0} looked left, looked right, and told you that {1}."
  "“It is too sad to speak of,” said {0}, beaming. “It seems that {1}.”"
  "“I suppose you know that {1}?” said {0}, hoping that you didn't."
  "{0} had it from someone who had it from a laundress that {1}."
  "“I make no judgement,” said {0}. “I merely observe that {1}.”"
  "{0} made you swear to tell nobody that {1}."
  "“Come closer,” said {0}. “Closer. Did you know that {1}?”"
  "{0} wondered aloud how anyone could still be unaware that {1}.".
#phrase glimpse
  "Across the room, {0} said something to {1} behind a hand."
  "{0} and {1} fell silent as you passed."
  "You saw {1} listening to {0} with shining eyes."
  "From an alcove came the voice of {0}, and a gasp from {1}."
  "{0} had {1} by the sleeve, and was not letting go."
  "Through a window you saw {0} walking {1} round and round the sundial.".

#override whisper/plain @phrase you_B "{#aside A C}" @phrase you_saw "{#glimpse A B}".
#override whisper/plain[heard]
  @say "{A} [let slip|mentioned|murmured|confided] to {B} that {C}."
       "In the strictest confidence, {A} told {B} that {C}."
       "{A} asked whether {B} had heard that {C}, and left it at that."
       "{A} led {B}, by way of the weather, to the report that {C}."
       "{A} begged {B} to pay no attention to the story that {C}."
       "Much against {their A} will, {A} informed {B} that {C}.".
#override whisper/plain[relished]
  @say "{A} told {B} that {C}. {B} had not been so happy in weeks."
       "On hearing that {C}, {B} took {A}'s arm like an old friend."
       "{A} revealed that {C}, and rose at once in {B}'s esteem."
       "{B} made {A} repeat the news that {C}, slowly, and was grateful."
       "{A} made {B} a present of the news that {C}. It was just what {they B} had wanted."
       "When {A} mentioned that {C}, {B} cried “No!” and moved up to make room on the bench.".
#override whisper/plain[grown]
  @say "{A} told {B} that {C}.[if C <> D: What {B} heard was that {D}.]"
       "{A} [if C <> D:said only that {C}, but {B} came away certain that {D}|told {B} that {C}, which left no room for improvement]."
       "{B} learned from {A} that {C}[if C <> D:, and by supper had worked out that {D}]."
  @phrase you_A "You told {B} that {C}. {they B} nodded, and seemed to be adding something up."
                "You told {B} that {C}. “And that will be only the half of it,” {they B} said."
  @phrase you_B "{#aside A D}".
#override whisper/rebuffed
  @say "{A} began to say that {C}. “You are speaking of a friend of mine,” said {B}."
       "{B} heard out the tale that {C}, and asked coldly whether {A} had any more to say about {their B} friends.".

#override embroider @phrase you_B "{#aside A D}" @phrase you_saw "{#glimpse A B}".
#override embroider[swallowed]
  @say "The truth being a little thin, {A} told {B} that {D}."
       "{A} gave the story a polish, and {B} learned that {D}."
       "{A} assured {B} that {D}. It was very nearly what {they A} had heard.".
#override embroider[doubted]
  @say "{A} told {B} that {D}. {B} thought it a bit much."
       "{A} swore that {D}, and {B} raised one eyebrow."
  @phrase you_B "{A} swore that {D}, and swore it once too often to be believed.".

#override slander @phrase you_B "{#aside A C}" @phrase you_saw "{#glimpse A B}".
#override slander[swallowed]
  @say "Out of nothing at all, {A} spun {B} a tale that {C}."
       "{A} told {B} that {C}. It was the first that either had heard of it."
       "{A} looked {B} in the eye and said that {C}. There was not a word of truth in it.".
#override slander[doubted]
  @say "{A} tried to persuade {B} that {C}, but overdid the details."
       "{A} claimed that {C}. {B} asked how {they A} knew, and there the matter ended."
  @phrase you_B "{A} wished you to believe that {C}, but could not meet your eye."
                "According to {A}, {C}. You had the impression that it was being made up on the spot.".

#override warn
  @say "{A} let {B} know what {X} had been saying. {B} thanked {them A}, and wrote something down."
       "{A} felt that {B} ought to be told about {X}. {B} went white, then red, and pressed {their A} hand."
       "As a friend, {A} repeated to {B} every word that {X} had said about {them B}. {B} would not forget either of them."
       "{A} took {B} aside, and mentioned {X}. {B} listened, and slowly bent a spoon."
       "{B} learned from {A} who had been talking: it was {X}. {B} said that {they B} bore no malice, and asked how that was spelt."
  @phrase you_B "“I tell you this as a friend,” said {A}, enjoying it. “{capital X} believes that {C}.”"
                "{A} thought you ought to know that {X} was going about saying that {C}."
                "“Have you offended {X}?” asked {A}. “I only ask because of this story that {C}.”".

#override deny[believed]
  @say "{A} denied everything, with such a wounded look that {B} apologised."
       "{A} laughed the story off so naturally that {B} felt a fool for believing it.".
#override deny[doubted]
  @say "{A} denied everything, including some things that {B} had not yet heard."
       "{A} protested {their A} innocence at length. {B} noted the length.".

#override ask/news
  @say "{A} asked what was new, and had it from {B} that {C}."
       "It took {A} very little coaxing to learn from {B} that {C}."
       "{A} left a pause, and {B} filled it with the news that {C}."
       "{A} complained that nothing ever happened. {B} replied that {C}."
  @phrase you_A "{#aside B C}".
#override ask/nothing
  @say "{A} fished for news, but {B} had nothing to offer beyond a theory about the drains."
       "{A} asked {B} what was new. Nothing was, at some length."
       "{A} angled for gossip, and {B} talked about the price of candles.".
