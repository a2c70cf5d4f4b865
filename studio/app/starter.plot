% A new story
%
% Three neighbours and one cake. Press Ctrl+2 to see what happens, then change anything.

person : type.
ada : person @label "Ada" @icon "👩".
bo : person @label "Bo" @icon "👨".
cy : person @label "Cy" @icon "🧓".
#actors person.
#needs comfort friendship.

% The facts that can be true.
has_cake person : pred @icon "🍰" @say "{0} has the cake".
hungry person : pred @icon "😋" @say "{0} is hungry".
grudge person person : pred @icon "😠" @say "{0} holds a grudge against {1}".

context morning = { has_cake ada, [each A] hungry A }.

% A rule uses up what stands before -o, and makes what stands after it. A fact with $ is needed, but kept.
stage village = {
  share @by A
  : $has_cake A * hungry B
    -o ()
       @reward friendship 20
       @say "{A} cut {B} a slice.".

  snatch @by A
  : $hungry A * has_cake B
    -o [0.6] has_cake A * grudge B A
       @reward comfort 30
       @say "{A} ran off with the cake, and {B} saw it all."
     | [else] has_cake B * 2 grudge B A
       @reward friendship -20
       @say "{B} caught {A} reaching for the cake.".

  feud @by A @stop
  : 3 grudge A B
    -o ()
       @say "{A} swore never to speak to {B} again.".
}

#trace 30 village morning.
