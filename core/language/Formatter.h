#pragma once

#include <string>
#include <string_view>

namespace plotwright {

/// Lays out a rule file. Only blanks change, so the meaning and the comments stay, even where the text has errors.
/// The writer's line breaks and kind of line end are kept.
std::string formatRules(std::string_view text);

} // namespace plotwright
