% Histories: what set somebody on the way to murder. A is the one with the motive, and V is the victim.
%
% Each outcome is one history. @say is the truth as the end of the game tells it, `rumour` is how others pass it on,
% and `tell_A` is how A would put it.

#include "families.plot".

reason : type.
revenge : reason @label "revenge" @icon "😡".
lover_revenge : reason @label "love scorned" @icon "💔".
jealous_love : reason @label "jealousy" @icon "💚".
inheritance : reason @label "an inheritance" @icon "📜".

motive person person reason : pred @icon "❗" @label "motive" @say "{0} has {2} as a motive to kill {1}".
history_wanted person person reason : pred @label "history wanted" @say "{0} needs a history with {1}, of {2}".
feud_wanted person person : pred @label "feud wanted" @say "The families of {0} and {1} may be at war".
grudge_wanted person person : pred @label "grudge wanted" @say "{0} needs a grudge against {1}".
feuding person person : pred @icon "⚔️" @label "feud" @say "{0}'s family is at war with {1}'s".

#role motive motive.

could_love person person : bwd.
could_love A B <- $age A Mine <- $age B Theirs <- A <> B <- [Mine < Theirs + 18] <- [Theirs < Mine + 18] <- ~kin A B.

#define hates A V Reason = motive A V Reason * should_feel A V [-3].
#define triangle A V L = motive A V jealous_love * should_feel A V [-3] * should_feel A L 3 * should_feel V L 3.

