#include "core/editing/Styles.h"

#include <algorithm>

namespace plotwright {
namespace {

Style styleOf(TokenKind kind) {
    switch (kind) {
    case TokenKind::Name:
    case TokenKind::Unknown:
        return Style::Plain;
    case TokenKind::Variable:
    case TokenKind::Wildcard:
        return Style::Variable;
    case TokenKind::Keyword:
        return Style::Keyword;
    case TokenKind::Number:
        return Style::Number;
    case TokenKind::Text:
        return Style::Text;
    case TokenKind::Directive:
        return Style::Directive;
    case TokenKind::Annotation:
        return Style::Annotation;
    case TokenKind::Comment:
        return Style::Comment;
    case TokenKind::Lolli:
    case TokenKind::BackLolli:
    case TokenKind::Arrow:
    case TokenKind::BackArrow:
    case TokenKind::BothWays:
    case TokenKind::Bar:
    case TokenKind::Bang:
    case TokenKind::Dollar:
    case TokenKind::Tilde:
        return Style::Arrow;
    default:
        return Style::Operator;
    }
}

void stylePlaceholders(std::string_view text, Token token, std::string& styles) {
    std::size_t depth = 0;
    for (std::size_t at = token.begin; at < token.end; ++at) {
        depth += text[at] == '{' || text[at] == '[' ? 1 : 0;
        if (depth > 0)
            styles[at] = static_cast<char>(Style::Placeholder);
        depth -= depth > 0 && (text[at] == '}' || text[at] == ']') ? 1 : 0;
        if (text[at] == '\\')
            ++at;
    }
}

} // namespace

std::string stylesOf(std::string_view lines, LawKeywords& keywords) {
    std::string styles(lines.size(), static_cast<char>(Style::Plain));
    for (const Token token : tokenize(lines)) {
        const Style style = keywords.isKeyword(token, lines) ? Style::Keyword : styleOf(token.kind);
        std::fill(styles.begin() + token.begin, styles.begin() + token.end, static_cast<char>(style));
        if (token.kind == TokenKind::Text)
            stylePlaceholders(lines, token, styles);
    }
    return styles;
}

} // namespace plotwright
