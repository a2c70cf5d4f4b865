#pragma once

#include "core/engine/Terms.h"
#include "core/language/RuleSet.h"

namespace plotwright {

using VariableSet = Table<VariableId, bool>;

/// The variables that may be given a value before the conditions are tested, with no effect but to leave out the
/// solutions that differ. That is not so where a proof or a line of input binds them first.
VariableSet earlyVariables(const RuleSet& rules, std::span<const Condition> conditions, std::size_t variableCount);

/// Which solutions of some conditions a change to one fact can affect. After a change to `at ada inn`, for instance,
/// `$at A R * $at B R` differs only where R is the inn, and A or B is Ada.
class Triggers {
public:
    Triggers() = default;
    /// It narrows only the variables in `narrowed`, which must be early ones.
    Triggers(const RuleSet& rules, std::span<const Condition> conditions, const VariableSet& narrowed);

    /// Calls `visit` for each place at which the conditions can read the fact, with `known` narrowed to fit.
    template <typename Visit>
    void forEachNarrowing(const Fact& fact, Bindings& known, Trail& trail, const Visit& visit) const {
        for (const Atom& atom : m_atoms) {
            if (atom.predicate != fact.predicate)
                continue;
            const std::size_t mark = trail.mark();
            if (narrow(atom.arguments, fact.arguments, known, trail))
                visit();
            trail.undo(mark);
        }
    }

private:
    static bool narrow(std::span<const Term> patterns, std::span<const Value> values, Bindings& known, Trail& trail);

    std::vector<Atom> m_atoms; ///< A variable with no id stands for anything.
};

} // namespace plotwright
