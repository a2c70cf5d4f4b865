% The plot: a motive, a murderer and a victim to suit it, and the rumours that go round.
%
% In the stage `plotting`, the first rule that can fire does. So each history is told, and its feelings are settled,
% before the next is begun.

#include "histories.plot".

murder_wanted : pred @label "murder wanted" @say "The plot has no motive yet".
motive_chosen reason : pred @label "motive chosen" @say "The murder will be for {0}".
victim person : pred @icon "🎯" @label "victim" @say "{0} is to be the victim".
herring : pred @icon "🐟" @label "red herring" @say "Somebody innocent is still to get a motive".
heard person person : pred @icon "👂" @label "heard" @say "{0} has heard what {1} had against the victim".
out_of_earshot person person : pred @label "not heard" @say "The talk about {1} has passed {0} by".

#role heard heard.
#role rumours 0.1.

% Who could kill whom, and for what.
suits person person reason : bwd.
suits A V revenge <- $alive A <- $alive V <- A <> V.
suits A V lover_revenge <- could_love A V.
suits A V jealous_love <- could_love A Beloved <- could_love V Beloved <- A <> V.
suits A V inheritance <- sibling A V.

stage plotting @continued = {
  choose_motive/any : murder_wanted * sibling _ _
    -o [1/4] motive_chosen revenge | [1/4] motive_chosen lover_revenge | [1/4] motive_chosen jealous_love
     | [else] motive_chosen inheritance.

  choose_motive/no_heirs : murder_wanted
    -o [1/3] motive_chosen revenge | [1/3] motive_chosen lover_revenge | [else] motive_chosen jealous_love.

  choose_murderer : motive_chosen Reason * suits A V Reason
    -o intends A V * victim V * history_wanted A V Reason.

  % In a very small cast, nobody may suit a love story.
  fall_back : motive_chosen Reason * Reason <> revenge -o motive_chosen revenge.

  red_herring : herring * $victim V * suits A V Reason * ~motive A V _ -o history_wanted A V Reason.

  spread : $motive A _ _ * $alive B * ~heard B A * ~out_of_earshot B A
    -o [0.3] heard B A | [else] out_of_earshot B A.

  % Families mostly stick together, where the plot has not said otherwise.
  affection : $alive A * kin A B * ~regard A B _
    -o [0.45] regard A B 3 | [0.25] regard A B 2 | [0.15] regard A B 1 | [0.1] regard A B [-1] | [else] regard A B [-2].
}
