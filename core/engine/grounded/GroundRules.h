#pragma once

#include "core/engine/Effect.h"

#include <unordered_map>

namespace plotwright {

/// A place in a grounded state. It counts the copies of one fact, or is a tally: it counts the gates that are open.
using SlotId = Id<struct SlotTag>;
using GroundMoveId = Id<struct GroundMoveTag>;

/// A slot holds twice its linear copies, plus one if the fact is persistent.
using SlotCount = std::int32_t;

constexpr std::int32_t copiesIn(SlotCount count) {
    return (count + 1) >> 1;
}

/// A slot must hold at least so many copies or, if `absent`, fewer.
struct SlotNeed {
    SlotId slot;
    std::int32_t least = 1;
    bool absent = false;

    bool isMet(SlotCount count) const { return (copiesIn(count) >= least) != absent; }
    auto operator<=>(const SlotNeed&) const = default;
};

using SlotNeeds = std::vector<SlotNeed>;

struct SlotChange {
    SlotId slot;
    SlotCount amount = 0;
    bool persists = false;
};

struct GroundOutcome {
    /// The outcome with one combination of drawn values.
    struct Variant {
        std::vector<SlotChange> changes;
        std::vector<Payment> payments;
    };
    double threshold = 1;
    std::vector<Variant> variants;
};

struct GroundMove {
    Move move;
    PersonId actor;
    SlotNeeds needs;
    std::vector<GroundOutcome> outcomes;
};

/// One way for a negated group or a derived condition to hold. While its needs are met it adds one to the tally.
struct Gate {
    SlotNeeds needs;
    SlotId tally;
};

/// Every move that a stage could ever have, but for its transitions.
struct GroundRules {
    std::unordered_map<Fact, SlotId, FactHash> slots;
    std::size_t slotCount = 0;
    std::vector<Gate> gates; ///< A gate comes after those of the tallies that it needs.
    Table<GroundMoveId, GroundMove> moves;
    std::vector<std::pair<std::size_t, std::size_t>> movesOfRule; ///< By place in the stage; each in canonical order.
};

} // namespace plotwright
