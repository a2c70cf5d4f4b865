% Debt: bad luck, loans, and what comes of not paying.

#include "friends.plot".

creditor person person : pred @icon "🧾" @label "debt" @say "{1} owes {0} ten pounds".
pressed person person : pred @icon "📬" @label "a demand" @say "{0} has told {1} to pay up".
grateful person person : pred @icon "🙏" @label "gratitude" @say "{0} has cause to thank {1}" @tag feeling.

stage town @continued = {
  misfortune @by A @weight 0.04 @icon "🌧️" @label "bad luck"
  : $in_town A * ~hard_up A * purse A _ -o hard_up A * purse A [0 .. 3]
    @reward fortune -30
    @say "{A} was in bed for six weeks with [pleurisy|a broken leg|rheumatic fever], and then the doctor sent his bill."
         "The river came into {A}'s kitchen {#when}, and left with most of what {they A} owned."
         "{A} put {their A} savings into [a silver mine|a patent mangle|an ostrich farm], on the advice of a man on a train."
         "A gale took the roof off {A}'s house {#when}.".

  gamble @by A @weight 0.2 @icon "🎲" @label "a bet"
  : $gambler A * $in_town A * ~hard_up A * purse A N * [N >= 5]
    -o [0.3] purse A [N + 25]
             @name won @reward fortune 50
             @say "{A} backed [Second Thoughts|Aunt Maud|Slow Puncture|Curate's Egg] at the races, and came home in a cab with twenty-five pounds."
                  "{A} sat down to cards with a commercial traveller, and got up twenty-five pounds richer."
     | [else] purse A 0 * hard_up A
             @name lost @reward fortune -40, standing -10
             @say "{A} put all {they A} had on a horse called [Certainty|Safe as Houses|Rent Money|Trust Me]. It is thought to be running still."
                  "{A} lost {their A} savings at cards {#when}, and then the rent, in winning them back.".

  scrape_by @by A @weight 0.8 @icon "🥣" @label "scraping by"
  : hard_up A * $in_town A * purse A N * [N >= 6] -o purse A [N - 6]
    @reward fortune 10
    @say "{A} lived on bread and dripping until {they A} had paid everybody."
         "{A} pawned the clock, took in a lodger, and got straight again."
         "{A} paid off the grocer at last, and could walk down that side of the street.".

  borrow/friend @by A @weight 1.2 @icon "🧾" @label "a loan from a friend"
  : hard_up A * friends A B * both A B * ~creditor B A * purse B N * [N >= 12]
    -o [0.8] friends A B * creditor B A * purse B [N - 10]
             @name lent @reward fortune 15 @reward B fortune -10, standing 5
             @say "{B} lent {their B} friend {A} ten pounds, and said that there was no hurry."
                  "{A} talked about the weather for an hour, until {B} fetched ten pounds from the tea caddy."
                  "{A} borrowed ten pounds from {B} {#when}. Between friends, nothing was written down."
     | [else] hard_up A * purse B N * sociable A * sociable B * 2 grudge A B
             @name refused @reward love -20, standing -10
             @say "{A} asked {their A} friend {B} for a loan, and was given a talk on thrift."
                  "{B} was very sorry, but had nothing to lend {A}. That week {they B} bought a piano.".

  borrow/stranger @by A @weight 1.5 @icon "🧾" @label "a loan at interest"
  : hard_up A * runs_into A B S * ~creditor B A * ~friend A B * ~grudge B A * purse B N * [N >= 25]
    * $surname A Family * ~surname B Family * ~married A B * ~courting A B
    -o creditor B A * purse B [N - 10]
       @name lent @reward fortune 15, standing -5 @reward B fortune -10
       @say "{A} signed a paper in the back room of {inn S}, and {B} counted out ten pounds."
            "{A} went cap in hand to {B} {#when}, and borrowed ten pounds at a shilling a month.".

  repay/freely @by A @weight 1 @icon "💷" @label "a debt paid"
  : $in_town A * creditor B A * $in_town B * ~hard_up A * purse A N * [N >= 10] * purse B M * ~pressed B A
    -o purse A [N - 10] * purse B [M + 12]
    @reward standing 10 @reward B fortune 15
    @say "{A} paid {B} back to the penny, and slept well."
         "{A} brought {B} the ten pounds, and a seed cake for the interest.".

  repay/pressed @by A @weight 1.5 @icon "💷" @label "a debt paid"
  : $in_town A * pressed B A * creditor B A * $in_town B * purse A N * [N >= 10] * purse B M
    -o purse A [N - 10] * purse B [M + 10]
       @reward B fortune 15
       @say "{A} paid {B} the ten pounds, in halfpennies."
            "{A} put the ten pounds through {B}'s door, and did not knock.".

  dun @by A @weight 0.16 @icon "📬" @label "a demand"
  : $creditor A B * both A B * ~pressed A B -o pressed A B * grudge B A
    @reward B standing -10
    @say "{A} asked {B} for the ten pounds, loudly, outside the chapel."
         "{A} sent {B} a note about the ten pounds. The next one came from a solicitor."
         "{A} took to standing across the road from {B}'s house, with the account book.".

  write_off @by A @weight 0.08 @icon "🔥" @label "a debt forgiven"
  : creditor A B * both A B * $purse B N * [N < 10] * ~pressed A B -o grateful B A
    @reward standing 20, love 10 @reward B fortune 20
    @say "{A} saw what {B} was having for dinner, and said that the ten pounds had been a present."
         "{A} let {B} off the debt {#when}, and asked {them B} not to spread it about.".

  sell_up @by A @weight 0.4 @icon "🪑" @label "the bailiffs"
  : creditor A B * pressed A B * both A B * purse B N * [N < 10] * purse A M
    -o purse B 0 * purse A [M + 10] * 3 grudge B A
       @reward fortune 15, standing -20 @reward B fortune -60, standing -50
       @say "{A} sent in the bailiffs {#when}. They left {B} a bed and one spoon."
            "{A} had {B} sold up, and bought the clock {themselves A}."
            "{B}'s furniture was auctioned in the street {#when}, to pay {A}. The neighbours bid low, out of shame.".

  return_kindness @by A @weight 8 @icon "🎁" @label "a kindness returned"
  : grateful A B * hard_up B * both A B * purse A N * [N >= 8] -o purse A [N - 8]
    @reward love 30, standing 20 @reward B fortune 30
    @say "An envelope came under {B}'s door {#when}, with no name on it. {A} had not forgotten."
         "{A} heard that {B} was in trouble, and went round that night with all that was in the jar."
         "When {B} went to beg the landlord for time, the rent had been paid. It was {A}.".
}
