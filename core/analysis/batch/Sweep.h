#pragma once

#include "core/analysis/batch/BatchFile.h"

namespace plotwright::analysis {

/// One setting, and the values to try for it.
struct SweepAxis {
    std::string option; ///< An `#option`, or empty for the cast size.
    std::vector<std::string> values;

    std::string name() const { return option.empty() ? "actors" : option; }
    bool operator==(const SweepAxis&) const = default;
};

/// What can be swept, each with a handful of values across its range.
std::vector<SweepAxis> sweepAxes(const RuleSet& rules);

struct Sweep {
    std::vector<LabelledFigures> points; ///< The values that were finished.
    Message failure;                     ///< Why it went no further.
};

/// Appraises the same seeds for each value. `progress` gets the points so far and the number of stories run.
Sweep runSweep(const RuleSet& rules, const SimulationOptions& options, const SweepAxis& axis, const BatchPlan& plan,
               const Running& running = {}, const std::function<void(const Sweep&, std::int64_t)>& progress = {});

} // namespace plotwright::analysis
