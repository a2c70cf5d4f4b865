#pragma once

#include "core/agents/Playout.h"

namespace plotwright {

/// Plays on a copy of the world, with whatever matcher it has. It serves stages that can't be grounded.
class GeneralPlayout {
public:
    GeneralPlayout(const Position& position, PersonId decider)
        : m_position(position), m_decider(decider), m_world(position.world()) {}

    void restart() { m_world = m_position.world(); }
    void listChoices(std::vector<ChoiceId>& choices);
    Move moveOf(ChoiceId choice) { return *offersTo(m_decider)[choice.index()].move; }
    std::uint64_t apply(ChoiceId choice, Random& random, Gains& gains) { return play(moveOf(choice), random, gains); }
    bool moveAtRandom(PersonId seat, Random& random, Gains& gains);

private:
    std::span<const Match> offersTo(PersonId seat);
    std::uint64_t play(const Move& move, Random& random, Gains& gains);
    std::uint64_t fire(const Move& move, std::uint64_t key, Random& random, Gains& gains);

    const Position& m_position;
    PersonId m_decider;
    World m_world;
    std::vector<Match> m_offers;
};

} // namespace plotwright