stage plotting @label "The plot" = {
  settle_feeling : should_feel A B Level * ~regard A B _ -o regard A B Level.

  % ---- Revenge

  choose_revenge : history_wanted A V revenge -o [0.3] feud_wanted A V | [else] grudge_wanted A V.

  feud @tag history @admit 0.8 @icon "⚔️" @label "a family feud"
  : feud_wanted A V * ~kin A V
    -o [0.5] hates A V revenge * feuding A V * feuding V A
             @name land
             @say "The {A.surname} and {V.surname} families had fought over the water meadows for sixty years, and {V} had just won them in court."
             @phrase rumour "The {A.surname} and {V.surname} families have been at law for generations. {V} won at last, and {A} lost the home farm."
                            "There is an old feud over some meadows. When the judge found for {V}, {A} had to be led out of court."
                            "{A} grew up on those water meadows, and now {V} has put a fence round them."
             @phrase tell_A "{V}'s people have been stealing our land since my grandfather's day."
     | [else] hates A V revenge * feuding A V * feuding V A
             @name duel
             @say "{V}'s grandfather once shot {A}'s at dawn, and {V} liked to tell the story in front of {A}."
             @phrase rumour "One of {V}'s family killed one of {A}'s in a duel. The two houses have never made it up."
                            "There is blood between those two families. {V} hung the old pistols over the fireplace, just to gall {A}."
                            "It began with a duel, before any of us were born. {V} drank to it every year, and always asked {A} to join in."
             @phrase tell_A "There is blood between my family and {V}'s, and {V} used to joke about it.".

  take_sides : $feuding A V * kin A Ally * ~regard Ally V _ -o regard Ally V [-2].
  keep_it_in_the_family : feud_wanted A V -o grudge_wanted A V.

  grudge @tag history @admit 0.4 @icon "😡" @label "an old wrong"
  : grudge_wanted A V
    -o [1/6] hates A V revenge
             @name dismissed
             @say "{V} had {A} dismissed from a good post, without a reference."
             @phrase rumour "{V} got {A} the sack last spring, and made sure that nobody else would take [A:him|her|them] on."
                            "{A} lost a good position, and it was a letter from {V} that did it."
                            "Ask {A} why [A:he is|she is|they are] no longer with the old firm. {V} saw to that."
             @phrase tell_A "{V} cost me the best post that I ever had."
     | [1/6] hates A V revenge
             @name swindled
             @say "{V} sold {A} shares in a mine that did not exist."
             @phrase rumour "{A} put every penny into a mine of {V}'s. There never was a mine."
                            "{V} talked {A} into an investment, and only one of them came out of it rich."
                            "Have you wondered why {A} had to sell the car? Ask what became of the money that went to {V}."
             @phrase tell_A "{V} swindled me out of my savings."
     | [1/6] hates A V revenge
             @name blackmailed
             @say "{V} had kept some foolish letters of {A}'s, and charged by the month for keeping them."
             @phrase rumour "{A} hands {V} an envelope on the first of every month, and I don't think that it is rent."
                            "{V} knew something about {A}, and was being paid to forget it."
                            "{V} had some old letters locked away, and {A} went grey whenever they were mentioned."
             @phrase tell_A "{V} had been blackmailing me for years."
     | [1/6] hates A V revenge
             @name disgraced
             @say "{V} called {A} a cheat at cards, and every club in town believed it."
             @phrase rumour "{V} accused {A} of cheating at cards. Nobody has asked {A} to play since."
                            "{A} was thrown out of the club, on nothing but {V}'s word."
                            "There was a scene over a hand of bridge. {V} used the word 'cheat', and {A} has been cut dead ever since."
             @phrase tell_A "{V} took away my good name, for a joke."
     | [1/6] hates A V revenge
             @name crash
             @say "{V} drove home drunk one night and ran down {A}'s oldest friend. It never came to court."
             @phrase rumour "{A}'s oldest friend was run down in a lane. Everybody knows whose car it was: {V}'s."
                            "There was a motor accident, and {V} had it hushed up. {A} still visits the grave."
                            "{V} was at the wheel on the night when {A} lost an old friend, and had certainly been drinking."
             @phrase tell_A "{V} killed my oldest friend with a motor car, and was never even fined."
     | [else] hates A V revenge
             @name plagiarised
             @say "{V} borrowed {A}'s manuscript, and published it under [V:his|her|their] own name."
             @phrase rumour "That famous book of {V}'s? I have heard that {A} wrote every word."
                            "{A} spent ten years on a book, and lent the only copy to {V}. You can guess whose name is on the cover."
                            "When {V} won that prize, {A} recited the first chapter from memory, and walked out."
             @phrase tell_A "{V} stole ten years of my work, and got a prize for it.".

  % ---- Love that was not returned

  scorn @tag history @admit 0.4 @icon "💔" @label "love scorned"
  : history_wanted A V lover_revenge
    -o [1/3] motive A V lover_revenge * should_feel A V 3 * should_feel V A [-2]
             @name refused
             @say "{A} had begged {V} three times to run away together. The third time, {V} laughed."
             @phrase rumour "{A} has been in love with {V} for years, and was turned down again only last week."
                            "{A} went down on one knee to {V}, who dined out on the story for a month."
                            "{A} had the trunks packed and the tickets bought, and {V} thought it the best joke in years."
             @phrase tell_A "I loved {V}, and was laughed at for it."
     | [1/3] motive A V lover_revenge * should_feel A V [-3] * should_feel V A [-1]
             @name jilted
             @say "{V} was once to have married {A}, and sent a telegram to the church instead."
             @phrase rumour "{V} once left {A} standing at the altar. {A} has kept the cake."
                            "{A} and {V} were engaged, long ago, until {V} broke it off by telegram."
                            "The church was full and {A} was waiting, and all that came from {V} was a telegram."
             @phrase tell_A "{V} jilted me on our wedding day."
     | [else] motive A V lover_revenge * should_feel A V 2 * should_feel V A [-1]
             @name letters
             @say "{A} wrote to {V} every day, and {V} read the letters aloud at parties."
             @phrase rumour "{A} sent {V} love letters, and {V} used to read them out for our amusement."
                            "{V} returned a whole box of {A}'s love letters, with the spelling corrected."
                            "{A} wrote to {V} by every post. {V} used the letters to light the fire."
             @phrase tell_A "I poured out my heart to {V}, who passed the letters round.".

  % ---- Love triangles. L is the one whom both love.

  rivalry @tag history @admit 0.4 @icon "💚" @label "a love triangle"
  : history_wanted A V jealous_love * could_love A L * could_love V L
    -o [1/3] triangle A V L * should_feel L V 3 * should_feel L A [-1]
             @name stolen
             @say "{L} had been {A}'s, until {V} came along."
             @phrase rumour "{L} used to be {A}'s sweetheart, and threw [A:him|her|them] over for {V}."
                            "{A} introduced {L} to {V}, and has regretted it ever since."
                            "{A} had bought the ring. Then {L} danced once with {V}, and that was the end of it."
             @phrase tell_A "{V} took {L} away from me."
             @phrase tell_L "I left {A} for {V}, and {A} has never forgiven it."
     | [1/3] triangle A V L * should_feel L V 2 * should_feel L A 2
             @name rivals
             @say "{A} and {V} were both courting {L}, who had promised an answer by Sunday."
             @phrase rumour "{A} and {V} were both after {L}, and {V} was winning."
                            "{L} could not choose between {A} and {V}. Well, there is no need to now."
                            "{L} was to give an answer on Sunday, and {A} was sure that it would be {V}."
             @phrase tell_A "{V} stood between me and {L}."
             @phrase tell_L "{A} and {V} both wanted me, and I could not choose."
     | [else] triangle A V L * should_feel L V 3
             @name elopement
             @say "{A} had loved {L} in silence for years, and then found two tickets to Lisbon in {V}'s coat."
             @phrase rumour "{V} was going to run off with {L}. {A}, who worships {L}, had just found out."
                            "{A} is besotted with {L}, and went white on hearing that {L} was going abroad with {V}."
                            "{V} had booked a cabin for two, and the other berth was for {L}. It broke {A}'s heart."
             @phrase tell_A "{V} was about to take {L} abroad, and I could not bear it."
             @phrase tell_L "{V} and I were going away together. {A} begged me not to.".

  % ---- Brothers and sisters. P is their parent.

  heirs @tag history @admit 0.4 @icon "📜" @label "a quarrel over a will"
  : history_wanted A V inheritance * $parent P A * $parent P V
    -o [1/3] motive A V inheritance * should_feel A V [-2] * should_feel P V 3
             @name favourite
             @say "{P}'s new will left everything to {V}, and to {A} only if {V} died first."
             @phrase rumour "{P} has made a new will. It all goes to {V}, and {A} comes in only if {V} is dead."
                            "{V} was always the favourite. With {V} gone, {A} gets the whole of {P}'s fortune."
                            "The solicitor called on {P} last week. Since then {A} has not said a civil word to {V}."
             @phrase tell_A "{P} meant to leave everything to {V}, and nothing to me."
             @phrase tell_P "I changed my will in favour of {V}, and {A} took it very badly."
     | [1/3] motive A V inheritance * should_feel A V [-1]
             @name debts
             @say "{A} had already borrowed more than half of {P}'s estate, and could not afford to share it with {V}."
             @phrase rumour "{A} is up to the neck in debt. Half of {P}'s money would not cover it, but {V}'s half as well might."
                            "{A} has been asking a solicitor what becomes of {V}'s share of the estate, should anything happen."
                            "The moneylenders are pressing {A} hard, and one heir gets twice what two would. {V} was the other."
             @phrase tell_A "I need more than my half of the estate, and {V} would not lend me a penny."
             @phrase tell_P "{A} has debts, and was forever asking me what {V} would get."
     | [else] motive A V inheritance * should_feel A V [-2] * should_feel V A [-1]
             @name sale
             @say "{V} meant to sell the family home as soon as it passed from {P}, and {A} meant to keep it."
             @phrase rumour "{V} was to inherit {P}'s house, and had already promised it to a builder. {A} is next in line."
                            "{A} loves the old family house, and {V} was going to inherit it and pull it down."
                            "{V} had the surveyors in before {P} was even ill. {A} chased them off with a rake."
             @phrase tell_A "{V} was going to inherit our home, and have it pulled down."
             @phrase tell_P "The house was to go to {V}. {A} said that it would be over somebody's dead body.".
}
#setup plotting.
#turns plotting ordered.
