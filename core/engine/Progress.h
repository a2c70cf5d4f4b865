#pragma once

#include "core/language/Id.h"

#include <optional>

namespace plotwright {

struct RuleSet;

enum class Ending {
    None,
    Stop,      ///< A stop rule fired.
    Quiescent, ///< Nothing can happen any more.
    Bound,     ///< It has as many steps as were asked for.
    Fault,     ///< A RunError, such as a built-in limit.
};

/// All of a position but its facts and scores.
struct Progress {
    StageId stage;
    std::int32_t round = 0;    ///< Within the stage, from 0. It advances only where turns go by rounds.
    std::int32_t slot = 0;     ///< Within the round: each person's turn, then the rules for the end of a round.
    std::int32_t strayQui = 0; ///< Left behind by transitions that used none.
    std::int64_t events = 0;   ///< Set-up and edits included.
    std::int64_t steps = 0;    ///< What the step bound counts.
    bool stageOver = false;    ///< By `@end_stage`.
    bool inputClosed = false;
    Ending ending = Ending::None;

    bool operator==(const Progress&) const = default;
};

/// Minutes after the first midnight, if the stage has a clock.
std::optional<int> clockMinute(const RuleSet& rules, const Progress& progress);

} // namespace plotwright
