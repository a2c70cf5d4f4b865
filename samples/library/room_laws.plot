% The laws of a house. The player is told where the doors are.

#module room_laws.
#takes person : type.
#takes room : type.
#takes at person room : pred.
#takes door room room : pred.
#offers one_room one_door.

#known door.

#law one_room "Everybody is in one room at a time." : exactly 1 R (at A R).
#law one_door "It takes a whole round to pass from one room to the next."
  : previously at A X * at A Y * X <> Y -> door X Y.
