#pragma once

#include "core/engine/Triggers.h"

namespace plotwright {

/// What the general matcher works out once about a rule: which of its premises must wait for which, and what a change
/// to a fact means for its moves.
struct RulePlan {
    using Mask = std::uint64_t; ///< A bit for each variable, or for each premise.

    struct Premise {
        const Condition* condition = nullptr;
        const FactCondition* fact = nullptr;   ///< If it asks for one.
        const FactCondition* absent = nullptr; ///< If it asks for the absence of just one.
        Mask reads = 0;                        ///< Its variables, but for those local to an absence.
        Mask binds = 0;
        Mask needs = 0; ///< The variables that must be bound first.
        Mask after = 0; ///< The premises that must hold first.
    };

    /// With `byWays`, chance counts each of Ceptre's matches, and not each move once.
    RulePlan(const RuleSet& rules, RuleId ruleId, bool byWays);

    RuleId id;
    const Rule* rule = nullptr;
    bool countsWays = false;
    bool awaitsInput = false;
    bool proofsSpend = false;  ///< A proof of one of its goals may use up facts.
    bool sharesCopies = false; ///< Two premises may ask for the same fact.
    bool keepsOrder = false;   ///< Its premises are tested as they are written, and `premises` is empty.
    std::vector<Premise> premises;
    Triggers triggers;
};

} // namespace plotwright
