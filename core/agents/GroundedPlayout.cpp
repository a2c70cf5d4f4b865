#include "core/agents/GroundedPlayout.h"

#include "core/engine/StagePlan.h"

namespace plotwright {

GroundedPlayout::GroundedPlayout(const Position& position, PersonId decider, bool othersMove)
    : m_decider(decider),
      m_hasAllSeats(othersMove && decider),
      m_tiers(position.world().plan().tiers.size()),
      m_grounding(*position.world().plan().grounding),
      m_network(m_hasAllSeats ? m_grounding.whole : m_grounding.solo[decider ? decider.index() : 0]),
      m_reactions(m_network.group(Grounding::reactionGroup)) {
    m_gains.reserve(m_network.payouts().size());
    for (const std::vector<Payment>& payments : m_network.payouts())
        m_gains.add(gainsOf(payments, decider));
    m_network.load(dynamic_cast<const GroundedMatcher&>(position.world().matcher()).state().counts, m_start);
    restart();
}

void GroundedPlayout::listChoices(std::vector<ChoiceId>& choices) const {
    const std::size_t before = choices.size();
    for (std::size_t tier = 0; tier < m_tiers && choices.size() == before; ++tier) {
        const Network::Group group = m_network.group(firstGroupOf(m_decider) + tier);
        Network::forEachValid(m_state, group.firstNode(), std::size_t{group.endWord} * 64, [&](NodeId node) {
            choices.emplace_back(node.index());
            return true;
        });
    }
}

std::uint64_t GroundedPlayout::react(std::uint64_t key, Random& random, Gains& gains) {
    for (int fired = 0; fired < limits::reactionsInPlayout && Network::countValid(m_state, m_reactions) > 0; ++fired) {
        const Network::Applied applied = m_network.apply(m_state, Network::nthValid(m_state, m_reactions, 0), random);
        gains += m_gains[applied.payout];
        key = extendKey(key, applied.variant);
    }
    return key;
}

} // namespace plotwright
