#pragma once

#include "studio/diagrams/Graph.h"

namespace plotwright::studio {

/// The facts that name two people, as arrows from the first to the second. A small cast sits in a ring. A crowd is
/// drawn in groups, or around `options.person`. In rules with no `#actors`, every constant counts as a person.
Graph relationGraph(const RuleSet& rules, const Facts& facts, const GraphOptions& options = {});

} // namespace plotwright::studio
