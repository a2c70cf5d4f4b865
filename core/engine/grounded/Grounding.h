#pragma once

#include "core/engine/grounded/Network.h"

#include <stop_token>

namespace plotwright {

struct StagePlan;

/// One stage, grounded. A seat is a person where people take turns; otherwise there is one seat, with all the moves.
///
/// The groups of a network are: the reactions; the rules for the end of a round; then each seat's tiers of urgency.
struct Grounding {
    static constexpr std::size_t reactionGroup = 0, roundEndGroup = 1, firstTierGroup = 2;

    struct NodeRange {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::unordered_map<Fact, SlotId, FactHash> slots;
    std::size_t slotCount = 0;
    std::vector<Gate> gates;
    Table<GroundMoveId, Move> moves;

    Network whole;
    /// Where each rule's moves are in `whole`, by place in the stage: a range for each seat, or one for all.
    std::vector<std::vector<NodeRange>> nodesOfRule;
    /// For playouts in which only one seat moves: its own moves, and the reactions.
    std::vector<Network> solo;
};

/// Throws RunError, saying why, if the stage can't be grounded within so many moves, or a stop is requested.
std::shared_ptr<const Grounding> ground(const RuleSet& rules, const StagePlan& plan, std::size_t mostMoves,
                                        const std::stop_token& stop);

} // namespace plotwright
