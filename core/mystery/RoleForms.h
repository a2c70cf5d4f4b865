#pragma once

#include "core/mystery/Roles.h"

namespace plotwright::mystery {

/// Takes one `#role` line into `roles`, or says what is wrong with it. Roles that are not the investigation's give
/// nothing.
Message readRole(const RuleSet& rules, const Role& line, Roles& roles);

/// Whether anything reads a role of this name.
bool isKnownRole(std::string_view name);

} // namespace plotwright::mystery
