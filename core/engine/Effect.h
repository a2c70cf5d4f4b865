#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"

namespace plotwright {

struct Payment {
    PersonId receiver; ///< None if the rule has no actor.
    NeedId need;
    double amount = 0;

    auto operator<=>(const Payment&) const = default;
};

/// What a move asks of one fact.
struct Demand {
    Fact fact;
    std::int64_t needed = 0;
    std::int64_t consumed = 0; ///< Of those needed. Only linear copies really go.
};

/// What a move with a given roll does. It depends on no state.
struct Effect {
    std::vector<Demand> demands; ///< Each fact once, in the order of the premises.
    std::vector<Copies> made;
    std::vector<Payment> payments;
    bool clamped = false; ///< A number left its range, and was set to the nearest value within it.
};

template <typename Visit>
void forEachChanged(const Effect& effect, const Visit& visit) {
    for (const Demand& demand : effect.demands)
        if (demand.consumed > 0)
            visit(demand.fact);
    for (const Copies& copies : effect.made)
        visit(copies.fact);
}

/// Throws RunError past the limits on terms and numbers.
Effect effectOf(const RuleSet& rules, const Move& move, const Roll& roll);

} // namespace plotwright
