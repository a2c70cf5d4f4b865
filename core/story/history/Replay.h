#pragma once

#include "core/engine/Terms.h"
#include "core/story/history/History.h"

#include <stop_token>

namespace plotwright {

/// The first recorded event that the new rules don't allow.
struct Divergence {
    EventId event;
    /// Empty if the move is sound in itself but is not on offer: then ask why not, with `rule` and `bindings`.
    Message cause;
    RuleId rule; ///< In the new rules, if it is still there.
    Bindings bindings;
};

struct Replay {
    History history;
    BranchId branch; ///< What has become of the branch that was asked about.
    std::optional<Divergence> divergence;
};

/// Other rules with the same settings. Starting facts that they no longer have are left out. May throw RunError.
SharedSimulation simulationLike(const Simulation& earlier, const SharedRuleSet& rules,
                                const std::stop_token& stop = {});

/// Makes the recorded choices of each branch again, with their outcomes, under other rules, as far as they hold.
Replay replay(const History& recorded, BranchId branch, const SharedSimulation& simulation,
              const std::stop_token& stop = {});

} // namespace plotwright
