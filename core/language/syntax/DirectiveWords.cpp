#include "core/language/syntax/DirectiveWords.h"

#include "core/language/laws/LawWords.h"
#include "core/language/syntax/Brackets.h"
#include "core/language/syntax/Expressions.h"
#include "core/language/syntax/Formulas.h"

namespace plotwright::syntax {
namespace {

/// `["label"] [for CONDITIONS] : [QUANTIFIER NUMBER] CONDITIONS`
void pushInvariantWords(TokenCursor& cursor) {
    ExpressionParser parser(cursor);
    if (cursor.at(TokenKind::Text))
        cursor.push(parser.word());
    if (cursor.atWord("for")) {
        cursor.push(parser.word());
        cursor.push(parser.product());
    }
    cursor.accept(TokenKind::Colon);
    if (cursor.atWord("exactly") || cursor.atWord("at_least") || cursor.atWord("at_most")) {
        cursor.push(parser.word());
        cursor.push(parser.word());
    }
    cursor.push(parser.product());
}

/// The word after which a directive has conditions.
std::string_view conditionMarker(std::string_view directive) {
    if (directive == "#define")
        return "=";
    return directive == "#weigh" || directive == "#draw" || directive == "#agents" ? "if" : "";
}

bool atSignOfFormula(const TokenCursor& cursor) {
    using enum TokenKind;
    return cursor.at(Arrow) || cursor.at(BothWays) || cursor.at(Bar) || cursor.at(Range);
}

void pushPlainWords(TokenCursor& cursor, std::string_view directive) {
    ExpressionParser parser(cursor);
    const std::string_view marker = conditionMarker(directive);
    for (bool hasBody = false;;) {
        const std::size_t start = cursor.position();
        const TokenKind kind = cursor.kind();
        const bool conditionsFollow = cursor.atWord(marker);
        if (parser.atUnit())
            cursor.push(parser.word());
        else if (kind == TokenKind::Keyword && !cursor.startsLine(cursor.position()))
            cursor.push(cursor.leaf(Node::Kind::Name));
        else if (kind == TokenKind::Comma || kind == TokenKind::Range || kind == TokenKind::Tilde || isRelation(kind))
            cursor.push(cursor.leaf(Node::Kind::Sign));
        else if (kind == TokenKind::Annotation)
            cursor.push(parser.annotation());
        else if (kind == TokenKind::OpenBrace && directive == "#trace")
            cursor.push(parser.braces());
        else if (kind == TokenKind::Colon && directive == "#define" && !hasBody)
            return pushColonAndFormula(cursor);
        else
            return;
        hasBody |= conditionsFollow;
        if (conditionsFollow)
            cursor.push(ExpressionParser(cursor, directive == "#draw" ? "from" : "").product());
        if (conditionsFollow && directive == "#define" && atSignOfFormula(cursor))
            throw SyntaxError{macroNeedsColon(cursor.rangeAt(start))};
    }
}

/// `possible|impossible WORD... [: CONDITIONS]`
void pushPossibilityWords(TokenCursor& cursor) {
    pushPlainWords(cursor, "#expect");
    if (!cursor.at(TokenKind::Colon))
        return;
    cursor.push(cursor.leaf(Node::Kind::Sign));
    cursor.push(ExpressionParser(cursor).product());
}

} // namespace

Nodes parseDirectiveWords(TokenCursor& cursor, std::string_view directive) {
    const std::size_t height = cursor.height();
    if (directive == "#never" || directive == "#always")
        pushInvariantWords(cursor);
    else if (directive == "#expect" && (cursor.atWord("possible") || cursor.atWord("impossible")))
        pushPossibilityWords(cursor);
    else if (directive == "#takes")
        cursor.push(ExpressionParser(cursor).expression());
    else if (hasFormula(directive))
        pushFormulaWords(cursor, directive);
    else
        pushPlainWords(cursor, directive);
    return cursor.collect(height);
}

} // namespace plotwright::syntax
