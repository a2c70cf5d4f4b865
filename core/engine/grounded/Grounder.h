#pragma once

#include "core/engine/grounded/GroundRules.h"

#include <stop_token>

namespace plotwright {

struct StagePlan;

/// Tries every value of every variable, as a planner does. Throws RunError, saying why, if the stage has endless or
/// too many moves, or a condition that counting can't follow.
GroundRules listGroundRules(const RuleSet& rules, const StagePlan& plan, std::size_t mostMoves,
                            const std::stop_token& stop);

} // namespace plotwright
