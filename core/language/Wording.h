#pragma once

#include "core/language/Source.h"

#include <map>

namespace plotwright {

struct WordingPart {
    enum class Kind {
        Text,      ///< `text`
        Name,      ///< `{A}` or `{0}`
        Attribute, ///< `{A.surname}`: the second argument of the fact of `attribute` about A
        Forms,     ///< `[A:his|her|their]`: one of `forms`, by A's gender
    };
    Kind kind = Kind::Text;
    std::string text;
    VariableId variable; ///< In a predicate's wording, the position of the argument.
    PredicateId attribute;
    std::vector<std::string> forms;
};

struct Wording {
    std::vector<WordingPart> parts;
    SourceRange range;
};

/// How a constant, predicate, rule or outcome appears to people. An outcome inherits what it leaves out from its rule.
struct Presentation {
    std::string icon;              ///< `@icon`
    std::string label;             ///< `@label`, or the words of a quoted constant
    std::vector<std::string> tags; ///< `@tag`
    /// Alternative wordings by purpose: "say", "tell", "saw", and the key of each `@phrase`.
    std::map<std::string, std::vector<Wording>, std::less<>> wordings;
};

} // namespace plotwright
