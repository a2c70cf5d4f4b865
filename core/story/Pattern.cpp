#include "core/story/Pattern.h"

#include <algorithm>

namespace plotwright {

bool couldBe(const RuleSet& rules, const EventPattern& event, RuleId rule, OutcomeId outcome) {
    return std::ranges::find(event.rules, rule) != event.rules.end() &&
           (event.outcome.empty() || event.outcome == rules.rules[rule].outcomes[outcome].name);
}

std::optional<Casting> castAs(const RuleSet& rules, const EventPattern& event, const Happening& happening,
                              const Casting& known) {
    if (!couldBe(rules, event, happening.rule, happening.outcome) || event.people.size() > happening.people.size())
        return {};
    Casting casting = known;
    for (std::size_t place = 0; place < event.people.size(); ++place) {
        if (!event.people[place])
            continue;
        const Value& person = happening.people[place];
        Value& part = casting[event.people[place].index()];
        if (part ? part != person : std::ranges::find(casting, person) != casting.end())
            return {};
        part = person;
    }
    return casting;
}

Happening happeningOf(const RuleSet& rules, const Move& move, OutcomeId outcome) {
    Happening happening{move.rule, outcome, {}};
    const Rule& rule = rules.rules[move.rule];
    for (const VariableId variable : IdRange<VariableId>{rule.moveVariables})
        if (rules.personType && rule.variables[variable].type == rules.personType)
            happening.people.push_back(move[variable]);
    return happening;
}

void followPattern(const RuleSet& rules, const StoryPattern& pattern, const Casting& casting,
                   const Happening& happening, std::vector<bool>& awaited) {
    const auto fulfils = [&](const EventPattern& event) { return castAs(rules, event, happening, casting) == casting; };
    const auto spoils = [&](const EventPattern& event) { return castAs(rules, event, happening, casting).has_value(); };
    // From the last step back, so that one happening never serves for two.
    for (std::size_t step = pattern.steps.size(); step-- > 0;) {
        if (!awaited[step])
            continue;
        if (std::ranges::any_of(pattern.steps[step].anyOf, fulfils))
            awaited[step + 1] = true;
        if (std::ranges::any_of(pattern.steps[step].without, spoils))
            awaited[step] = false;
    }
}

} // namespace plotwright
