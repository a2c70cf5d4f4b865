#pragma once

#include "core/language/Condition.h"

#include <optional>

namespace plotwright {

/// The result of an arithmetic kind of term. It stops at Value::largestNumber, either side of zero.
std::int64_t calculate(Term::Kind operation, std::int64_t left, std::int64_t right);

/// The value of a term whose variables are all bound.
Value valueOfTerm(const Term& term, std::span<const Value> bindings);

/// Nothing unless the text is all digits, perhaps after a minus, and fits in a Value.
std::optional<std::int64_t> wholeNumber(std::string_view text);

/// Nothing unless the text is a finite number, with or without a fraction.
std::optional<double> decimalNumber(std::string_view text);

} // namespace plotwright
