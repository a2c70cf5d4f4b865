#pragma once

#include "core/story/Narrator.h"
#include "studio/diagrams/Graph.h"
#include "studio/diagrams/people/Ties.h"

namespace plotwright::studio {

// Both give the largest group first. `people` must be in order.

/// Those who share a value of the attribute, named by that value. Those who have none are a group too.
std::vector<PeopleGroup> groupsByAttribute(const Narrator& narrator, const std::vector<Value>& people,
                                           PredicateId attribute);

/// The circles, each named after its member with the most ties. All circles of two make one group, and those of
/// `people` who have no ties make another.
std::vector<PeopleGroup> groupsByTies(const Narrator& narrator, const std::vector<Value>& people, const Ties& ties);

std::map<Value, int> countTiesOfEach(const Ties& ties);

} // namespace plotwright::studio
