#pragma once

#include "core/engine/Position.h"

namespace plotwright {

/// The move that pickAtRandom would make, or the first reaction, found without listing the others. Nothing where that
/// can't be done: in a grounded stage, for a transition, and where rounding could decide between two moves.
std::optional<Move> drawUnlisted(const Position& position, PersonId actor, Random random);

} // namespace plotwright
