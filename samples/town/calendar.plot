% Months and years, growing old, and what the dead leave behind.

#include "people.plot".

#option years = 10 in 1 .. 18 @label "Years".

year : type [1 .. 19].
month : type [1 .. 12].
date year month : pred @icon "📅" @label "date" @say "It is {month 1} of the {ordinal 0} year".

#form month "1" = "January", "2" = "February", "3" = "March", "4" = "April", "5" = "May", "6" = "June",
            "7" = "July", "8" = "August", "9" = "September", "10" = "October", "11" = "November", "12" = "December".
#form season "1" = "winter", "2" = "winter", "3" = "spring", "4" = "spring", "5" = "spring", "6" = "summer",
             "7" = "summer", "8" = "summer", "9" = "autumn", "10" = "autumn", "11" = "autumn", "12" = "winter".

#phrase when "[if date Y M:in {month M} of the {ordinal Y} year]" "[if date Y M:in the {season M} of the {ordinal Y} year]".
#phrase month "[if date _ M:{month M}]".
#phrase weekday "Monday" "Tuesday" "Wednesday" "Thursday" "Friday" "Saturday".

stage town @label "Marlbeck" = {
  die @by A @weight [(Age - 60) / 400] @icon "⚰️" @label "a death"
  : $age A Age * [Age > 62] * in_town A * alive A -o !dead A
    @say "{A} died {#when}, aged {Age}, in the middle of [a sentence|a game of patience|shelling peas|winding the clock]."
         "{A} took a chill {#when}, refused to have the doctor, and was dead within the week."
         "{A} did not come down to breakfast one day {#when}. {they A} had lived {Age} years."
         "They buried {A} {#when}. [It rained|The whole street shut its blinds|The ham was much admired].".

  inherit @by A @priority 1 @icon "📜" @label "an inheritance"
  : $parent B A * $dead B * ~(married B C * alive C) * purse B Left * $in_town A * purse A N * [Left >= 10]
    -o purse A [N + Left]
       @reward fortune 40, love -20
       @say "{A} went through {B.given_name}'s things, and found {Left} pounds [in a tea caddy|sewn into the bolster|behind the clock]."
            "{B}'s will left {Left} pounds to {A.given_name}, with some advice about spending it."
            "{A} came into {Left} pounds from {their A} [B:father|mother|parent], who had always pleaded poverty.".

  last_night @each_round @stop @icon "🔔" @label "the end" : $date years 12 -o ()
    @say "The bells rang out the old year, and Marlbeck went to bed.".
  #allow no-text.
  birthday @by A @each_round : $date _ 12 * age A Age * $alive A -o age A [Age + 1].
  next_month @each_round @icon "📅" @label "a new month"
  : date Y M * [Year = Y + M / 12] * [Month = M mod 12 + 1] -o date Year Month.
}

% The dead keep their families and their history, but no place in the life of the town.
#allow no-text.
stage town @continued = {
  lay_to_rest/post @reaction : $dead A * works_for A _ -o ().
  lay_to_rest/business @reaction : $dead A * master A -o ().
  lay_to_rest/search @reaction : $dead A * jobless A -o ().
  lay_to_rest/want @reaction : $dead A * hard_up A -o ().
  lay_to_rest/heart @reaction : $dead A * single A -o ().
  lay_to_rest/company @reaction : $dead A * sociable A -o ().
}
