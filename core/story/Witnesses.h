#pragma once

#include "core/engine/Position.h"

namespace plotwright {

/// The people who share the actor's place, by `#role place`. None if the rules have no places.
std::vector<PersonId> peopleNearby(const RuleSet& rules, const Facts& facts, PersonId actor);

/// Who saw a move, given the facts after it and who was nearby before it. In a place, everyone there sees it, each by
/// the outcome's witness chance if it has one. Elsewhere, by that chance, one living person does.
std::vector<PersonId> findWitnesses(const RuleSet& rules, const Facts& after, const Move& move, const Outcome& outcome,
                                    std::vector<PersonId> nearbyBefore, Random& random);

} // namespace plotwright
