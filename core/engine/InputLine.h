#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"

#include <optional>

namespace plotwright {

/// The move with the variables of its input predicates read from a typed line, if that makes it valid.
std::optional<Move> completeWithInput(const RuleSet& rules, const Facts& facts, const Move& move,
                                      std::string_view line);

} // namespace plotwright
