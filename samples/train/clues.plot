% A story leaves hundreds of these. A case keeps a few.

#role code culprit.

% What the detective finds.
#clue scene/case "The jewel case is empty, and plays a waltz when its lid is lifted."
  @examine jewel_case @icon "🎵" @label "the musical jewel case" : ~stored star jewel_case.
#clue trace/prints "Wet footprints cross the carpet to the jewel case."
  @examine private_car @icon "👣" @label "the wet prints" if ~trampled : prints.
#clue trace/carpet "The carpet is dry, without a single print."
  @examine private_car @icon "👣" @label "the dry carpet" if ~trampled : ~prints.
#clue scene/trampled "The customs men have tramped all over the carpet."
  @examine private_car @icon "🥾" @label "the trampled carpet" : trampled.
#clue trace/wet "{A}'s shoes are soaked." @examine A @icon "👞" @label "{A}'s wet shoes" : wet A.
#clue trace/dry "{A}'s shoes are quite dry." @examine A @icon "👞" @label "{A}'s dry shoes" : ~wet A.
#clue glove/dropped "A grey glove has slipped behind the cushion of the window seat."
  @examine glove @icon "🧤" @label "the dropped glove" : stored glove seat.
#clue glove/pair "{A} is wearing both gloves." @examine A @icon "🧤" @label "{A}'s gloves" if stored glove seat
  : gloved A.
#clue stain "There is {D} on {A}'s cuffs, and no other dirt." @examine A @icon "🧥" @label "{A}'s cuffs"
  : stained A D * exactly 1 E (stained A E).
#clue bill "{A} signed a bill in the dining car at {T}." @examine bills @icon "🧾" @label "{A}'s bill" : in T at A diner.

% What people tell freely. The berths have curtains, so nobody is seen in the sleeping car.
#use sightings.
curtained sleeper.
#clue key/seen "At {T} I noticed that {A} had the key." @by W @icon "🗝️"
  if some R (R <> sleeper * in T (at W R * at A R)) : in T has_key A.
#clue key/kept "The key was in my own pocket from {T} to {U}." @by W @icon "🗝️"
  if [T < U] * ~in [T - 1] has_key W * ~in [U + 1] has_key W : during T .. U has_key W.

% What they tell only when they are shown something.
#clue sound/tune "That waltz! I heard it through the wall at {T}, and thought nothing of it."
  @by W @after scene/case @icon "🎵" : in T hears W.
#clue sound/silence "I lay in my berth from {T} to {U}, and I heard no waltz." @by W @after scene/case @icon "🎵"
  if stayed W sleeper T U * ~sometime hears W : during T .. U (at W sleeper * ~hears W).
#clue sound/smoke "At {T} somebody brushed past my curtain and into the private car. It was a smoker, by the smell."
  @by W @after scene/case @icon "🚬"
  if in T at W sleeper : in T some B (smokes B * at B private_car).
#clue confession/plain "Oh, very well. At {T} I was hiding {A.contraband} in {R}." @by A @after stain
  if ~sometime takes A : in T stashes A R.
#clue confession/spying "If you must know, I hid {A.contraband} in {R} at {T}. I kept an eye on the door, and saw {B} {in S}."
  @by A @after stain if ~sometime takes A * door R S * S <> sleeper * S <> private_car
  : in T (stashes A R * at B S).

% The thief's lies sound like everybody else's truths.
#clue alibi "I was {in R} from {T} to {U}." @by A @lie
  for in U takes A * [T = U - 2] * in T at A R * R <> platform : during T .. U at A R.
#clue confession/false "Oh, very well. At {T} I was hiding {A.contraband} in {R}." @by A @after stain @lie
  for sometime takes A * in T stashes A S * soils S D * soils R D * R <> S : in T stashes A R.
