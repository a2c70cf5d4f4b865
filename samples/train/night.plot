% What happens between Vinkovci and Brod. Nobody sets out to steal: the key goes round, and tempts whoever has it.

tick : type [0 .. 20].
clock tick : pred.
has_key person : pred @say "{0} has the key" @phrase was "{0} had the key" @phrase was_not "{0} did not have the key".
smokes person : pred @say "{0} [verb 0:smokes|smoke]" @phrase was_not "{0} [verb 0:does|do] not smoke".
wet person : pred @say "{0} [verb 0:has|have] wet shoes" @phrase was_not "{0} [verb 0:has|have] dry shoes".
gloved person : pred @say "{0} [verb 0:has|have] both gloves"
  @phrase was "{0} had both gloves" @phrase was_not "{0} lacked a glove".
stained person dirt : pred @say "{0} [verb 0:has|have] {1} on the cuffs"
  @phrase was "{0} had {1} on the cuffs" @phrase was_not "{0} had no {1} on the cuffs".
prints : pred @say "there are wet prints on the carpet" @phrase was "the carpet was wet"
  @phrase was_not "the carpet was dry".
hidden room : pred @say "the Star is hidden {in 0}" @phrase was "the Star was {in 0}"
  @phrase was_not "the Star was not {in 0}".
takes person : pred @event @say "{0} took the Star" @phrase was_not "{0} did not take the Star".
hears person : pred @event @say "{0} heard the tune" @phrase was_not "{0} did not hear the tune".
stashes person room : pred @event @say "{0} hid something {in 1}" @phrase was_not "{0} hid nothing {in 1}".
trampled : pred @say "the carpet has been trampled".
tune : pred.

stage boarding = {
  place : [A : person] * ~at A _
    -o [0.4] at A platform * wet A | [0.15] at A sleeper | [0.15] at A lounge | [0.2] at A diner | [else] at A van.
  light_up : [A : person] * ~smokes A * ~(smokes B * smokes C * smokes D) -o smokes A.
  issue : $at A _ * ~has_key _ -o has_key A.
}
#setup boarding.
qui * stage boarding -o stage night.

#define ahead X Y = $door X Y * $drawn X Front 0 * $drawn Y Back 0 * [0 < Front] * [Front < Back].
#define can_hide A X D = $clock T * [T >= 6] * $at A X * $soils X D * ~at Other X.

stage night @label "Between the stations" = {
  board @by A @priority 1 : at A platform -o at A lounge @say "{A} came in out of the rain.".
  walk @by A @weight 3 : at A X * $door X Y * $soils Y _ -o at A Y @say "{A} [went|strolled|swayed] through to {Y}.".
  sit @by A @weight 3 : $at A X * X <> private_car -o () @say "{A} [stayed|lingered|dozed] in {X}.".
  wash @by A @weight 6 : $has_key A * ~takes _ * at A X * ahead Y X -o at A Y
    @say "{A} took the key forward to {Y}, looking for the washroom.".
  retreat @by A @weight 4 : $takes A * ~hidden _ * at A X * ahead X Y -o at A Y @say "{A} hurried back to {Y}.".
  steal @by A @weight 8 @crime star @label "the theft"
  : $has_key A * at A sleeper * stored star jewel_case * $clock T * [T >= 1] * [T <= 5] * gloved A
    -o [0.5] at A private_car * takes A * tune * stored glove seat
         @say "{A} let {themselves A} into the private car, took the Star, and dropped a glove."
     | [else] at A private_car * takes A * tune * gloved A
         @say "{A} let {themselves A} into the private car, and took the Star.".
  drip @reaction : $at A private_car * $wet A * ~prints -o prints.
  mislay @by A @weight 0.2 : gloved A * $at A X * X <> private_car -o () @say "{A} mislaid a glove in {X}.".

  % These come at the end of each round, once everybody has moved.
  overhear @each_round @by A : $tune * $at A sleeper
    -o hears A @say "Through the wall, {A} heard a few bars of a waltz.".
  fade @each_round : tune -o ().
  lend @each_round : has_key A * $at A X * $at B X
    -o [0.6] has_key B @say "{B} borrowed the key from {A}." | [else] has_key A.
  #allow no-text.
  smuggle @each_round @by A : can_hide A X D * ~stashes A _ * ~takes A
    -o [0.7] stashes A X * stained A D @say "Alone in {X}, {A} hid {A.contraband} from the customs." | [else] ().
  hide @each_round @by A : $takes A * can_hide A X D * ~hidden _
    -o stashes A X * stained A D * hidden X @say "Alone in {X}, {A} hid the Star.".
  arrive @each_round @stop : $clock T * [T >= 8] * ~(takes _ * ~hidden _)
    -o [0.5] trampled @say "The train pulled into Brod, and the customs men tramped through every car."
     | [else] () @say "The train pulled into Brod.".
  tick @each_round : clock T -o clock [T + 1].
}
#turns night rounds.
#clock night "23:00" 5.
#trace 400 boarding { train, clock 0, [each A] gloved A }.
