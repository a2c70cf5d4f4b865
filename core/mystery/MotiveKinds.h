#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"
#include "core/mystery/Setting.h"

namespace plotwright::mystery {

/// The values of the last argument of `#role motive`. With no such role, each labelled way to commit the crime.
std::vector<Thing> motiveKindsOf(const RuleSet& rules);

/// What rule files and the command line call a kind of motive: its constant, or else its label.
std::string motiveName(const RuleSet& rules, const Thing& kind);

/// The names of the motives that the actor of a crime has against its victim. `before` holds just before the crime.
/// May throw RunError.
std::vector<std::string> motivesBehind(const RuleSet& rules, const Facts& before, const Move& crime, const Roll& roll);

} // namespace plotwright::mystery
