#pragma once

#include "core/engine/Position.h"

namespace plotwright {

/// Whether the one who makes a move counts on one of its rewards. With no decider, every reward counts.
bool goesTo(const RuleSet& rules, const Move& move, const Reward& reward, PersonId decider);

// Each picks one of the offers, of which there must be at least one.

/// Where people take turns or rules have weights, draws a rule by its weight and then a binding, so that a rule is no
/// likelier for having more bindings. Otherwise draws as Ceptre does, among all matches.
const Move& pickAtRandom(const Position& position, std::span<const Match> offers, Random& random);

/// The move with the highest expected reward at once. Ties fall at random.
const Move& pickGreedily(const RuleSet& rules, std::span<const Match> offers, PersonId decider,
                         const NeedScores& weights, Random& random);

} // namespace plotwright
