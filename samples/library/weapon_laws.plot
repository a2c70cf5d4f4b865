% The laws of the weapon's journey. The crime rule makes `wound`. The player is told what each item inflicts.

#module weapon_laws.
#takes person : type.
#takes room : type.
#takes item : type.
#takes damage : type.
#takes at person room : pred.
#takes lies item room : bwd.
#takes kills person person : pred @event.
#takes inflicts item damage : pred.
#takes wound damage : pred.
#offers one_place carried weapon.

#known inflicts.

#law one_place "Every item is in one room at a time." : exactly 1 R (lies I R).
#law carried "An item leaves a room only along with somebody."
  : previously lies I X * lies I Y * X <> Y -> some A (previously at A X * at A Y).
#law weapon "An item that makes the wound was in the room."
  : kills _ V * at V R * in last wound D -> some I (inflicts I D * lies I R).
