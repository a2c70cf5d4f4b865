% The laws of the weapon's journey. The rule set also declares the types `item`, `container` and `damage`. At the end
% of each round, every item is either held by somebody or stored somewhere. The crime rule makes `wound`.

#include "murder.plot".

holds person item : pred @label "holds" @say "{0} is carrying {1}".
stored item container : pred @label "stored" @say "Somebody could find {0} in {1}".
stands container room : pred @label "stands in" @say "{0} stands in {1}".
inflicts item damage : pred @label "weapon" @say "{0} can kill by {1}".
wound damage : pred @label "wound" @say "The victim died of {0}" @phrase was_not "The victim did not die of {0}".

lies item room : bwd @say "{0} is in {1}" @phrase was "{0} was in {1}" @phrase was_not "{0} was not in {1}".
lies I R <- $stored I C <- $stands C R.
lies I R <- $holds A I <- $at A R.

#role holds holds.
#role stored stored.
#role container stands.

#use weapon_laws.
