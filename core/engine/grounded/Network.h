#pragma once

#include "core/engine/Limits.h"
#include "core/engine/Random.h"
#include "core/engine/grounded/GroundRules.h"

#include <algorithm>
#include <bit>

namespace plotwright {

/// A move's or a gate's place in one network.
using NodeId = Id<struct NetworkNodeTag>;
using PayoutId = Id<struct PayoutTag>;

/// Ground moves laid out flat for speed. Each counts its unmet needs, and a bit set holds those that have none.
/// A change to a slot visits only the moves whose need it crosses. The network is immutable; a State holds the rest.
class Network {
public:
    /// Some words of the bit set. A group of moves starts at a word, so that it can be counted on its own.
    struct Group {
        std::uint32_t firstWord = 0;
        std::uint32_t endWord = 0;

        std::size_t firstNode() const { return std::size_t{firstWord} * 64; }
    };

    struct State {
        std::vector<SlotCount> counts;
        std::vector<std::uint8_t> unmet;
        std::vector<std::uint64_t> valid;
    };

    /// What applying a move came to. Equal `variant`s of one move leave equal states.
    struct Applied {
        std::uint32_t variant;
        PayoutId payout;
    };

    enum class Follows {
        AllSlots,   ///< Anything may change, and the state's counts are by SlotId.
        OwnChanges, ///< Only its own moves change things, so its state is far smaller.
    };

    Network(const GroundRules& ground, const std::vector<std::vector<GroundMoveId>>& groups, Follows follows);

    const Group& group(std::size_t index) const { return m_groups[index]; }
    GroundMoveId moveAt(NodeId node) const { return m_moves[node]; }
    const Table<PayoutId, std::vector<Payment>>& payouts() const { return m_payouts; }

    /// `counts` is by SlotId, tallies included.
    void load(std::span<const SlotCount> counts, State& state) const;

    /// For a network that follows all slots.
    void set(State& state, SlotId slot, SlotCount count) const;

    /// Calls `visit` with the valid nodes from `begin` up to `end`, until it returns false. Then it returns false.
    template <typename Visit>
    static bool forEachValid(const State& state, std::size_t begin, std::size_t end, const Visit& visit) {
        for (std::size_t word = begin / 64; word * 64 < end; ++word) {
            std::uint64_t bits = state.valid[word] & (word == begin / 64 ? ~0ULL << begin % 64 : ~0ULL);
            for (; bits != 0 && word * 64 + std::countr_zero(bits) < end; bits &= bits - 1)
                if (!visit(NodeId(word * 64 + std::countr_zero(bits))))
                    return false;
        }
        return true;
    }

    static std::uint32_t countValid(const State& state, Group group) {
        std::uint32_t count = 0;
        for (std::uint32_t word = group.firstWord; word < group.endWord; ++word)
            count += std::popcount(state.valid[word]);
        return count;
    }

    /// The valid node that has `skipped` valid ones before it in the group.
    static NodeId nthValid(const State& state, Group group, std::uint32_t skipped) {
        const std::uint64_t* word = &state.valid[group.firstWord];
        for (std::uint32_t count = 0; skipped >= (count = std::popcount(*word)); ++word)
            skipped -= count;
        std::uint64_t bits = *word;
        for (; skipped > 0; --skipped)
            bits &= bits - 1;
        return NodeId((word - state.valid.data()) * 64 + std::countr_zero(bits));
    }

    /// Draws an outcome from the same random numbers as `roll` does.
    Applied apply(State& state, NodeId node, Random& random) const {
        const Variant* variant = &m_variants[m_firstVariants[node]];
        for (const double drawn = random.unit(); drawn >= variant->threshold;)
            variant += variant->siblings;
        if (variant->siblings > 1)
            variant += random.below(variant->siblings);
        const Change* const end = m_changes.data() + variant->endChange;
        for (const Change* change = m_changes.data() + variant->firstChange; change != end; ++change)
            make(state, *change);
        return {static_cast<std::uint32_t>(variant - m_variants.data()), variant->payout};
    }

private:
    friend class NetworkBuilder;

    /// A slot of the state. Those who watch for n copies are at m_levels[firstLevel + n - 1] and up to the next level.
    struct Cell {
        std::uint32_t index = 0;
        std::uint32_t firstLevel = 0;
        std::int32_t levels = 0;
    };
    struct Change {
        Cell cell;
        SlotCount amount = 0;
        SlotCount persists = 0;
    };
    struct Variant {
        double threshold = 1;
        std::uint32_t siblings = 1; ///< How many variants its outcome has.
        std::uint32_t firstChange = 0;
        std::uint32_t endChange = 0;
        PayoutId payout;
    };
    struct Watcher {
        std::uint32_t node : 31;
        std::uint32_t absent : 1;
    };
    struct NodeNeed {
        NodeId node;
        SlotNeed need;
    };

    void make(State& state, const Change& change) const {
        // A persistent copy stays, and the count stops at its limit.
        const SlotCount before = state.counts[change.cell.index];
        const SlotCount least = before & 1;
        constexpr auto most = static_cast<SlotCount>(2 * limits::copiesOfFact);
        store(state, change.cell, std::clamp(before + change.amount, least, most + least) | change.persists);
    }

    void store(State& state, const Cell& cell, SlotCount count) const {
        const std::int32_t before = std::min(copiesIn(std::exchange(state.counts[cell.index], count)), cell.levels);
        const std::int32_t after = std::min(copiesIn(count), cell.levels);
        const std::uint32_t* const levels = &m_levels[cell.firstLevel];
        const Watcher* const end = m_watchers.data() + levels[std::max(before, after)];
        const std::uint32_t falling = after < before ? 1 : 0;
        const std::size_t firstGate = m_moves.size();
        std::uint8_t* const unmet = state.unmet.data();
        std::uint64_t* const valid = state.valid.data();
        for (const Watcher* next = m_watchers.data() + levels[std::min(before, after)]; next != end; ++next) {
            const Watcher watcher = *next;
            const std::uint32_t lost = falling ^ watcher.absent;
            // One more or one fewer. The node turns valid or invalid just when that passes between 0 and 1.
            const std::uint32_t left = unmet[watcher.node] += 2 * lost - 1;
            if (watcher.node < firstGate) [[likely]]
                valid[watcher.node / 64] ^= std::uint64_t{left == lost} << watcher.node % 64;
            else if (left == lost)
                swingGate(state, watcher.node - firstGate, lost == 0);
        }
    }

    void swingGate(State& state, std::size_t gate, bool open) const;

    std::vector<Group> m_groups;
    Table<NodeId, GroundMoveId> m_moves; ///< None for the padding between groups. Gates are numbered after these.
    Table<NodeId, std::uint32_t> m_firstVariants;
    std::vector<Variant> m_variants;
    std::vector<Change> m_changes;
    Table<PayoutId, std::vector<Payment>> m_payouts;
    std::vector<Cell> m_cells;
    std::vector<SlotId> m_cellSlots;
    std::vector<Cell> m_gateTallies;
    std::vector<std::uint32_t> m_levels;
    std::vector<Watcher> m_watchers;
    std::vector<NodeNeed> m_needs;
};

} // namespace plotwright
