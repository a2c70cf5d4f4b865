#include "core/language/syntax/Expressions.h"

#include "core/language/syntax/Brackets.h"

#include <utility>

namespace plotwright::syntax {

Node ExpressionParser::chain(Node::Kind kind, std::size_t start, const Node& first, TokenKind separator,
                             Node (ExpressionParser::*operand)()) {
    if (!m_cursor.at(separator))
        return first;
    const std::size_t height = m_cursor.height();
    m_cursor.push(first);
    while (m_cursor.accept(separator))
        m_cursor.push((this->*operand)());
    return m_cursor.collect(kind, start, height);
}

Node ExpressionParser::expression() {
    const std::size_t start = m_cursor.position();
    const Node left = backward();
    return m_cursor.accept(TokenKind::Colon) ? m_cursor.branch(Node::Kind::Labelled, start, {left, backward()}) : left;
}

Node ExpressionParser::backward() {
    const std::size_t start = m_cursor.position();
    const Node head = forward();
    if (m_cursor.accept(TokenKind::BackLolli))
        return m_cursor.branch(Node::Kind::Rule, start, {product(), head});
    return chain(Node::Kind::ImpliedBy, start, head, TokenKind::BackArrow, &ExpressionParser::forward);
}

Node ExpressionParser::forward() {
    const std::size_t start = m_cursor.position();
    const auto nothing = [this] { return m_cursor.branch(Node::Kind::Nothing, m_cursor.position(), {}); };
    const Node left = m_cursor.at(TokenKind::Lolli) ? nothing() : outcomes();
    if (!m_cursor.accept(TokenKind::Lolli))
        return chain(Node::Kind::Implies, start, left, TokenKind::Arrow, &ExpressionParser::outcomes);
    const bool concludes = atFact() || m_cursor.at(TokenKind::Annotation) || m_cursor.at(TokenKind::OpenBrace);
    return m_cursor.branch(Node::Kind::Rule, start, {left, concludes ? outcomes() : nothing()});
}

Node ExpressionParser::outcomes() {
    const std::size_t start = m_cursor.position();
    return chain(Node::Kind::Outcomes, start, annotated(), TokenKind::Bar, &ExpressionParser::annotated);
}

Node ExpressionParser::annotated() {
    const std::size_t start = m_cursor.position();
    const Node subject =
        m_cursor.at(TokenKind::Annotation) ? m_cursor.branch(Node::Kind::Nothing, start, {}) : product();
    if (!m_cursor.at(TokenKind::Annotation))
        return subject;
    const std::size_t height = m_cursor.height();
    m_cursor.push(subject);
    while (m_cursor.at(TokenKind::Annotation))
        m_cursor.push(annotation());
    return m_cursor.collect(Node::Kind::Annotated, start, height);
}

Node ExpressionParser::annotation() {
    Node node = m_cursor.leaf(Node::Kind::Annotation);
    const std::size_t height = m_cursor.height();
    while (atUnit() || m_cursor.at(TokenKind::Comma)) {
        const std::size_t start = m_cursor.position();
        const Node next = m_cursor.at(TokenKind::Comma) ? m_cursor.leaf(Node::Kind::Sign) : word();
        m_cursor.push(next.is(Node::Kind::Number) ? parseTunable(m_cursor, start, next) : next);
    }
    node.children = m_cursor.collect(height);
    return node;
}

Node ExpressionParser::word() {
    return m_cursor.at(TokenKind::Number) ? m_cursor.leaf(Node::Kind::Number) : unit();
}

Node ExpressionParser::product() {
    const std::size_t start = m_cursor.position();
    return chain(Node::Kind::Product, start, prefixed(), TokenKind::Star, &ExpressionParser::prefixed);
}

bool ExpressionParser::atFact() const {
    return atUnit() || m_cursor.at(TokenKind::Bang) || m_cursor.at(TokenKind::Dollar) ||
           m_cursor.at(TokenKind::Tilde) || m_cursor.atWord("stage");
}

Node ExpressionParser::prefixed() {
    const std::size_t start = m_cursor.position();
    const TokenKind sign = m_cursor.kind();
    const auto operand = [this] {
        m_cursor.descend();
        const Node node = prefixed();
        m_cursor.ascend();
        return node;
    };
    if (m_cursor.accept(TokenKind::Bang) || m_cursor.accept(TokenKind::Dollar) || m_cursor.accept(TokenKind::Tilde))
        return m_cursor.branch(Node::Kind::Marked, start, {operand()}, sign);
    const Node node = comparison();
    return (sign == TokenKind::Number || sign == TokenKind::OpenBracket) && atFact()
               ? m_cursor.branch(Node::Kind::Prefixed, start, {node, operand()})
               : node;
}

Node ExpressionParser::comparison() {
    const std::size_t start = m_cursor.position();
    const Node left = application();
    const TokenKind sign = m_cursor.kind();
    if (m_cursor.accept(TokenKind::Same) || m_cursor.accept(TokenKind::Different))
        return m_cursor.branch(Node::Kind::Binary, start, {left, application()}, sign);
    return left;
}

Node ExpressionParser::application() {
    if (const std::optional<ReadAhead> ahead = std::exchange(m_readAhead, {})) {
        m_cursor.moveTo(ahead->end);
        return ahead->application;
    }
    const std::size_t start = m_cursor.position();
    if (m_cursor.at(TokenKind::Keyword) && m_cursor.acceptWord("stage")) {
        if (!m_cursor.atName())
            m_cursor.fail(message("The name of a stage should follow “stage”."));
        return m_cursor.branch(Node::Kind::Stage, start, {unit()});
    }
    const bool isPrefix = m_cursor.at(TokenKind::OpenBracket);
    const Node head = unit();
    if (isPrefix || head.is(Node::Kind::Number) || !atUnit())
        return head;
    const std::size_t height = m_cursor.height();
    for (const Node& part : head.listed(Node::Kind::Apply))
        m_cursor.push(part);
    while (atUnit())
        m_cursor.push(unit());
    return m_cursor.collect(Node::Kind::Apply, start, height);
}

bool ExpressionParser::atUnit() const {
    switch (m_cursor.kind()) {
    case TokenKind::Name:
        return m_stopWord.empty() || !m_cursor.atWord(m_stopWord);
    case TokenKind::Wildcard:
    case TokenKind::Number:
    case TokenKind::Text:
    case TokenKind::OpenParenthesis:
    case TokenKind::OpenBracket:
        return true;
    default:
        return m_cursor.atName();
    }
}

Node ExpressionParser::unit() {
    const std::size_t start = m_cursor.position();
    if (!atUnit()) {
        m_cursor.fail(m_cursor.at(TokenCursor::end)
                          ? message("The text ends in the middle of a sentence.")
                          : message("A fact or a name should come here, not “%1”.", m_cursor.spelling(start)));
    }
    switch (m_cursor.kind()) {
    case TokenKind::Variable:
        return m_cursor.leaf(Node::Kind::Variable);
    case TokenKind::Wildcard:
        return m_cursor.leaf(Node::Kind::Wildcard);
    case TokenKind::Text:
        return m_cursor.leaf(Node::Kind::Text);
    case TokenKind::Number:
        // Ceptre lets `-1` be declared as a name. The checker reads it as a number if it is not.
        return m_cursor.leaf(m_cursor.spelling(start).starts_with('-') ? Node::Kind::Name : Node::Kind::Number);
    case TokenKind::OpenBracket:
        return parseBracket(m_cursor);
    case TokenKind::OpenParenthesis:
        break;
    default:
        return m_cursor.leaf(Node::Kind::Name);
    }
    m_cursor.advance();
    if (m_cursor.accept(TokenKind::CloseParenthesis))
        return m_cursor.branch(Node::Kind::Nothing, start, {});
    m_cursor.descend();
    const Node inner = inParentheses();
    m_cursor.ascend();
    m_cursor.close(TokenKind::CloseParenthesis, start);
    return inner;
}

/// A value within a value skips the looser levels, or the deepest that is allowed would overflow a browser's stack.
Node ExpressionParser::inParentheses() {
    if (m_cursor.atName()) {
        const std::size_t start = m_cursor.position();
        const Node first = application();
        if (m_cursor.at(TokenKind::CloseParenthesis))
            return first;
        m_readAhead = {first, m_cursor.position()};
        m_cursor.moveTo(start);
    }
    return expression();
}

Node ExpressionParser::braces() {
    const std::size_t start = m_cursor.position();
    const std::size_t height = m_cursor.height();
    if (!m_cursor.accept(TokenKind::OpenBrace))
        m_cursor.fail(message("The facts of a context should come here, between “{” and “}”."));
    if (!m_cursor.at(TokenKind::CloseBrace)) {
        do {
            m_cursor.push(product());
            if (m_cursor.at(TokenKind::Comma) && m_cursor.kind(1) == TokenKind::CloseBrace) {
                Diagnostic error{Severity::Error, "syntax", m_cursor.rangeAt(m_cursor.position()),
                                 message("The last fact of a context has no comma after it.")};
                addFix(error, message("Remove it"), error.range, "");
                throw SyntaxError{std::move(error)};
            }
        } while (m_cursor.accept(TokenKind::Comma));
    }
    m_cursor.close(TokenKind::CloseBrace, start);
    return m_cursor.collect(Node::Kind::Braces, start, height);
}

} // namespace plotwright::syntax
