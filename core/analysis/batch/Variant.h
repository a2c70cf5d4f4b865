#pragma once

#include "core/engine/Simulation.h"

namespace plotwright::analysis {

/// Rules compiled again with some change and made ready to run, or why they can't be.
struct Variant {
    SharedSimulation simulation;
    Message failure;
};

Variant makeVariant(const Sources& sources, const CompileOptions& compileOptions, const SimulationOptions& options,
                    const std::stop_token& stop = {});

} // namespace plotwright::analysis
