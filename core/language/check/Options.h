#pragma once

#include "core/language/check/Checker.h"

namespace plotwright::check {

// These two throw Abandoned.
void declareOption(Checker& checker, const Item& directive);
bool conditionHolds(Checker& checker, const Item& conditional);

/// Reports the compile options that name no `#option`.
void rejectUnknownSettings(Checker& checker);

} // namespace plotwright::check
