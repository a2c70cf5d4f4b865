% The stock clues: what people tell of where they were, and with whom.

#module sightings.
#takes person : type.
#takes room : type.
#takes at person room : pred.
#offers curtained lifeless stayed sighting company stay.

#actors person.
#form in "in {0}".

#allow never-made.
curtained room : bwd.   % Add clauses for the rooms in which nobody is seen.
#allow never-made.
lifeless person : bwd.   % Add clauses for those who are no company, such as the dead.

#define together W A R : at W R * at A R * ~lifeless A.

% W was in R from round T to round U, and neither just before nor just after.
#define stayed W R T U : [T < U] * ~in [T - 1] at W R * ~in [U + 1] at W R.

#clue sighting "At {T} I was {in R} with {A}." "I saw {A} when we were both {in R}, at {T}." @by W
  if ~curtained R * in T together W A R : in T (at W R * at A R).
#clue company "{A} and I were both {in R} from {T} to {U}." @by W
  if ~curtained R * [T < U] * ~in [T - 1] together W A R * ~in [U + 1] together W A R * ~in U lifeless A
  : during T .. U (at W R * at A R).
#clue stay "I was {in R} from {T} to {U}." "From {T} to {U} I never left {R}." @by W
  if stayed W R T U : during T .. U at W R.
