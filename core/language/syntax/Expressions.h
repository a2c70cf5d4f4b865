#pragma once

#include "core/language/syntax/TokenCursor.h"

#include <optional>

namespace plotwright::syntax {

/// The grammar of expressions, from the loosest level to the tightest. Each throws SyntaxError.
class ExpressionParser {
public:
    /// A name that is `stopWord` ends an atom, and is not one of its arguments.
    explicit ExpressionParser(TokenCursor& cursor, std::string_view stopWord = {})
        : m_cursor(cursor), m_stopWord(stopWord) {}

    Node expression();
    Node product();
    Node braces();
    Node annotation();
    /// A name, number, text, bracket or group among the words of a directive or an annotation.
    Node word();
    bool atUnit() const;

private:
    Node backward();
    Node forward();
    Node outcomes();
    Node annotated();
    Node prefixed();
    Node comparison();
    Node application();
    Node unit();
    Node inParentheses();
    bool atFact() const;

    /// `first`, or a list of it and the operands that follow it, each after the separator.
    Node chain(Node::Kind kind, std::size_t start, const Node& first, TokenKind separator,
               Node (ExpressionParser::*operand)());

    struct ReadAhead {
        Node application;
        std::size_t end = 0;
    };

    TokenCursor& m_cursor;
    std::string_view m_stopWord;
    std::optional<ReadAhead> m_readAhead; ///< What the next application() will give.
};

} // namespace plotwright::syntax
