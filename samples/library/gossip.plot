% Tales that spread and grow, lies, and beliefs about who believes what. Declare values of `claim`, each with a @say
% that can follow "that", give `about` a clause for each, and let somebody have `!heard` one.

#module gossip.
#takes person : type.
#takes talking person person : bwd.   % The first has the second's ear.
#takes stage talk.
#offers claim thinks heard dismissed believes told trusts grudge owes pumped.
#offers about grows ill_will invents defends stale discreet.
#offers whisper embroider slander warn deny ask.

#actors person.
#needs attention spite safety.

claim : type.
thinks person claim : claim @say "{0} [verb 0:believes|believe] that {1}".

heard person claim : pred @label "hearsay" @icon "👂" @say "{0} [verb 0:has|have] gathered that {1}".
dismissed person claim : pred @label "disbelief" @say "{0} will not believe that {1}".
#allow never-read.
trusts person person : pred @label "trust" @icon "🙂" @say "{0} [verb 0:trusts|trust] {1}".
grudge person person : pred @label "grudges" @icon "😠" @say "{0} [verb 0:has|have] a grudge against {1}".
#allow never-read.
owes person person : pred @label "debts" @icon "🙏" @say "{0} [verb 0:owes|owe] {1} a good turn".
% Take it away when there may be news again.
pumped person person : pred @label "asked for news" @say "{0} found that {1} had no news".

about claim person : bwd.       % whom it concerns
grows claim claim : bwd.        % the second is the first, improved in the telling
ill_will person person : bwd.   % the first would like to see the second harmed
invents person claim : bwd.     % a lie that this person might tell
defends person person : bwd.    % the first will hear nothing against the second
stale claim : bwd.              % nobody cares any more
discreet person : bwd.          % is never asked for news

ill_will A B <- $grudge A B.

worse claim claim : bwd.
worse C D <- grows C D.
worse C E <- grows C D <- worse D E.

% Of several versions of a tale, people hold on to the worst.
believes person claim : bwd.
believes A C <- !heard A C <- about C _ <- ~dismissed A C <- ~stale C <- ~(worse C D * !heard A D).

retold claim claim : bwd.
retold C D <- grows C D.
retold C C <- ~grows C _.

hurts person claim : bwd.
hurts A C <- about C S <- ill_will A S.

offends person claim : bwd.
offends B C <- about C S <- defends B S.

% People go by what they think the listener knows, and can be wrong.
#define news_to A B C = ~about C A * ~about C B * ~heard A (thinks B C) * ~(worse C W * !heard A (thinks B W)).
#define told A B C = !heard B C * !heard A (thinks B C) * !heard B (thinks A C).

fresh_news person person claim : bwd.
fresh_news B A C <- ~discreet B <- ~grudge B A <- believes B C <- ~about C A <- ~about C B <- ~heard A C
  <- ~(worse C W * !heard A W).

stage talk @continued = {
  whisper/plain @by A @icon "🤫" @label "Tell {B} that {C}" @phrase deed "Pass on a tale" @witness 0.3 @reveals A B
  : talking A B * believes A C * news_to A B C * ~offends B C * retold C D
    -o [0.4] told A B C @name heard @reward attention 10
         @say "{A} [let slip|mentioned|confided] to {B} that {C}."
     | [0.35] told A B C * !trusts B A @name relished @reward attention 15
         @say "{A} told {B} that {C}, and {B} was [delighted|all ears|glad to know it]."
     | [else] !heard B D * !heard A (thinks B C) * !heard B (thinks A D) @name grown @reward attention 10
         @say "{A} told {B} that {C}.[if C <> D: What {B} heard was that {D}.]".

  #allow never-fires.
  whisper/rebuffed @by A @icon "🤫" @label "Tell {B} that {C}"
  : talking A B * believes A C * news_to A B C * offends B C
    -o !heard A (thinks B C) * !heard B (thinks A C) * grudge B A @reward safety -10
       @say "{A} began to say that {C}, but {B} would hear nothing against a friend.".

  #allow never-fires.
  embroider @by A @icon "🪡" @label "Tell {B} that {D}" @phrase deed "Improve on a tale" @witness 0.3 @reveals A B
  : talking A B * believes A C * grows C D * hurts A C * news_to A B D * ~dismissed B D
    -o [0.7] told A B D @name swallowed @reward spite 15 @say "{A} improved on the story, and told {B} that {D}."
     | [else] !dismissed B D @name doubted @say "{A} told {B} that {D}. {B} thought it a bit much.".

  #allow never-fires.
  slander @by A @icon "🐍" @label "Tell {B} that {C}" @phrase deed "Make something up" @witness 0.3 @reveals A B
  : talking A B * invents A C * news_to A B C * ~heard A C * ~dismissed B C
    -o [0.5] told A B C @name swallowed @reward spite 20 @say "{A} made up a tale that {C}, and {B} believed it."
     | [else] !dismissed B C @name doubted @reward safety -10 @say "{A} tried in vain to persuade {B} that {C}.".

  % Whoever is warned learns what a third person believes, and takes it badly.
  warn @by A @tag secret @icon "⚠️" @label "Warn {B} that {X} is talking about {them B}" @phrase deed "Give a warning"
  : talking A B * !heard A (thinks X C) * about C B * ~grudge A B * ~grudge B X * ~heard B (thinks X C)
    -o !heard B (thinks X C) * !trusts B A * owes B A * grudge B X @reward safety 12
       @say "{A} let {B} know what {X} had been saying about {them B}.".

  deny @by A @icon "🙅" @label "Deny that {C}" @phrase deed "Save your name"
  : talking A B * !heard A (thinks B C) * about C A * ~dismissed B C
    -o [0.6] !dismissed B C @name believed @reward safety 25 @say "{A} denied everything, and {B} apologised."
     | [else] () @name doubted @say "{A} denied everything, but {B} was not convinced.".

  ask/news @by A @icon "👂" @label "Ask {B} for news" @phrase deed "Listen"
  : talking A B * ~pumped A B * fresh_news B A C -o told B A C @reward attention 6
    @say "{A} asked what was new, and had it from {B} that {C}.".

  ask/nothing @by A @icon "👂" @label "Ask {B} for news"
  : talking A B * ~pumped A B * ~discreet B * ~fresh_news B A _ -o pumped A B
    @say "{A} fished for news, but {B} had none.".
}
