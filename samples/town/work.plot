% Work: wages, sackings, and setting up on one's own.

#include "calendar.plot".

% A trade is shown as its workplace. Its forms are the things that get done there.
trade : type.
bakery : trade @label "bakery" @form chore "kneading dough" @form job "a wedding cake" @form slip "salted the buns".
brewery : trade @label "brewery" @form chore "scrubbing vats" @form job "the Christmas ale" @form slip "left a tap running".
forge : trade @label "forge" @form chore "shoeing horses" @form job "the new park gates" @form slip "lamed the doctor's mare".
mill : trade @label "mill" @form chore "minding looms" @form job "an order of army blankets" @form slip "wove a mile of cloth inside out".
boatyard : trade @label "boatyard" @form chore "caulking hulls" @form job "the new ferry" @form slip "launched a boat without its bung".
printworks : trade @label "printworks" @form chore "setting type" @form job "the almanac" @form slip "put the mayor among the deaths".
laundry : trade @label "laundry" @form chore "boiling sheets" @form job "the hotel's linen" @form slip "turned the surplices pink".
pottery : trade @label "pottery" @form chore "stacking the kiln" @form job "a dinner service" @form slip "dropped a tray of teapots".
tannery : trade @label "tannery" @form chore "scraping hides" @form job "a hundred saddles" @form slip "emptied a vat into the street".
drapery : trade @label "drapery" @form chore "measuring ribbon" @form job "a trousseau" @form slip "told a customer the truth about a hat".
dairy : trade @label "dairy" @form chore "turning cheeses" @form job "the show cheese" @form slip "let the cat into the cream".
sawmill : trade @label "sawmill" @form chore "stacking planks" @form job "the chapel roof" @form slip "cut forty beams a foot short".
smokehouse : trade @label "smokehouse" @form chore "gutting herring" @form job "the London kippers" @form slip "let the fires go out".
nursery : trade @label "market garden" @form chore "pricking out leeks" @form job "the prize marrows" @form slip "hoed up the asparagus".

trade person trade : pred @icon "🧰" @label "trade" @say "{0} knows the work of {a 1}".
master person : pred @icon "🎩" @label "own business" @say "{0} owns {a 0.trade}".
jobless person : pred @icon "🪧" @label "out of work" @say "{0} is out of work".
#draw trade from trade.

#phrase firm "{0.surname}'s {0.trade}".

