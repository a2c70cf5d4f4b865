#pragma once

#include "core/engine/World.h"
#include "core/engine/general/GeneralMatcher.h"

namespace plotwright {

/// Tries moves out on a world's own facts and takes them back, so that looking ahead costs what it touches and not a
/// copy of the world. While one exists, nothing else may read that world.
class Rehearsal {
public:
    /// The world has the general matcher. It is quickest for the moves of `decider`. May throw RunError.
    Rehearsal(const RuleSet& rules, const World& world, PersonId decider);
    Rehearsal(const Rehearsal&) = delete;
    Rehearsal& operator=(const Rehearsal&) = delete;
    ~Rehearsal() { takeBack(); }

    void restart();
    /// They last until the next call or change.
    std::span<const MoveList* const> mostUrgent(PersonId actor);
    std::optional<Move> firstReaction();
    void apply(const Effect& effect);

private:
    void takeBack();

    const World& m_world;
    PersonId m_decider;
    GeneralMatcher m_matcher;
    std::vector<const MoveList*> m_lists;
    std::vector<std::pair<Fact, Holding>> m_before; ///< Each fact that was changed, as it was held until then.
};

} // namespace plotwright
