#pragma once

#include "core/language/syntax/TokenCursor.h"

namespace plotwright::syntax {

/// Reads from `[` to `]`: arithmetic, a comparison, a range, a typed variable, `each` or `else`.
Node parseBracket(TokenCursor& cursor);

/// The value, joined with the `(low .. high)` that follows it if there is one.
Node parseTunable(TokenCursor& cursor, std::size_t start, const Node& value);

bool isRelation(TokenKind sign);

} // namespace plotwright::syntax