stage town @continued = {
  work @by A @weight 3 @icon "🔨" @label "a month's work"
  : $works_for A M * both A M * $trade M T * purse A N -o purse A [N + 2]
    @reward fortune 2
    @say "{A} spent the month {chore T} at {M.surname}'s {T}."
         "{A} stayed late at the {T} to finish {job T}."
         "{A} was {chore T} from dark to dark, and [dreamt of it|sang all the while|thought about the sea|did not complain]."
         "{A} put by two pounds from {their A} wages at {M.surname}'s."
         "{A} showed a new [boy|girl] the right way of {chore T}."
         "{M} looked over {A}'s work, and [grunted|found nothing to say|nearly smiled]."
         "{A} [grumbled about|took pains over|lost sleep over] {job T}.".

  keep_shop @by A @weight 3 @icon "🎩" @label "business"
  : $master A * $in_town A * $trade A T * purse A N
    -o [0.65] purse A [N + 3]
              @name brisk @reward fortune 5
              @say "{A}'s {T} was paid for {job T}, and on time."
                   "Trade was brisk at {A}'s {T}."
                   "{A} did the books, and did them again for the pleasure of it."
                   "{A} put up the prices at the {T}, and nobody noticed."
     | [else] purse A [N - 3]
              @name slack @reward fortune -5
              @say "Trade was slack at {A}'s {T}."
                   "{A} lost money on {job T}."
                   "{A} stood at the door of the {T}, and watched the customers go elsewhere.".

  blunder @by A @weight 0.16 @icon "💥" @label "a blunder"
  : $dreamer A * works_for A M * both A M * $trade M T
    -o [0.55] works_for A M
              @name excused @reward standing -5
              @say "{A} {slip T}. {M} counted to ten, and let it pass."
                   "{A} {slip T}, and {M} never found out who had done it."
     | [else] jobless A * hard_up A * 2 grudge A M
              @name sacked @reward fortune -30, standing -20
              @say "{A} {slip T}, and {M} sacked {them A} in front of the whole {T}."
                   "{A} {slip T} {#when}. {M} paid {them A} off that night, without a character."
                   "{M} dismissed {A}, who had {#lapse}, and would not hear a word about it.".

  laid_off @by A @priority 1 @icon "🔒" @label "a closure"
  : works_for A M * ~(master M * in_town M) * $in_town A -o jobless A
    @reward fortune -15
    @say "The shutters stayed up at {#firm M}, and {A} was out of work."
         "{A} went to {#firm M} as usual, and found a chain on the gate."
         "With {#firm M} closed, {A} had nowhere to go in the mornings.".

  look_for_work @by A @weight 2 @icon "🪧" @label "looking for work"
  : $jobless A * $in_town A * $lives A S -o ()
    @reward fortune -3
    @say "{A} asked for work at every door in {S}."
         "{A} read the situations vacant, and then the rest of the paper."
         "{A} earned a few pence [holding horses|beating carpets|picking stones|carrying bags]."
         "{A} sat by {walk S}, so as not to be at home all day.".

  hired/word @by A @weight 1.5 @icon "🤝" @label "a good word"
  : jobless A * $friend A B * $works_for B M * $master M * both A M * $in_town B * ~grudge A M * ~grudge M A
    -o works_for A M
       @reward fortune 20
       @say "{B} put in a word for {A}, who started at {#firm M} on {#weekday}."
            "{A} got a place at {#firm M}, on {B}'s word that {they A} never touched a drop.".

  hired/chance @by A @weight 6 @icon "🤝" @label "a new place"
  : jobless A * runs_into A M S * $master M * ~grudge A M * ~grudge M A -o works_for A M
    @reward fortune 20
    @say "{A} stopped {M} outside {inn S}, and talked {themselves A} into a place at the {M.trade}."
         "{M} was a hand short at the {M.trade}, and took on {A}.".

  set_up @by A @weight 0.25 @icon "🪧" @label "a new business"
  : jobless A * $in_town A * purse A N * [N >= 20] * ~hard_up A * $trade A T -o master A * purse A [N - 15]
    @reward fortune 40, standing 40
    @say "{A} sank {their A} savings in {a T} of {their A} own {#when}."
         "{A} took a shed, a loan of tools and a deep breath, and opened {a T}."
         "A new sign went up {#when}: {A.surname}'s {T}. {A} crossed the road twice a day to look at it.".

  % Those who have been wronged at work may take the customers with them.
  go_rival @by A @weight 0.5 @icon "⚔️" @label "a rival business"
  : grudge A M * $master M * jobless A * both A M * purse A N * [N >= 12] * $trade M T * trade A _
    -o master A * trade A T * purse A [N - 10] * 2 grudge M A
       @reward fortune 40, standing 40 @reward M fortune -30
       @say "{A} opened {a T} directly opposite {M}'s, and a penny cheaper."
            "{A} set up {a T} of {their A} own {#when}, and took half of {M}'s customers along."
            "{A} knew all that {M} knew, and one thing more. {#when}, {they A} opened {a T} next door.".

  fail @by A @weight 0.5 @icon "📉" @label "a bankruptcy"
  : master A * $hard_up A * $in_town A * $purse A N * [N < 15] -o jobless A
    @reward fortune -60, standing -40
    @say "{A}'s {A.trade} failed {#when}. The auctioneer got more for the sign than for the goodwill."
         "{A} paid the wages out of the sale of {their A} watch, and shut the {A.trade} for good.".
}

#phrase lapse "been four minutes late" "answered back" "been found asleep" "asked for a rise".
