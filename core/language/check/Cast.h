#pragma once

#include "core/language/check/Checker.h"

namespace plotwright::check {

/// Reads `#actors`, `#cast` and `#needs`, once the constants are declared.
void checkCast(Checker& checker);

/// Throws Abandoned unless there is an `#actors` line, which the word at this place needs.
void requireActors(Checker& checker, const Node& word);

} // namespace plotwright::check
