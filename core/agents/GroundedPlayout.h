#pragma once

#include "core/agents/Playout.h"
#include "core/engine/grounded/GroundedMatcher.h"

namespace plotwright {

/// Plays on the grounded matcher's counters. After it is made, it allocates nothing and records nothing.
class GroundedPlayout {
public:
    /// The position's stage must be grounded.
    GroundedPlayout(const Position& position, PersonId decider, bool othersMove);

    void restart() { m_state = m_start; }
    void listChoices(std::vector<ChoiceId>& choices) const;
    const Move& moveOf(ChoiceId choice) const { return m_grounding.moves[m_network.moveAt(NodeId(choice.index()))]; }

    std::uint64_t apply(ChoiceId choice, Random& random, Gains& gains) {
        const Network::Applied applied = m_network.apply(m_state, NodeId(choice.index()), random);
        gains += m_gains[applied.payout];
        return m_reactions.firstWord == m_reactions.endWord ? applied.variant : react(applied.variant, random, gains);
    }

    bool moveAtRandom(PersonId seat, Random& random, Gains& gains) {
        const std::size_t first = firstGroupOf(seat);
        for (std::size_t tier = 0; tier < m_tiers; ++tier) {
            const Network::Group group = m_network.group(first + tier);
            if (const std::uint32_t count = Network::countValid(m_state, group)) {
                const auto skipped = static_cast<std::uint32_t>(random.below(count));
                apply(ChoiceId(Network::nthValid(m_state, group, skipped).index()), random, gains);
                return true;
            }
        }
        return false;
    }

private:
    std::size_t firstGroupOf(PersonId seat) const {
        return Grounding::firstTierGroup + (m_hasAllSeats ? seat.index() * m_tiers : 0);
    }
    std::uint64_t react(std::uint64_t key, Random& random, Gains& gains);

    PersonId m_decider;
    bool m_hasAllSeats;
    std::size_t m_tiers;
    const Grounding& m_grounding;
    const Network& m_network;
    Network::Group m_reactions;
    Table<PayoutId, Gains> m_gains;
    Network::State m_start;
    Network::State m_state;
};

} // namespace plotwright
