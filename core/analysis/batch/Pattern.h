#pragma once

#include "core/engine/Move.h"
#include "core/language/RuleSet.h"

namespace plotwright::analysis {

/// As much of an event as a story pattern can ask about.
struct Happening {
    RuleId rule;
    OutcomeId outcome;
    std::vector<Value> people; ///< In the order in which the rule names them.
};

Happening happeningOf(const RuleSet& rules, const Move& move, OutcomeId outcome);

/// Whether some casting of the pattern's variables, each as a different person, finds its steps in the story.
bool matches(const RuleSet& rules, const StoryPattern& pattern, std::span<const Happening> story);

} // namespace plotwright::analysis
