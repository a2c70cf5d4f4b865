#pragma once

#include "core/engine/Terms.h"
#include "core/story/Narrator.h"

namespace plotwright::analysis {

/// A condition as it would be written, with the names of people in place of the variables that are bound.
std::string writeCondition(const RuleSet& rules, const Narrator& narrator, const Variables& variables,
                           const Condition& condition, const Bindings& bindings);

std::string writeVariable(const RuleSet& rules, const Narrator& narrator, const Variables& variables,
                          VariableId variable, const Bindings& bindings);

/// The variables that a condition mentions and that have no value, each once.
std::vector<VariableId> unboundIn(const Condition& condition, const Bindings& bindings);

} // namespace plotwright::analysis
