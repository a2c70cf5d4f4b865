#pragma once

#include "core/engine/Position.h"

namespace plotwright {

struct PlayoutTotals {
    std::int64_t steps = 0;
    double reward = 0;
};

/// Runs the random part of a search by itself, for timing: each person in turn plays out from the position.
PlayoutTotals runPlayouts(const Position& position, Seed seed, std::int64_t count, const SearchSettings& settings);

} // namespace plotwright
