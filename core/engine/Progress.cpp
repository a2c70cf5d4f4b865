#include "core/engine/Progress.h"

#include "core/language/RuleSet.h"

namespace plotwright {

std::optional<int> clockMinute(const RuleSet& rules, const Progress& progress) {
    const Stage& stage = rules.stages[progress.stage];
    if (stage.minutesPerRound == 0)
        return std::nullopt;
    return stage.startMinute + progress.round * stage.minutesPerRound;
}

} // namespace plotwright
