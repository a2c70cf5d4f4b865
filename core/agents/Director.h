#pragma once

#include "core/engine/Position.h"

#include <stop_token>

namespace plotwright {

/// Who acts next, and what decides for them.
struct Seat {
    PersonId actor;    ///< None where chance, or one agent, picks among everybody's moves.
    AgentChoice agent; ///< Random for set-up, reactions, the end of a round and transitions.
};

/// A step as it was taken.
struct Step {
    Move move;
    Roll roll;
};

// Everything here depends only on the position and the seed, so a decision can be made again at any time.

/// These two may throw RunError. The story must not have ended.
Seat nextSeat(const Position& position, Seed seed);
/// Nothing if the designer must choose.
std::optional<Move> chooseMove(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop = {});

Roll rollFor(const Position& position, Seed seed, const Move& move, OutcomeId forced = {});

/// Takes one step and records nothing, which is what batches need. Nothing if the story has ended or waits for the
/// designer. A Teller with the same seed takes the same steps. `preview` sees the step before it changes the position.
std::optional<Step> advance(Position& position, Seed seed, const std::stop_token& stop = {},
                            const std::function<void(const Step&)>& preview = {});

/// How much a person cares for each need here.
NeedScores needWeights(const Position& position, PersonId person);

} // namespace plotwright
