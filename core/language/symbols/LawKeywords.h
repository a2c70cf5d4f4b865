#pragma once

#include "core/language/Lexer.h"

namespace plotwright {

/// Finds the names that act as keywords in a law, a clue, a question or a `#use`, from tokens alone, for an editor to
/// colour.
class LawKeywords {
public:
    /// For a line that starts within such an item, or outside any.
    explicit LawKeywords(bool isWithin = false) : m_isWithin(isWithin) {}

    /// Give it each token in turn.
    bool isKeyword(const Token& token, std::string_view text);
    bool isWithin() const { return m_isWithin; }

private:
    bool m_isWithin;
    bool m_inHeadOfMacro = false;
    bool m_inUse = false;
    bool m_amongArguments = false; ///< Of a fact or an annotation, where any name is a value.
};

} // namespace plotwright
