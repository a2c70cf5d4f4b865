#pragma once

#include "core/language/check/Outcomes.h"

namespace plotwright::check {

/// Takes `qui` and `stage` out of the factors of a rule that stands outside the stages, and makes it a transition. If
/// it can have no effect, it gets a warning and no stage.
void takeStages(Checker& checker, Rule& rule, std::vector<const Node*>& premises, std::vector<OutcomeSyntax>& outcomes);

void warnOfUnknownStage(Checker& checker, const Node& name, Message words);

} // namespace plotwright::check
