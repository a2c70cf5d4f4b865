#pragma once

#include "studio/diagrams/Graph.h"
#include "studio/diagrams/people/Ties.h"

namespace plotwright::studio {

/// People in their groups, in as much detail as there is room for: with names, as dots, or only counted. Ties that are
/// too many to draw show as the shares of a group's rim, and as bundles between groups.
Graph groupGraph(const RuleSet& rules, const Facts& facts, std::vector<Value> people, Ties ties,
                 const GraphOptions& options);

} // namespace plotwright::studio
