#pragma once

#include "core/language/RuleSet.h"

namespace plotwright::api {

/// The name of a person's constant, by which the interface knows them. Empty for nobody.
std::string keyOf(const RuleSet& rules, PersonId person);

/// Throws Error if the cast has no such person.
PersonId personWithKey(const RuleSet& rules, const std::string& key);

} // namespace plotwright::api
