#pragma once

#include "core/engine/Move.h"
#include "core/engine/general/Solver.h"

namespace plotwright {

/// The distinct moves of one rule, in canonical order. Finding them again reuses the memory.
class RuleMatches {
public:
    struct Entry {
        Move move;
        double ways = 1;
    };

    /// `known` has a place for each of the rule's variables, and holds the values that are fixed in advance.
    void find(Solver& solver, const RuleSet& rules, const Facts& facts, RuleId rule, Bindings& known);

    std::span<const Entry> entries() const { return {m_entries.data(), m_count}; }

private:
    void add(const Solver& solver, const Rule& rule, const Bindings& bindings, double ways);
    void sortAndFold();

    std::vector<Entry> m_entries;
    std::size_t m_count = 0;
};

/// Sets `bindings` to the rule's variables, all unbound but for the actor, if there is one.
void bindActor(const RuleSet& rules, RuleId rule, PersonId actor, Bindings& bindings);

bool readsInput(const Rule& rule);

} // namespace plotwright
