#pragma once

#include "core/language/RuleSet.h"

namespace plotwright {

/// As Ceptre writes an argument: `ada`, `3`, `(s z)`. An unbound value is `_`.
std::string spell(const RuleSet& rules, const Value& value);

/// With no outer parentheses: `on a b`, `count (s z)`, `!dead a1`.
std::string spell(const RuleSet& rules, const Fact& fact, bool persistent = false);

/// A name followed by values, as facts and moves are written.
std::string spell(const RuleSet& rules, std::string_view name, std::span<const Value> values);

} // namespace plotwright
