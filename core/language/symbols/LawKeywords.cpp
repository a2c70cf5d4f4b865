#include "core/language/symbols/LawKeywords.h"

#include "core/language/laws/LawWords.h"

#include <utility>

namespace plotwright {

bool LawKeywords::isKeyword(const Token& token, std::string_view text) {
    const std::string_view word = token.in(text);
    switch (token.kind) {
    case TokenKind::Directive:
    case TokenKind::Period:
        m_isWithin = hasFormula(word);
        m_inHeadOfMacro = word == "#define";
        m_inUse = word == "#use";
        [[fallthrough]];
    case TokenKind::Annotation:
        m_amongArguments = true;
        return false;
    case TokenKind::Name: {
        if (m_inUse)
            return word == "as" || word == "with" || word == "without";
        const bool found = word == "if" || word == "for" || (!m_amongArguments && findLawWord(word));
        m_amongArguments = !found;
        return m_isWithin && found;
    }
    case TokenKind::Variable:
    case TokenKind::Wildcard:
    case TokenKind::Number:
    case TokenKind::Text:
    case TokenKind::Comma:
        return false;
    default:
        m_isWithin |= std::exchange(m_inHeadOfMacro, false) && token.kind == TokenKind::Colon;
        m_amongArguments = false;
        return false;
    }
}

} // namespace plotwright
