% Talk: secrets that get about, and lies that come home. The rules for passing them on are the
% standard module's, which people.plot uses.

#include "founding.plot".
#include "crime.plot".

% Each of the module's rules starts here. It is a stored fact, and not a derived one, so that those
% who have none are passed over without a search.
talking person person : pred @icon "🗣️" @label "gossip" @say "{0} tells {1} everything".

carrying_on person person : claim @say "{0} was carrying on with {1}".
thieving person person : claim @say "{0} had been at the till of {#firm 1}".
drinks person : claim @say "{0} kept gin in the teapot".
skimps person : claim @say "{0} put buttons in the collection plate".
poisons person : claim @say "{0} had poisoned the vicar's cat".

about (carrying_on A _) A.
about (carrying_on _ B) B.
about (thieving A _) A.
about (drinks A) A.
about (skimps A) A.
about (poisons A) A.
stale (carrying_on A B) <- ~lovers A B.
stale (thieving A B) <- ~embezzled A B.
invents A (drinks B) <- 2 $grudge A B <- $age B Age <- [Age mod 3 = 0].
invents A (skimps B) <- 2 $grudge A B <- $age B Age <- [Age mod 3 = 1].
invents A (poisons B) <- 2 $grudge A B <- $age B Age <- [Age mod 3 = 2].

#override owes @label "a good turn".
#override whisper/plain @weight 1.5 @witness 0.
#override whisper/plain[heard] @say "{A} thought that {B} ought to know that {C}."
                                    "{A} told {B}, over the wall, that {C}.".
#override whisper/plain[relished] @say "{A} shut the door, sat {B} down, and said that {C}."
                                       "{A} had sworn to tell nobody that {C}, and told only {B}.".
#override whisper/plain[grown] @say "{A} held out until the second cup, and then told {B} that {C}.".
#override slander @weight 0.6 @witness 0.
#override slander[swallowed] @say "{A} told {B} that {C}. It was a lie, but {B.given_name} believed it.".
#override warn @weight 4
  @say "{A} felt it a duty to tell {B} what {X} had been saying about {them B}."
       "{A} let slip to {B} that {X} was spreading tales about {them B}.".

#define new_ear A B = $tattler A * $friend A B * both A B * ~talking A B.

stage hiring @continued = {
  old_ear : new_ear A B -o talking A B.
}

stage town @continued = {
  #allow no-text.
  gain_ear @reaction : new_ear A B -o talking A B.
  #allow no-text.
  lose_ear @reaction : talking A B * ~($friend A B * both A B) -o ().

  % A sees the spouse C of their friend B with D.
  glimpse/affair @by A @weight 0.8 @icon "👁️" @label "a glimpse"
  : $tattler A * $friend A B * $married B C * $lovers C D * both C D * $in_town A * ~estranged B C
    * ~heard A (carrying_on C D)
    -o !heard A (carrying_on C D)
       @say "{A} opened the wrong door at {inn D.lives}, and there were {C} and {D}."
            "{A} saw {C} kiss somebody by {walk D.lives}. It was not {B.given_name}. It was {D}."
            "{A} took the late train, and saw {C} and {D} get out of different carriages.".

  glimpse/theft @by A @weight 0.3 @icon "👁️" @label "a glimpse"
  : $tattler A * $works_for A M * $embezzled B M * both A B * ~heard A (thieving B M)
    -o !heard A (thieving B M)
       @say "{A} came back for an umbrella, and saw {B} at {M}'s cash box."
            "{A} wondered how {B} could afford such boots on what {M} paid, and then stopped wondering.".

  discover/told @by A @weight 8 @icon "👀" @label "finding out"
  : $married A B * $lovers B C * believes A (carrying_on B C) * ~estranged A B * both A B * $in_town C
    -o estranged A B * 3 grudge A C
       @reward love -60 @reward B standing -30 @reward C standing -30
       @say "{A} went home and asked {B.given_name} about {C}, and the silence went on too long."
            "{A} did not believe a word of it, and followed {B.given_name} only to prove as much. {they B} went straight to {C}.".
}
