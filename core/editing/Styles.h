#pragma once

#include "core/language/symbols/LawKeywords.h"

namespace plotwright {

/// How a byte of rule text is shown.
enum class Style : char {
    Plain,
    Variable,
    Keyword,
    Number,
    Text,
    Placeholder,
    Directive,
    Annotation,
    Comment,
    Operator,
    Arrow
};

/// One style for each byte. It needs no compilation, so it keeps up with typing.
std::string stylesOf(std::string_view lines, LawKeywords& keywords);

} // namespace plotwright
