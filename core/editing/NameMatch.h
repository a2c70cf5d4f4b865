#pragma once

#include <optional>
#include <string_view>

namespace plotwright {

/// For finding a name from a few of its letters, in either case. Smaller for a better match, and nothing unless the
/// name has the typed letters in order.
std::optional<std::size_t> distanceOfMatch(std::string_view typed, std::string_view name);

} // namespace plotwright
