#pragma once

#include "core/language/syntax/TokenCursor.h"

namespace plotwright::syntax {

/// What follows a directive, up to its period or its block: a flat list of words and signs, in which a group of
/// conditions is one node.
Nodes parseDirectiveWords(TokenCursor& cursor, std::string_view directive);

} // namespace plotwright::syntax
