% The house: its rooms, the doors between them, and where everything belongs.
%
% To add a room, declare it and give it a door in the context at the end. The map follows.

#include "pastimes.plot".

room : type.
container : type.
item : type.
damage : type.
coordinate : type [0 .. 20].

% The tags tell the map how to paint a room.
hall : room @label "the hall" @icon "🕰️" @tag marble @tag damask @tag red @tag clock @tag bare.
drawing_room : room @label "the drawing room" @icon "🛋️" @tag carpet @tag striped @tag rose @tag fireplace @tag piano.
conservatory : room @label "the conservatory" @icon "🪴" @tag stone @tag glass @tag plants.
library : room @label "the library" @icon "📚" @tag parquet @tag panelled @tag green @tag books @tag sofa.
study : room @label "the study" @icon "🖋️" @tag wood @tag panelled @tag blue @tag painting @tag desk.
dining_room : room @label "the dining room" @icon "🍽️" @tag parquet @tag damask @tag gold @tag painting @tag table.
kitchen : room @label "the kitchen" @icon "🍳" @tag tile @tag tiled @tag cream @tag stove @tag table.
cellar : room @label "the cellar" @icon "🍷" @tag stone @tag brick @tag dark @tag barrels.
billiard_room : room @label "the billiard room" @icon "🎱" @tag carpet @tag striped @tag plum @tag fireplace @tag billiards.
washroom : room @label "the washroom" @icon "🛁" @tag tile @tag tiled @tag teal @tag mirror @tag bath.

china_cabinet : container @label "the china cabinet" @icon "🫖" @tag cupboard.
tall_vase : container @label "the tall vase" @icon "🏺" @tag urn.
potting_bench : container @label "the potting bench" @icon "🌱" @tag drawers.
bookcase : container @label "the bookcase" @icon "📖" @tag bookcase.
map_chest : container @label "the map chest" @icon "🗺️" @tag chest.
bureau : container @label "the bureau" @icon "🗄️" @tag drawers.
sideboard : container @label "the sideboard" @icon "🥂" @tag cupboard.
knife_drawer : container @label "the knife drawer" @icon "🍴" @tag drawers.
larder : container @label "the larder" @icon "🧀" @tag shelves.
packing_crate : container @label "the packing crate" @icon "📦" @tag crate.
gun_cupboard : container @label "the gun cupboard" @icon "🦌" @tag cupboard.
medicine_cabinet : container @label "the medicine cabinet" @icon "💊" @tag cupboard.
linen_chest : container @label "the linen chest" @icon "🧺" @tag chest.

sharp : damage @label "a stab wound" @icon "🗡️".
blunt : damage @label "a heavy blow" @icon "🔨".
poison : damage @label "poison" @icon "☠️".
gunshot : damage @label "a gunshot" @icon "💥".

carving_knife : item @label "the carving knife" @icon "🔪".
paper_knife : item @label "the paper knife" @icon "🗡️".
shears : item @label "the garden shears" @icon "✂️".
candlestick : item @label "the candlestick" @icon "🕯️".
mallet : item @label "the mallet" @icon "🔨".
trophy : item @label "the silver trophy" @icon "🏆".
weedkiller : item @label "the weedkiller" @icon "🧪".
sleeping_pills : item @label "the sleeping pills" @icon "💊".
revolver : item @label "the revolver" @icon "🔫".
pistol : item @label "the duelling pistol" @icon "🔫".
teapot : item @label "the teapot" @icon "🫖".
diary : item @label "the diary" @icon "📔".
compass : item @label "the compass" @icon "🧭".
spoon : item @label "the sugar spoon" @icon "🥄".
cheese : item @label "the Stilton" @icon "🧀".
soap : item @label "the lavender soap" @icon "🧼".
cards : item @label "the pack of cards" @icon "🃏".

door room room : pred @label "door" @say "A door leads from {0} to {1}".
drawn_at room coordinate coordinate : pred @label "floor plan" @say "On the plan, {0} is in column {1} and row {2}".
stands container room : pred @label "stands in" @say "{0} stands in {1}".
stored item container : pred @label "stored" @say "Somebody could find {0} in {1}".
inflicts item damage : pred @label "weapon" @say "{0} can kill, by {1}".

#role door door.
#role plan drawn_at.
#role container stands.
#role stored stored.
#role weapon inflicts.
#role entrance hall.

context house = {
  pastimes,

  drawn_at conservatory 0 0, drawn_at library 1 0, drawn_at study 2 0,
  drawn_at drawing_room 0 1, drawn_at hall 1 1, drawn_at dining_room 2 1, drawn_at kitchen 3 1,
  drawn_at washroom 1 2, drawn_at billiard_room 2 2, drawn_at cellar 3 2,

  % Each door is written once. Set-up makes it open both ways.
  door hall drawing_room, door hall library, door hall dining_room, door hall washroom,
  door conservatory drawing_room, door conservatory library, door library study, door study dining_room,
  door dining_room kitchen, door dining_room billiard_room, door kitchen cellar, door cellar billiard_room,

  stands china_cabinet drawing_room, stored teapot china_cabinet, stored trophy china_cabinet,
  stands tall_vase drawing_room,
  stands potting_bench conservatory, stored shears potting_bench, stored weedkiller potting_bench,
  stands bookcase library, stored diary bookcase,
  stands map_chest library, stored compass map_chest,
  stands bureau study, stored paper_knife bureau, stored revolver bureau,
  stands sideboard dining_room, stored candlestick sideboard, stored spoon sideboard,
  stands knife_drawer kitchen, stored carving_knife knife_drawer,
  stands larder kitchen, stored cheese larder,
  stands packing_crate cellar, stored mallet packing_crate,
  stands gun_cupboard billiard_room, stored pistol gun_cupboard, stored cards gun_cupboard,
  stands medicine_cabinet washroom, stored sleeping_pills medicine_cabinet,
  stands linen_chest washroom, stored soap linen_chest,

  inflicts carving_knife sharp, inflicts paper_knife sharp, inflicts shears sharp,
  inflicts candlestick blunt, inflicts mallet blunt, inflicts trophy blunt,
  inflicts weedkiller poison, inflicts sleeping_pills poison,
  inflicts revolver gunshot, inflicts pistol gunshot
}.
