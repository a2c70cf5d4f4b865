#pragma once

#include "core/engine/Facts.h"
#include "core/language/RuleSet.h"

namespace plotwright::studio {

// In rules with no `#actors`, every constant counts as a person here.

/// The facts that name one person first and another second.
struct Tie {
    Value from;
    Value to;
    std::vector<Copies> facts;
    std::int64_t strength = 0; ///< The copies of them all.

    bool joins(const Value& person) const { return from == person || to == person; }
    const Value& otherThan(const Value& person) const { return from == person ? to : from; }
};

using Ties = std::vector<Tie>;

/// The predicates whose facts can name two people.
std::vector<PredicateId> relationsOf(const RuleSet& rules);
/// The predicates that give a person one value that others may share, such as a home or a trade.
std::vector<PredicateId> groupingsOf(const RuleSet& rules);

/// Ordered by their ends.
Ties findTies(const RuleSet& rules, const Facts& facts);
/// Cuts each tie down to the facts of one relation. With none, it keeps all.
Ties onlyOfRelation(Ties ties, PredicateId relation);

} // namespace plotwright::studio
