#pragma once

#include "core/engine/Move.h"
#include "core/language/RuleSet.h"

namespace plotwright {

/// As much of an event as a story pattern can ask about.
struct Happening {
    RuleId rule;
    OutcomeId outcome;
    std::vector<Value> people; ///< In the order in which the rule names them.
};

Happening happeningOf(const RuleSet& rules, const Move& move, OutcomeId outcome);

/// Who plays each of a pattern's variables. Some may be unbound.
using Casting = std::vector<Value>;

/// Whether the rule and the outcome are right, whoever the people are.
bool couldBe(const RuleSet& rules, const EventPattern& event, RuleId rule, OutcomeId outcome);

/// The casting, extended so that the happening is this event. Nothing if it can't be.
std::optional<Casting> castAs(const RuleSet& rules, const EventPattern& event, const Happening& happening,
                              const Casting& known);

/// Takes in one more happening. A step is awaited while the one before it has happened, and nothing that it forbids
/// has since. `awaited` has a flag for each step, and a last one that is set when the pattern is complete.
void followPattern(const RuleSet& rules, const StoryPattern& pattern, const Casting& casting,
                   const Happening& happening, std::vector<bool>& awaited);

} // namespace plotwright
