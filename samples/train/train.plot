% The train and its passengers.

#use cast with names = labels.
#use rooms with setup = boarding, story = night, scatter = off without walk wait.
#use carrying with story = night without take put_away hand_over.

countess : person @label "Countess Orlova" @icon "👸".
colonel : person @label "Colonel Ames" @icon "👴".
nun : person @label "Sister Ines" @icon "🧕".
doctor : person @label "Dr Ebner" @icon "👨‍⚕️".
actress : person @label "Miss Vane" @icon "👩‍🦰".
salesman : person @label "Mr Jones" @icon "🧔".

private_car : room @label "the private car" @icon "💎" @tag carriage @tag rain @tag carpet @tag damask @tag red
  @tag sofa.
sleeper : room @label "the sleeping car" @icon "🛏️" @tag carriage @tag rain @tag carpet @tag panelled @tag blue
  @tag berth.
lounge : room @label "the lounge car" @icon "🛋️" @tag carriage @tag rain @tag parquet @tag striped @tag green
  @tag seats.
diner : room @label "the dining car" @icon "🍽️" @tag carriage @tag rain @tag parquet @tag gold @tag table.
van : room @label "the luggage van" @icon "🧳" @tag carriage @tag rain @tag wood @tag dark @tag luggage.
platform : room @label "the platform" @icon "🌧️" @tag platform @tag rain.
#form in "the platform" = "on the platform".

jewel_case : container @label "the jewel case" @icon "🎵" @tag casket.
seat : container @label "the window seat" @icon "🪑" @tag seat.
till : container @label "the waiter's desk" @icon "🧾" @tag drawers.
star : item @label "the Star of Trieste" @icon "💎".
glove : item @label "the grey glove" @icon "🧤".
bills : item @label "the evening's bills" @icon "🧾".

dirt : type.
soot : dirt @label "soot".
down : dirt @label "goose down".

words : type @text.
square : type [0 .. 4].
calling person words : pred @tag identity @label "calling" @say "{1}" @phrase answer "I am {1}.".
contraband person words : pred.
drawn room square square : pred.
soils room dirt : pred @say "There is {1} in the hiding place {in 0}".

#phrase look "in a travelling cloak" "with a railway guide" "in round spectacles" "with a rug over one arm" "with a gold watch"
  "in a long scarf".

#role plan drawn.  #role entrance platform.

context train = {
  gender countess female, calling countess "the owner of the Star, and of large debts",
  gender colonel male, calling colonel "a retired officer on half pay",
  gender nun female, calling nun "a collector for an orphanage",
  gender doctor male, calling doctor "a nerve specialist from Graz",
  gender actress female, calling actress "an actress between engagements",
  gender salesman male, calling salesman "a traveller in sewing machines",
  door private_car sleeper, door sleeper lounge, door lounge diner, door diner van, door lounge platform,
  drawn private_car 0 0, drawn sleeper 1 0, drawn lounge 2 0, drawn diner 3 0, drawn van 4 0, drawn platform 2 1,
  stands jewel_case private_car, stands seat private_car, stands till diner, stored star jewel_case, stored bills till,
  soils sleeper down, soils lounge soot, soils diner soot, soils van down
}.
#draw distinct contraband from "two bottles of brandy", "a box of Turkish cigars", "some French novels",
  "a roll of Lyon silk", "a bundle of love letters", "a tin of caviar".
