#pragma once

#include "core/analysis/batch/Figures.h"

namespace plotwright::analysis {

/// The figures that the rules' expectations need. `progress` gets the number of stories run.
Figures appraise(const SharedSimulation& simulation, const BatchPlan& plan, const Running& running = {},
                 const std::function<void(std::int64_t)>& progress = {});

} // namespace plotwright::analysis
