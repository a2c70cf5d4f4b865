#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Random.h"

namespace plotwright {

class Simulation;

/// The starting context, and the attributes that `#draw` gives the cast. Throws RunError if a draw's condition does.
Facts startingFacts(const Simulation& simulation, Seed seed);

} // namespace plotwright
