#pragma once

#include "core/mystery/Scene.h"

namespace plotwright::mystery {

/// A room for each round.
using Path = std::vector<RoomId>;

/// A path that keeps out of one room for some rounds, goes door by door, ends where the true one does, and otherwise
/// strays from it as little as it can. Empty if there is none.
Path detour(const Setting& setting, const Path& truth, RoomId avoided, Rounds rounds, Random& random);

} // namespace plotwright::mystery
