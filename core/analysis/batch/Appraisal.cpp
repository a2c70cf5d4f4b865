#include "core/analysis/batch/Appraisal.h"

namespace plotwright::analysis {

Figures appraise(const SharedSimulation& simulation, const BatchPlan& plan, const Running& running,
                 const std::function<void(std::int64_t)>& progress) {
    return figuresOf(runBatch(simulation, plan, running, [&](const Batch& batch) {
        if (progress)
            progress(batch.stories);
    }));
}

} // namespace plotwright::analysis
