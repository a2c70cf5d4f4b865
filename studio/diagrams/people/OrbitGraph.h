#pragma once

#include "studio/diagrams/Graph.h"
#include "studio/diagrams/people/Ties.h"

namespace plotwright::studio {

/// `options.person` as the first node, with those who are tied to them, and with `options.secondTies` those who are
/// tied to these.
Graph orbitGraph(const RuleSet& rules, const Facts& facts, const Ties& ties, const GraphOptions& options);

} // namespace plotwright::studio
