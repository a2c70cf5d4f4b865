#pragma once

#include "core/language/Compiler.h"

#include <stop_token>

namespace plotwright::analysis {

/// The warnings that take the whole rule set to find, such as a rule that can never fire, less those that `#allow`
/// silences. Show them after the compiler's own. A faulty `#role` is an error among them.
Diagnostics review(const RuleSet& rules, const std::stop_token& stop = {});

/// Adds them to the compiler's, if there are rules. What shows in a standard module is reported at its `#use`.
void addReview(Compilation& compilation, const std::stop_token& stop = {});

/// Compiles, and adds the review's diagnostics to the compiler's. A stop ends it early: discard the result.
Compilation check(SourceFile main, const SourceLoader& loader = {}, const CompileOptions& options = {},
                  const std::stop_token& stop = {});

} // namespace plotwright::analysis
