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

/// In a crowd, with any `#role surname`. In a small cast, first names are enough.
QString fullName(const Narrator& narrator, const Value& person);
/// For where it must stand below a portrait. The second line is its last word, if it has several.
std::pair<QString, QString> onTwoLines(const QString& name);

/// They lack the fact of `#role alive`. Until the set-up is over, so may everybody.
bool isDead(const Narrator& narrator, const Value& person);

/// The event's move names them, or a fact that it needs or makes does.
bool takesPart(const Event& event, const Value& person);

} // namespace plotwright::studio
