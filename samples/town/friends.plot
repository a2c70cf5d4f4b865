% Evenings out, family Sundays, and friendships made and lost.

#include "work.plot".

#phrase game "dominoes" "cribbage" "skittles" "draughts" "darts" "shove-ha'penny".
#phrase trifle "a borrowed ladder" "a hand of whist" "the right way to cure a ham" "a dog" "a remark about a hat"
               "the height of a hedge" "whose round it was" "a prize for onions".

stage town @continued = {
  go_out @by A @weight 2 @icon "🍺" @label "an evening out"
  : $lives A S * $in_town A * abroad S _ * purse A N -o abroad S A * purse A [N - 1]
    @reward fortune -1, standing 1
    @say "{A} [won|lost] at {#game} in {inn S}."
         "{A} walked out to {walk S}, and [watched the light go|came back with wet feet|stayed until the lamps were lit]."
         "{A} gave {inn S} {their A} views on [the council|the railway|the new curate|the price of coal|young people]."
         "{A} sang at {inn S}, [by request|unasked|and was asked to stop]."
         "{A} bought [a canary|a hat|a barometer|a concertina|a pair of boots|a bottle of tonic] at the market."
         "{A} stood at the corner of {S}, and heard all the news."
         "{A} went to [a lantern lecture|the band concert|a whist drive|a sale of work], and [slept|enjoyed it|left early].".

  see_friend @by A @weight 1.5 @icon "☕" @label "a visit"
  : $friend A B * both A B -o ()
    @reward love 2 @reward B love 1
    @say "{A} and {B} played {#game} until the candle gave out."
         "{A} called on {B} for five minutes, and stayed to supper."
         "{A} helped {B} to [move a wardrobe|whitewash the yard|catch a hen|write a letter|mend a gate]."
         "{A} and {B} went fishing, and caught [nothing|a cold|an eel|a boot]."
         "{A} told {B} a story that {B.given_name} had told {them A}."
         "{A} took {B} [some rhubarb|a jar of pickle|half a rabbit|a cutting of geranium].".

  see_parent @by A @weight 0.6 @icon "👪" @label "a family Sunday"
  : $parent B A * both A B -o ()
    @reward love 1 @reward B love 2
    @say "{A} had Sunday dinner with {their A} [B:father|mother|parent], and was told [to sit up|that {they A} looked thin|how things used to be]."
         "{A} [dug the garden|swept the chimney|carried the coal] for {their A} [B:father|mother|parent] {B.given_name}."
         "{A} asked {their A} [B:father|mother|parent] for advice, and did the opposite.".

  befriend/street @by A @weight 0.4 @icon "🤝" @label "a new friend"
  : sociable A * runs_into A B S * sociable B * ~friend A B * ~married A B * ~grudge A B * ~grudge B A
    * $surname A Family * ~surname B Family
    -o friends A B
       @reward love 10, standing 5 @reward B love 10
       @say "{A} and {B} were partners at {#game} in {inn S}, and friends ever after."
            "{A} sheltered from the rain with {B} by {walk S}. They were still talking when it stopped."
            "{A} brought back {B}'s dog, and was asked in. They became great friends."
            "{A} and {B} found that they disliked all the same people, and became friends.".

  befriend/work @by A @weight 0.15 @icon "🤝" @label "a friend at work"
  : sociable A * $works_for A M * $works_for B M * sociable B * both A B * ~friend A B * ~married A B
    * ~grudge A B * ~grudge B A * $surname A Family * ~surname B Family
    -o friends A B
       @reward love 10 @reward B love 10
       @say "{A} took the blame for a mistake of {B}'s at work, and had a friend from that day."
            "{A} and {B} began by sharing a bench at work, and ended by sharing their sandwiches."
            "{A} did {B}'s shift when {B.given_name} had the toothache. They were friends after that.".

  fall_out @by A @weight 0.2 @icon "💢" @label "a falling-out"
  : $touchy A * friends A B * both A B -o sociable A * sociable B * grudge A B * grudge B A
    @reward love -15 @reward B love -15
    @say "{A} and {B}, who had been such friends, fell out over {#trifle}."
         "{A} told {B} what {they A} really thought, as a friend. It was the end of the friendship."
         "{A} repeated something that {B} had said in confidence, and lost a friend by it."
         "{A} was left out of {B}'s birthday tea, and never asked why. They had been friends until then.".

  miss_friend @by A @icon "🥀" @label "a friend's grave"
  : friend A B * $dead B * friend B A * $in_town A -o sociable A
    @reward love -15
    @say "{A} put flowers on {B}'s grave, and told it the news."
         "{A} set out the board for {#game} before remembering that {B} was dead.".
}
