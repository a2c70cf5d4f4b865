#pragma once

#include "core/engine/Move.h"
#include "core/language/RuleSet.h"

namespace plotwright {

// How random numbers become a Roll. Grounded playouts read the same numbers the same way, so both matchers agree.

/// An outcome comes up if it is the first whose threshold is above a number from 0 up to 1.
double thresholdOf(const Rule& rule, OutcomeId outcome);

/// How many values a draw has to choose from, and each of them. A draw whose bounds cross gives its lower bound.
std::uint64_t countChoices(const RuleSet& rules, const Move& move, const Draw& draw);
Value choiceAt(const RuleSet& rules, const Move& move, const Draw& draw, std::uint64_t position);

/// The rolls of a move whose chance is above zero, by outcome and then by the values drawn. Of more than `most` it
/// gives one more than that.
std::vector<Roll> everyRoll(const RuleSet& rules, const Move& move, std::size_t most);

/// A rule's `@weight` for a move with these bindings, or 1.
double weightOf(const Rule& rule, std::span<const Value> bindings);

} // namespace plotwright
