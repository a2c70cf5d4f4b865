% Rooms, doors and walking. Declare the rooms, and start with each door from one side.

#module rooms.
#takes person : type.
#takes stage setup.
#takes stage story.
#offers room at door immobile hang walk wait.

#option scatter = on @label "People start in random rooms".

#actors person.

room : type.
#form in "in {0}".

at person room : pred @label "whereabouts" @say "{0} is {in 1}"
  @phrase was "{0} was {in 1}" @phrase was_not "{0} was not {in 1}" @phrase was_none "there was no place for {0} to be".
door room room : pred @say "a door leads from {0} to {1}".
immobile person : bwd.   % Add clauses for those who can't act, such as the dead.

#role place at.
#role door door.
#if scatter { #draw at from room. }

stage setup @continued = {
  hang : $door X Y * ~door Y X -o door Y X.
}

stage story @continued = {
  walk @by A @icon "🚶" @label "Go to {To}" : at A From * ~immobile A * $door From To -o at A To
    @say "{A} [went|walked|wandered] [over|through] to {To}.".
  wait @by A @icon "⏳" @label "Stay" : $at A Room * ~immobile A -o () @say "{A} [stayed|lingered] {in Room}.".
}
