#pragma once

#include "studio/charts/Curves.h"

namespace plotwright::studio {

/// A number that each person has: their facts of a predicate, or else their reward for one need, or else for all.
struct PersonMeasure {
    NeedId need;
    PredicateId predicate;

    bool operator==(const PersonMeasure&) const = default;
};

/// The predicates that the story changes and that give each person a number. For `purse person number` it is the
/// number, and for `coin person` or `anger person person` it is how many copies name the person first.
std::vector<PredicateId> measurablePredicates(const RuleSet& rules);

/// The five ranks of the whole cast from the highest down, and then the chosen people. With none chosen, the two who
/// end highest and lowest.
Curves crowdCurves(const Timeline& timeline, const PersonMeasure& measure, std::vector<PersonId> chosen);

} // namespace plotwright::studio
