% What people think of each other, and whom they would lie for.

#include "evening.plot".

level : type [-3 .. 3].

% From hatred at -3 to love at 3.
regard person person level : pred @icon "💭" @label "regard" @say "{0}'s regard for {1} is {2}".
% The plot asks for the feelings that it needs. The first request about a pair is the one that holds.
should_feel person person level : pred @label "should feel" @say "The plot wants {0}'s regard for {1} to be {2}".
loyalty_point person level : pred @icon "🛡️" @label "loyalty point"
                                  @say "{0} will lie for anyone [0:he regards|she regards|they regard] at {1} or more".

loyal person person : bwd.
loyal A B <- $loyalty_point A Point <- $regard A B Level <- [Level >= Point].

#role regard regard.
#role loyal loyal.

stage arrival @continued = {
  grant_feeling : should_feel A B Level * ~regard A B _ -o regard A B Level.
  refuse_feeling : should_feel _ _ _ -o ().

  % All other feelings are left to chance, and strong ones are rare.
  form_opinion : $alive A * $alive B * ~regard A B _
    -o [0.04] regard A B [-3] | [0.10] regard A B [-2] | [0.20] regard A B [-1]
     | [0.32] regard A B 0
     | [0.20] regard A B 1 | [0.10] regard A B 2 | [else] regard A B 3.

  % Most will lie only for somebody they love. A few will do it for any friend.
  set_loyalty : $alive A * ~loyalty_point A _
    -o [0.6] loyalty_point A 3 | [0.3] loyalty_point A 2 | [else] loyalty_point A 1.
}
