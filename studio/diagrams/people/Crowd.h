#pragma once

#include <QString>

#include "core/story/Narrator.h"
#include "core/story/Run.h"

namespace plotwright::studio {

/// More people than this don't fit in a ring, a legend or a row of portraits.
inline constexpr std::size_t largestSmallCast = 12;

inline bool isCrowd(const RuleSet& rules) {
    return rules.cast.size() > largestSmallCast;
}

/// Empty in a small cast, where first names are enough, and with no `#role surname`.
QString surnameInCrowd(const Narrator& narrator, const Value& person);
/// With that surname.
QString fullName(const Narrator& narrator, const Value& person);

/// They lack the fact of `#role alive`, which somebody else has.
bool isDead(const Narrator& narrator, const Value& person);

/// The event's move names them, or a fact that it needs or makes does.
bool takesPart(const Event& event, const Value& person);

} // namespace plotwright::studio
