#pragma once

#include "core/language/Diagnostic.h"
#include "core/language/RuleSet.h"

namespace plotwright::analysis {

/// The warnings that take the whole rule set to find, such as a rule that can never fire, less those that `#allow`
/// silences. Show them after the compiler's own. A faulty `#role` is an error among them.
Diagnostics review(const RuleSet& rules);

} // namespace plotwright::analysis
