#pragma once

#include "core/language/Reporter.h"
#include "core/language/syntax/Spellings.h"
#include "core/language/syntax/Syntax.h"

namespace plotwright::syntax {

/// The items of a file. After a syntax error it carries on with the next item. The text must outlive them.
Items parse(FileId file, UseId use, std::string_view text, Arena& arena, Spellings& spellings, Reporter& reporter);

void reportMissingColon(Reporter& reporter, SourceRange before);

} // namespace plotwright::syntax
