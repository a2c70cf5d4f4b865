#include "core/engine/Move.h"

#include "core/language/Spelling.h"

namespace plotwright {

std::string spell(const RuleSet& rules, const Move& move) {
    return spell(rules, rules.rules[move.rule].name, move.bindings);
}

PersonId actorOf(const RuleSet& rules, const Move& move) {
    const VariableId actor = rules.rules[move.rule].actor;
    return actor ? rules.personOf(move[actor]) : PersonId();
}

std::vector<Value> allBindings(const RuleSet& rules, const Move& move, const Roll& roll) {
    const Rule& rule = rules.rules[move.rule];
    std::vector<Value> bindings;
    bindings.reserve(rule.variables.size());
    bindings = move.bindings;
    bindings.resize(rule.variables.size());
    for (std::size_t place = 0; place < roll.drawn.size(); ++place)
        bindings[rule.outcomes[roll.outcome].draws[place].variable.index()] = roll.drawn[place];
    return bindings;
}

} // namespace plotwright
