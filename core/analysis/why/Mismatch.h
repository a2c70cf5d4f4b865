#pragma once

#include "core/story/history/Replay.h"

namespace plotwright::analysis {

/// Where, and why, a recorded story stopped holding under edited rules.
struct Mismatch {
    Message step;      ///< Such as "step 12".
    std::string event; ///< As it was told.
    Message cause;
    RuleId rule;             ///< In the new rules, if it is still there.
    std::size_t dropped = 0; ///< That event and those after it.
};

/// Nothing if the whole of the recorded branch held.
std::optional<Mismatch> explainMismatch(const Timeline& recorded, const Replay& replay);

} // namespace plotwright::analysis
