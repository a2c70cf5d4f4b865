#pragma once

#include "core/language/Symbols.h"

namespace plotwright {

/// What there is to say of a place in the text.
struct Hover {
    Diagnostics problems;
    SourceRange word;    ///< What the next two explain. It has no file if nothing there is known.
    std::string code;    ///< The declaration of a name, or an example of a directive or an annotation.
    std::string comment; ///< What the writer says of the declaration.
};

Hover hoverAt(const Compilation& compilation, SourcePlace place);

/// Those that touch a line of the range. Quick fixes are offered by line, so that the cursor need not hit the mark.
Diagnostics problemsOnLines(const Compilation& compilation, SourceRange range);

} // namespace plotwright
