#pragma once

#include <QString>

#include "core/engine/Facts.h"
#include "core/language/RuleSet.h"

namespace plotwright::studio {

/// Those who have each word of `wanted` at the start of a word of their name, their constant, the value of an
/// attribute, or the label of a fact about them alone. Those whose names are enough come first.
std::vector<PersonId> findPeople(const RuleSet& rules, const Facts& facts, const QString& wanted);

} // namespace plotwright::studio
