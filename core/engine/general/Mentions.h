#pragma once

#include "core/engine/Facts.h"
#include "core/engine/general/RulePlan.h"

namespace plotwright {

/// Remembers which kinds of fact name each person. In a crowd most rules ask for something that the mover lacks, such
/// as a spouse or a debt, and this passes over them without a search.
class Mentions {
public:
    /// `plans` is by place in the stage.
    Mentions(const RuleSet& rules, std::span<const RulePlan> plans);

    void noteChange(const Fact& fact);
    /// False only if the person has no move by the rule at this place.
    bool mayFire(const Facts& facts, std::size_t place, PersonId person) {
        const Known& known = m_known[person];
        const Kinds needed = m_needed[place];
        return (needed & known.absent) == 0 && ((needed & ~known.present) == 0 || lookUp(facts, needed, person));
    }

private:
    using Kinds = std::uint64_t; ///< A bit for each of `m_kinds`.

    /// The facts of a predicate that have the person as this argument.
    struct Kind {
        PredicateId predicate;
        std::size_t argument = 0;

        bool operator==(const Kind&) const = default;
    };
    struct Known {
        Kinds present = 0;
        Kinds absent = 0;
    };

    Kinds bitOf(const Kind& kind);
    bool lookUp(const Facts& facts, Kinds needed, PersonId person);

    const RuleSet& m_rules;
    std::vector<Kind> m_kinds;
    Table<PredicateId, Kinds> m_kindsOf;
    std::vector<Kinds> m_needed; ///< By place.
    Table<PersonId, Known> m_known;
    std::vector<Value> m_pattern;
};

} // namespace plotwright
