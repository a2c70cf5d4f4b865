% Once armed, the murderer goes after the victim, and stays close until the two are alone.

#include "evening.plot".

#define hunting A V = $intends A V * $armed_with A _.

stage evening @continued = {
  search @by A @priority 1 @icon "👣" @label "looking for the victim"
  : hunting A V * goes A Here There
    -o at A There
       @say "{A} looked for {V} in {There}." "There was no sign of {V} in {Here}, so {A} tried {There}."
            "{A} prowled on to {There}.".

  close_in @by A @priority 2 @icon "👣" @label "closing in"
  : hunting A V * goes A Here There * $door There Beyond * $at V Beyond
    -o at A There
       @say "{A} heard {V}'s voice somewhere ahead, and moved on to {There}."
            "{A} caught the sound of {V}'s step, and crept into {There}.".

  follow @by A @priority 3 @icon "👣" @label "following"
  : hunting A V * goes A Here There * $at V There
    -o at A There
       @say "{A} followed {V} into {There}." "{A} joined {V} in {There}, as if by chance.".

  bide @by A @priority 4 @icon "⏳" @label "biding time"
  : hunting A V * $at A Room * $at V Room
    -o ()
       @say "{A} made small talk with {V}, and waited for {Room} to empty." "{A} kept an eye on {V}."
            "{A} laughed at one of {V}'s jokes, and wished that the others would go.".
}
