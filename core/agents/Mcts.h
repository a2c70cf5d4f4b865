#pragma once

#include "core/agents/Director.h"

namespace plotwright {

/// A move that a search tried, with one outcome of it.
struct SearchNode {
    Move move; ///< Empty at the root.
    Roll roll;
    int visits = 0;
    double meanReward = 0;   ///< Of whole trials from the root, weighed as the actor weighs the needs.
    NeedScores meanByNeed{}; ///< Not weighed.
    /// The best first, so the first children from the root down are the plan. With `weighOutcomes`, a move has a child
    /// for each outcome that came up.
    std::vector<SearchNode> children;
};

/// Monte Carlo tree search with UCB1. Each expansion adds one node and plays random moves from it. Playouts follow
/// priorities and reactions, and go on past stop rules. The most visited move wins.
///
/// It is what chooseMove does for an MCTS seat. Both may throw RunError.
Move search(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop = {});

/// The same search, with its tree. The root's first child has the move that is made.
SearchNode explainSearch(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop = {});

} // namespace plotwright
