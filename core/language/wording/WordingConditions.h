#pragma once

#include "core/language/wording/Speakers.h"

namespace plotwright::check {

/// Reads conditions that stand inside a text, at this place in it. Throws Abandoned if they make no sense.
Conditions readWordingConditions(WordingScope& scope, const Node& text, VariableId& firstLocal);

} // namespace plotwright::check
