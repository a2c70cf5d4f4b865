#include "core/engine/Triggers.h"

#include "core/engine/Query.h"

#include <algorithm>

namespace plotwright {
namespace {

/// What each variable of a clause stands for in the conditions that led to it.
using Meanings = Table<VariableId, Term>;

Term anything() {
    return {.kind = Term::Kind::Variable};
}

Term restated(const Term& term, const Meanings& meanings) {
    switch (term.kind) {
    case Term::Kind::Ground:
        return term;
    case Term::Kind::Variable:
        return meanings[term.variable];
    case Term::Kind::Compound: {
        Term compound{.kind = term.kind, .constructor = term.constructor};
        for (const Term& argument : term.arguments)
            compound.arguments.push_back(restated(argument, meanings));
        return compound;
    }
    default:
        return anything();
    }
}

class AtomCollector {
public:
    AtomCollector(const RuleSet& rules, std::vector<Atom>& atoms) : m_rules(rules), m_atoms(atoms) {}

    void collect(std::span<const Condition> conditions, const Meanings& meanings) {
        for (const Condition& condition : conditions) {
            if (const auto* fact = std::get_if<FactCondition>(&condition.test)) {
                Atom& atom = m_atoms.emplace_back(fact->atom.predicate);
                for (const Term& argument : fact->atom.arguments)
                    atom.arguments.push_back(restated(argument, meanings));
            } else if (const auto* absence = std::get_if<Absence>(&condition.test)) {
                collect(absence->group, meanings);
            } else if (const auto* goal = std::get_if<Goal>(&condition.test)) {
                collectFromProofs(*goal, condition, meanings);
            }
        }
    }

private:
    static constexpr std::size_t mostOpenGoals = 4;
    static constexpr std::size_t mostClausesFollowed = 64;

    void collectFromProofs(const Goal& goal, const Condition& condition, const Meanings& meanings) {
        const std::vector<Clause>& clauses = m_rules.predicates[goal.atom.predicate].clauses;
        m_clausesFollowed += clauses.size();
        if (m_openGoals == mostOpenGoals || m_clausesFollowed > mostClausesFollowed) {
            for (const PredicateId read : predicatesRead(m_rules, {&condition, 1}))
                m_atoms.push_back({read, std::vector(m_rules.predicates[read].parameters.size(), anything())});
            return;
        }
        ++m_openGoals;
        for (const Clause& clause : clauses) {
            Meanings inner(clause.variables.size(), anything());
            for (std::size_t place = 0; place < goal.atom.arguments.size(); ++place)
                if (const Term& given = goal.atom.arguments[place];
                    given.arguments.empty() && clause.head.arguments[place].kind == Term::Kind::Variable)
                    inner[clause.head.arguments[place].variable] = restated(given, meanings);
            collect(clause.body, inner);
        }
        --m_openGoals;
    }

    const RuleSet& m_rules;
    std::vector<Atom>& m_atoms;
    std::size_t m_openGoals = 0;
    std::size_t m_clausesFollowed = 0;
};

bool bindsByMatching(const RuleSet& rules, const Condition& condition) {
    if (const auto* any = std::get_if<AnyValue>(&condition.test))
        return rules.types[any->type].kind == Type::Kind::Constructed; // A number bound elsewhere may be out of range.
    if (const auto* comparison = std::get_if<Comparison>(&condition.test))
        return comparison->relation == Comparison::Relation::Equal;
    return std::holds_alternative<FactCondition>(condition.test);
}

} // namespace

VariableSet earlyVariables(const RuleSet& rules, std::span<const Condition> conditions, std::size_t variableCount) {
    VariableSet early(variableCount, false);
    if (readsInput(conditions))
        return early;
    VariableSet seen(variableCount, false);
    for (const Condition& condition : conditions) {
        forEachMention(condition, [&](VariableId variable, bool isPattern) {
            if (!seen[variable])
                early[variable] = isPattern && bindsByMatching(rules, condition);
            seen[variable] = true;
        });
    }
    return early;
}

Triggers::Triggers(const RuleSet& rules, std::span<const Condition> conditions, const VariableSet& narrowed) {
    Meanings meanings(narrowed.size(), anything());
    for (const VariableId variable : narrowed.ids())
        if (narrowed[variable])
            meanings[variable].variable = variable;
    AtomCollector(rules, m_atoms).collect(conditions, meanings);
}

bool Triggers::narrow(std::span<const Term> patterns, std::span<const Value> values, Bindings& known, Trail& trail) {
    for (std::size_t place = 0; place < patterns.size(); ++place) {
        const Term& pattern = patterns[place];
        const Value& value = values[place];
        if (pattern.kind == Term::Kind::Compound) {
            if (value.constructor() != pattern.constructor ||
                !narrow(pattern.arguments, value.arguments(), known, trail))
                return false;
        } else if ((pattern.kind == Term::Kind::Ground || pattern.variable) && !match(pattern, value, known, trail)) {
            return false;
        }
    }
    return true;
}

} // namespace plotwright
