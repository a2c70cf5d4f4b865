% Things that people take, carry, hand over and put away. Declare the items and containers, and where they start.

#module carrying.
#takes person : type.
#takes room : type.
#takes at person room : pred.
#takes immobile person : bwd.
#takes stage story.
#offers container item stands stored holds lies take put_away hand_over.

#actors person.

container : type.
item : type.

stands container room : pred @say "{0} stands in {1}".
stored item container : pred @say "{0} is in {1}" @phrase was "{0} was in {1}" @phrase was_not "{0} was not in {1}".
holds person item : pred @say "{0} has {1}" @phrase was "{0} had {1}" @phrase was_not "{0} did not have {1}".

lies item room : bwd @say "{0} is in {1}" @phrase was "{0} was in {1}" @phrase was_not "{0} was not in {1}".
lies I R <- $stored I C <- $stands C R.
lies I R <- $holds A I <- $at A R.

#role container stands.
#role stored stored.
#role holds holds.

% People carry one thing at a time.
stage story @continued = {
  take @by A @icon "🤏" @label "Take {I}" @reveals A @admit 0.5
  : $at A R * ~immobile A * ~holds A _ * $stands C R * stored I C -o holds A I
    @say "{A} took {I} from {C}." @tell "I borrowed {I}." @saw "I saw {A} take {I}.".

  put_away @by A @icon "📥" @label "Put {I} in {C}" @reveals A @admit 0.5
  : holds A I * ~immobile A * $at A R * $stands C R -o stored I C
    @say "{A} put {I} in {C}." @tell "I put {I} in {C}." @saw "I saw {A} put {I} away.".

  hand_over @by A @icon "🤲" @label "Give {I} to {B}" @weight 0.3
  : holds A I * ~immobile A * $at A R * $at B R * ~immobile B * ~holds B _ -o holds B I
    @say "{A} handed {I} to {B}." @tell "I gave {I} to {B}." @saw "I saw {A} give {I} to {B}.".
}
