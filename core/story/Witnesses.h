#pragma once

#include "core/engine/PersonSet.h"
#include "core/engine/Position.h"
#include "core/story/RoleWatch.h"

namespace plotwright {

/// The people who share the actor's place, by `#role place`. None if the rules have no places.
std::vector<PersonId> peopleNearby(const RuleSet& rules, const Facts& facts, PersonId actor);

/// Finds who saw each move of one story.
class Witnesses {
public:
    explicit Witnesses(const RuleSet& rules) : m_rules(&rules), m_watch(rules, "alive") {}

    /// It must hear of every change to the facts.
    void noteChange(const Fact& fact) { m_watch.noteChange(fact); }

    /// Who saw a move, given the facts after it and who was nearby before it. In a place, everyone there sees it, each
    /// by the outcome's witness chance if it has one. Elsewhere, by that chance, one living person does.
    std::vector<PersonId> find(const Facts& after, const Move& move, const Outcome& outcome,
                               std::vector<PersonId> nearbyBefore, Random& random);

private:
    std::vector<PersonId> drawBystander(const Facts& after, const Move& move, Random& random);

    const RuleSet* m_rules;
    RoleWatch m_watch;
    PersonSet m_living; ///< Kept between deaths, so that a draw need not go through a large cast.
    std::uint64_t m_livingEdition = 0;
};

} // namespace plotwright
