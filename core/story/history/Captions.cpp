#include "core/story/history/Captions.h"

#include "core/language/Spelling.h"
#include "core/story/history/Changes.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace plotwright {
namespace {

std::string withCaptions(std::string text, const RuleSet& rules, const Narrator& narrator,
                         std::span<const Value> values) {
    for (const Value& value : values)
        text += ' ' + caption(rules, narrator, value);
    return text;
}

std::string editCaption(const RuleSet& rules, const Narrator& narrator, const Event& event) {
    std::vector<std::string> changes;
    for (const auto& [fact, change] : netChanges(event))
        changes.push_back(
            fmt::format("{}{} {}", change > 0 ? "+" : "−", std::abs(change), caption(rules, narrator, fact)));
    return fmt::to_string(fmt::join(changes, ", "));
}

} // namespace

std::int64_t stepNumber(const Timeline& timeline, EventId event) {
    return static_cast<std::int64_t>(event.index()) + 1 - static_cast<std::int64_t>(timeline.setupLength());
}

Message stepName(const Timeline& timeline, EventId event) {
    const std::int64_t number = stepNumber(timeline, event);
    return number > 0 ? message("step %1", number) : message("set-up step %1", event.index() + 1);
}

std::string caption(const RuleSet& rules, const Narrator& narrator, const Value& value) {
    return rules.personOf(value) ? narrator.name(value) : spell(rules, value);
}

std::string caption(const RuleSet& rules, const Narrator& narrator, const Fact& fact) {
    return withCaptions(rules.predicates[fact.predicate].name, rules, narrator, fact.arguments);
}

std::string caption(const RuleSet& rules, const Narrator& narrator, const Move& move) {
    return withCaptions(ruleCaption(rules, move.rule), rules, narrator, move.bindings);
}

std::string caption(const RuleSet& rules, const Narrator& narrator, const Event& event) {
    if (event.isEdit())
        return editCaption(rules, narrator, event);
    const bool transition = rules.rules[event.move.rule].timing == Timing::Transition;
    const bool spelt = event.text.empty() || (transition && event.text == spell(rules, event.move));
    return spelt ? caption(rules, narrator, event.move) : event.text;
}

Message editSentence(const RuleSet& rules, const Narrator& narrator, const Event& edit) {
    const std::string changes = editCaption(rules, narrator, edit);
    if (changes.empty())
        return message("An edit by hand changed nothing.");
    const auto isHosted = [&](const auto& change) { return rules.predicates[change.first.predicate].hosted; };
    return std::ranges::all_of(netChanges(edit), isHosted) ? message("Answered for the game: %1", changes)
                                                           : message("Changed by hand: %1", changes);
}

std::string withConstants(const RuleSet& rules, const Narrator& narrator, std::string text) {
    std::multimap<std::size_t, PersonId, std::greater<>> longestFirst; // "Ann Lee" must win over "Ann".
    for (const PersonId person : rules.cast.ids())
        if (const std::string name = narrator.name(person);
            !name.empty() && text.find(name) != std::string::npos && !rules.findConstructor(name))
            longestFirst.emplace(name.size(), person);
    const auto partsWords = [&](std::size_t at) {
        return at >= text.size() || std::string_view(" \t\n()*~$!.,<>=").find(text[at]) != std::string_view::npos;
    };
    for (const auto& [length, person] : longestFirst) {
        const std::string name = narrator.name(person);
        for (std::size_t at = text.find(name); at != std::string::npos; at = text.find(name, at + 1))
            if ((at == 0 || partsWords(at - 1)) && partsWords(at + length))
                text.replace(at, length, spell(rules, rules.valueOf(person)));
    }
    return text;
}

std::string ruleCaption(const RuleSet& rules, RuleId id) {
    const Rule& rule = rules.rules[id];
    if (rule.timing == Timing::Transition && rule.nextStage && rule.name.starts_with('`'))
        return rules.stages[rule.stage].name + " → " + rules.stages[rule.nextStage].name;
    return rule.name;
}

Message outcomeName(const Rule& rule, OutcomeId outcome) {
    const std::string& name = rule.outcomes[outcome].name;
    return name.empty() ? message("outcome %1", outcome.index() + 1) : message("%1", name);
}

} // namespace plotwright
