#include "core/engine/grounded/Network.h"

#include <map>

namespace plotwright {

class NetworkBuilder {
public:
    NetworkBuilder(Network& network, const GroundRules& ground, Network::Follows follows)
        : m_network(network),
          m_ground(ground),
          m_followsAll(follows == Network::Follows::AllSlots),
          m_changeable(ground.slotCount, m_followsAll),
          m_needed(ground.slotCount, m_followsAll),
          m_cells(ground.slotCount) {}

    void placeMoves(const std::vector<std::vector<GroundMoveId>>& groups) {
        for (const std::vector<GroundMoveId>& moves : groups) {
            const auto firstWord = static_cast<std::uint32_t>(m_network.m_moves.size() / 64);
            for (const GroundMoveId move : moves)
                placeMove(move);
            m_network.m_moves.resize((m_network.m_moves.size() + 63) / 64 * 64);
            m_network.m_groups.push_back({firstWord, static_cast<std::uint32_t>(m_network.m_moves.size() / 64)});
        }
    }

    /// Keeps the gates of the tallies that can change and that something needs.
    void placeGates() {
        for (const Gate& gate : m_ground.gates)
            if (std::ranges::any_of(gate.needs, [this](const SlotNeed& need) { return isChangeable(need.slot); }))
                m_changeable[gate.tally] = true;
        for (auto gate = m_ground.gates.rbegin(); gate != m_ground.gates.rend(); ++gate) {
            if (!isFollowed(gate->tally))
                continue;
            addNeeds(NodeId(m_network.m_moves.size() + m_gateTallies.size()), gate->needs);
            m_gateTallies.push_back(gate->tally);
        }
    }

    void placeWatchers() {
        std::vector<Network::NodeNeed> watched;
        std::ranges::copy_if(m_network.m_needs, std::back_inserter(watched),
                             [this](const Network::NodeNeed& entry) { return isFollowed(entry.need.slot); });
        std::ranges::stable_sort(watched, {},
                                 [](const auto& entry) { return std::pair(entry.need.slot, entry.need.least); });
        auto next = watched.begin();
        for (const SlotId slot : m_cells.ids()) {
            if (!isFollowed(slot))
                continue;
            Network::Cell cell{sizeOf(m_network.m_cells), sizeOf(m_network.m_levels), 0};
            for (; next != watched.end() && next->need.slot == slot; ++next) {
                for (; cell.levels < next->need.least; ++cell.levels)
                    m_network.m_levels.push_back(sizeOf(m_network.m_watchers));
                m_network.m_watchers.push_back({static_cast<std::uint32_t>(next->node.index()), next->need.absent});
            }
            m_network.m_levels.push_back(sizeOf(m_network.m_watchers));
            m_network.m_cells.push_back(cell);
            m_network.m_cellSlots.push_back(slot);
            m_cells[slot] = cell;
        }
        for (const SlotId tally : m_gateTallies)
            m_network.m_gateTallies.push_back(m_cells[tally]);
    }

    void placeOutcomes() {
        for (const GroundMoveId move : m_network.m_moves) {
            m_network.m_firstVariants.add(sizeOf(m_network.m_variants));
            if (move)
                for (const GroundOutcome& outcome : m_ground.moves[move].outcomes)
                    for (const GroundOutcome::Variant& variant : outcome.variants)
                        placeVariant(outcome, variant);
        }
    }

private:
    static std::uint32_t sizeOf(const auto& items) { return static_cast<std::uint32_t>(items.size()); }
    bool isChangeable(SlotId slot) const { return m_changeable[slot]; }
    bool isFollowed(SlotId slot) const { return m_changeable[slot] && m_needed[slot]; }

    void placeMove(GroundMoveId id) {
        const GroundMove& move = m_ground.moves[id];
        addNeeds(m_network.m_moves.add(id), move.needs);
        for (const GroundOutcome& outcome : move.outcomes)
            for (const GroundOutcome::Variant& variant : outcome.variants)
                for (const SlotChange& change : variant.changes)
                    m_changeable[change.slot] = true;
    }

    void addNeeds(NodeId node, const SlotNeeds& needs) {
        for (const SlotNeed& need : needs) {
            m_network.m_needs.push_back({node, need});
            m_needed[need.slot] = true;
        }
    }

    void placeVariant(const GroundOutcome& outcome, const GroundOutcome::Variant& variant) {
        const std::uint32_t firstChange = sizeOf(m_network.m_changes);
        for (const SlotChange& change : variant.changes)
            if (isFollowed(change.slot) && m_cells[change.slot].levels > 0)
                m_network.m_changes.push_back({m_cells[change.slot], change.amount, change.persists ? 1 : 0});
        const auto [payout, isNew] = m_payouts.try_emplace(variant.payments, PayoutId(m_payouts.size()));
        if (isNew)
            m_network.m_payouts.add(variant.payments);
        m_network.m_variants.push_back(
            {outcome.threshold, sizeOf(outcome.variants), firstChange, sizeOf(m_network.m_changes), payout->second});
    }

    Network& m_network;
    const GroundRules& m_ground;
    bool m_followsAll;
    Table<SlotId, bool> m_changeable;
    Table<SlotId, bool> m_needed;
    Table<SlotId, Network::Cell> m_cells;
    std::vector<SlotId> m_gateTallies;
    std::map<std::vector<Payment>, PayoutId> m_payouts;
};

Network::Network(const GroundRules& ground, const std::vector<std::vector<GroundMoveId>>& groups, Follows follows) {
    NetworkBuilder builder(*this, ground, follows);
    builder.placeMoves(groups);
    builder.placeGates();
    builder.placeWatchers();
    builder.placeOutcomes();
}

void Network::load(std::span<const SlotCount> counts, State& state) const {
    state.counts.resize(m_cells.size());
    for (std::size_t cell = 0; cell < m_cells.size(); ++cell)
        state.counts[cell] = counts[m_cellSlots[cell].index()];
    state.unmet.assign(m_moves.size() + m_gateTallies.size(), 0);
    for (const auto& [node, need] : m_needs)
        state.unmet[node.index()] += need.isMet(counts[need.slot.index()]) ? 0 : 1;
    state.valid.assign(m_moves.size() / 64, 0);
    for (const NodeId node : m_moves.ids())
        state.valid[node.index() / 64] |= std::uint64_t{m_moves[node] && state.unmet[node.index()] == 0}
                                          << node.index() % 64;
}

void Network::set(State& state, SlotId slot, SlotCount count) const {
    store(state, m_cells[slot.index()], count);
}

void Network::swingGate(State& state, std::size_t gate, bool open) const {
    const Cell& tally = m_gateTallies[gate];
    store(state, tally, state.counts[tally.index] + (open ? 2 : -2));
}

} // namespace plotwright
