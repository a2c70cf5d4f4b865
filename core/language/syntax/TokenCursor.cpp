#include "core/language/syntax/TokenCursor.h"

#include "core/language/TextLimits.h"
#include "core/language/Unicode.h"
#include "core/language/wording/Escapes.h"

namespace plotwright::syntax {
namespace {

bool isClosedText(std::string_view token) {
    for (std::size_t at = 1; at < token.size(); ++at) {
        if (token[at] == '"')
            return true;
        if (token[at] == '\\')
            ++at;
    }
    return false;
}

void reportTypographic(const Token& token, FileId file, std::string_view text, Reporter& reporter) {
    const SourceRange range{file, token.begin, token.end};
    const std::string plain = plainSpelling(token, text);
    Diagnostic& error = reporter.error(
        "typographic-character", range,
        token.kind == TokenKind::Text
            ? message("These are a word processor's curly quotes. Text needs straight ones: \"like this\".")
            : message("“%1” has a word processor's punctuation in it. It should be “%2”.", token.in(text), plain));
    addFix(error, message("Use plain punctuation"), range, plain);
}

} // namespace

TokenCursor::TokenCursor(FileId file, UseId use, std::string_view text, Arena& arena, Spellings& spellings,
                         Reporter& reporter)
    : m_file(file), m_use(use), m_text(text), m_arena(arena), m_spellings(spellings), m_tokens(tokenize(text)) {
    std::erase_if(m_tokens, [](const Token& token) { return token.kind == TokenKind::Comment; });
    m_stop = m_tokens.size();
    for (const Token& token : m_tokens) {
        if (token.typographic)
            reportTypographic(token, file, text, reporter);
        if (token.kind == TokenKind::Text)
            warnOfUnknownEscapes(token.in(text), {file, token.begin, token.end}, reporter);
    }
}

bool TokenCursor::atName() const {
    return at(TokenKind::Name) || at(TokenKind::Variable) ||
           (at(TokenKind::Keyword) && !atWord("stage") && !atWord("context"));
}

bool TokenCursor::accept(TokenKind wanted) {
    const bool found = at(wanted);
    m_at += found ? 1 : 0;
    return found;
}

bool TokenCursor::acceptWord(std::string_view word) {
    return atWord(word) && accept(kind());
}

void TokenCursor::close(TokenKind closer, std::size_t opener) {
    if (accept(closer))
        return;
    const char* const missing = closer == TokenKind::CloseParenthesis ? ")"
                                : closer == TokenKind::CloseBrace     ? "}"
                                                                      : "]";
    if (at(TokenKind::Unknown))
        fail({});
    Diagnostic error{Severity::Error, "unclosed-bracket", rangeAt(opener),
                     message("This “%1” has no “%2” where one should be, after “%3”.", spelling(opener), missing,
                             spelling(m_at - 1))};
    addFix(error, message("Add “%1”", missing), endOf(rangeAt(m_at - 1)), missing);
    throw SyntaxError{std::move(error)};
}

void TokenCursor::seek(std::size_t position, std::size_t stop) {
    m_at = position;
    m_stop = stop;
    m_depth = 0;
    m_stack.clear();
}

std::string_view TokenCursor::spelling(std::size_t position) const {
    const Token& token = m_tokens[position];
    if (!token.typographic)
        return token.in(m_text);
    const std::span<const char> plain = keep<char>(m_arena, plainSpelling(token, m_text));
    return {plain.data(), plain.size()};
}

SourceRange TokenCursor::rangeAt(std::size_t position) const {
    return {m_file, m_tokens[position].begin, m_tokens[position].end};
}

SourceRange TokenCursor::rangeFrom(std::size_t position) const {
    if (position >= m_at)
        return m_at == 0 ? SourceRange{m_file} : endOf(rangeAt(m_at - 1));
    return {m_file, m_tokens[position].begin, m_tokens[m_at - 1].end};
}

bool TokenCursor::startsLine(std::size_t position) const {
    if (position == 0 || position >= size())
        return true;
    const std::uint32_t gap = m_tokens[position - 1].end;
    return m_text.substr(gap, m_tokens[position].begin - gap).find_first_of("\r\n") != std::string_view::npos;
}

Node TokenCursor::leaf(Node::Kind nodeKind) {
    Node node{nodeKind, kind(), rangeAt(m_at), spelling(m_at), {}, m_use};
    if (nodeKind != Node::Kind::Text)
        node.text = m_spellings.read(node.text, node.range);
    if (nodeKind == Node::Kind::Text && !isClosedText(node.text)) {
        throw SyntaxError{{Severity::Error, "unclosed-text", node.range,
                           message("This text has no closing quote. A text must end on the line where it starts.")}};
    }
    advance();
    return node;
}

Node TokenCursor::branch(Node::Kind nodeKind, std::size_t start, std::initializer_list<Node> children, TokenKind sign) {
    return {nodeKind, sign, rangeFrom(start), {}, keep<Node>(m_arena, children)};
}

Nodes TokenCursor::collect(std::size_t height) {
    const Nodes nodes = keep(m_arena, Nodes(m_stack).subspan(height));
    m_stack.resize(height);
    return nodes;
}

Node TokenCursor::collect(Node::Kind nodeKind, std::size_t start, std::size_t height) {
    return {nodeKind, {}, rangeFrom(start), {}, collect(height)};
}

void TokenCursor::checkDepth(std::size_t depth) const {
    if (depth > TextLimits::nesting) {
        throw SyntaxError{{Severity::Error, "limit", rangeAt(m_at - 1),
                           message("This is nested deeper than the limit of %1 levels.", TextLimits::nesting)}};
    }
}

void TokenCursor::fail(Message expectation) const {
    if (at(TokenKind::Unknown)) {
        const std::string_view character = spelling(m_at);
        const auto lead = static_cast<unsigned char>(character[0]);
        const bool printable = character.size() > 1 || (lead > ' ' && lead < 0x7F);
        Diagnostic error{Severity::Error, "unknown-character", rangeAt(m_at),
                         printable ? message("“%1” has no meaning outside quotes and comments.", character)
                                   : message("This is a control character, or the file is not UTF-8 text.")};
        if (const CodePoint found = codePointAt(character, 0); found.isInvisible())
            error.message = message("There is an invisible character here (%1).", found.number());
        addFix(error, message("Remove it"), error.range, "");
        throw SyntaxError{std::move(error)};
    }
    throw SyntaxError{{Severity::Error, "syntax", rangeAt(std::min(m_at, size() - 1)), std::move(expectation)}};
}

} // namespace plotwright::syntax
