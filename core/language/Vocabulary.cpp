#include "core/language/Vocabulary.h"

#include <algorithm>
#include <array>

namespace plotwright {

std::span<const VocabularyEntry> vocabulary() {
    static constexpr std::array entries = std::to_array<VocabularyEntry>({
        {"#actors", "#actors person."},
        {"#agents", "#agents evening mcts expansions 100 playout 10 if clever A."},
        {"#allow", "#allow never-fires."},
        {"#always", R"(#always "Everyone is in one room" for alive A : exactly 1 at A _.)"},
        {"#builtin", "#builtin NAT nat."},
        {"#cast", "#cast 5."},
        {"#clock", R"(#clock evening "19:00" 5.)"},
        {"#clue", R"(#clue trace/wet "{A}'s shoes are soaked." @examine A : wet A.)"},
        {"#define", "#define together A B = $at A R * $at B R."},
        {"#draw", "#draw gender from male 10, female 10, other 1."},
        {"#else", "#if lying { ... } #else { ... }"},
        {"#expect", "#expect share murder in 0.2 .. 0.4."},
        {"#form", R"(#form in "in {0}".)"},
        {"#if", "#if herrings > 0 { ... }"},
        {"#include", R"(#include "cast.plot".)"},
        {"#interactive", "#interactive evening."},
        {"#known", "#known door smoker."},
        {"#law", R"(#law one_room "Everybody is in one room at a time." : exactly 1 R (at A R).)"},
        {"#module", "#module gossip."},
        {"#needs", "#needs social sanity."},
        {"#never", R"(#never "Nobody is married and single" : married A _ * single A.)"},
        {"#offers", "#offers heard whisper."},
        {"#option", "#option herrings = 2 in 0 .. 5."},
        {"#override", R"(#override whisper/plain[heard] @say "{A} told {B}." @reward social 20.)"},
        {"#pattern", "#pattern revenge = steal[caught] A B then murder B A without make_up A B."},
        {"#phrase", R"(#phrase greeting "Good evening." "Yes?".)"},
        {"#question", R"(#question who "Who took the ring?" : sometime takes A ring.)"},
        {"#role", "#role place at."},
        {"#setup", "#setup prologue."},
        {"#takes", "#takes at person room : pred."},
        {"#trace", "#trace 100 evening start."},
        {"#turns", "#turns evening rounds."},
        {"#use", "#use gossip as kitchen with talk = evening, spite = malice without slander."},
        {"#weigh", "#weigh sanity 1.5 if cautious A."},
        {"@admit", "@admit 0.1"},
        {"@after", "@after trace/wet"},
        {"@by", "@by A"},
        {"@continued", "stage evening @continued = { ... }"},
        {"@crime", "@crime B"},
        {"@each_round", "@each_round"},
        {"@end_stage", "@end_stage"},
        {"@event", "takes person item : pred @event."},
        {"@examine", "@examine study"},
        {"@form", R"(@form in "on the terrace")"},
        {"@gender", "@gender feminine"},
        {"@host", "raining : pred @host."},
        {"@icon", R"(@icon "🔪")"},
        {"@kind", "@kind whereabouts"},
        {"@label", R"(@label "the hall")"},
        {"@lie", "@lie for in T takes A ring"},
        {"@name", "@name caught"},
        {"@phrase", R"(@phrase answer "I am angry with {1}.")"},
        {"@priority", "@priority 1"},
        {"@reaction", "@reaction"},
        {"@reveals", "@reveals A R"},
        {"@reward", "@reward social 80, sanity -10"},
        {"@same", "@same A B"},
        {"@saw", R"(@saw "I saw {A} take {B}'s purse.")"},
        {"@say", R"(@say "{A} lifted {B}'s purse.")"},
        {"@stop", "@stop"},
        {"@tag", "@tag feeling"},
        {"@tell", R"(@tell "I took {B}'s purse.")"},
        {"@text", "first_name : type @text."},
        {"@weight", "@weight 0.5"},
        {"@witness", "@witness 0.3"},
    });
    return entries;
}

std::string_view exampleOf(std::string_view word) {
    const auto found = std::ranges::lower_bound(vocabulary(), word, {}, &VocabularyEntry::word);
    return found != vocabulary().end() && found->word == word ? found->example : std::string_view();
}

std::vector<std::string_view> vocabularyWords() {
    std::vector<std::string_view> words;
    for (const VocabularyEntry& entry : vocabulary())
        words.push_back(entry.word);
    return words;
}

} // namespace plotwright
