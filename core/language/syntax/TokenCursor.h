#pragma once

#include "core/language/Reporter.h"
#include "core/language/syntax/Spellings.h"
#include "core/language/syntax/Syntax.h"

namespace plotwright::syntax {

/// Thrown at the first token that makes no sense. Whoever catches it decides what to report.
struct SyntaxError {
    Diagnostic diagnostic;
};

/// A place among a file's tokens, and the making of nodes from them.
class TokenCursor {
public:
    /// What `kind` gives past the last token. It is free for that, since the cursor leaves comments out.
    static constexpr TokenKind end = TokenKind::Comment;

    /// Reports typographic tokens, and reads them as their plain twins.
    TokenCursor(FileId file, UseId use, std::string_view text, Arena& arena, Spellings& spellings, Reporter& reporter);

    TokenKind kind(std::size_t ahead = 0) const { return m_at + ahead < m_stop ? m_tokens[m_at + ahead].kind : end; }
    bool at(TokenKind wanted) const { return kind() == wanted; }
    bool atWord(std::string_view word) const { return kind() != end && spelling(m_at) == word; }
    /// At a name or a variable, or at a keyword that is free to be a name.
    bool atName() const;
    bool accept(TokenKind wanted);
    bool acceptWord(std::string_view word);
    /// Passes the token that closes the one at `opener`.
    void close(TokenKind closer, std::size_t opener);

    UseId use() const { return m_use; }
    std::size_t position() const { return m_at; }
    std::size_t size() const { return m_tokens.size(); }
    /// Goes to a token, and hides those from `stop` on.
    void seek(std::size_t position, std::size_t stop);
    void advance() { ++m_at; }
    void moveTo(std::size_t position) { m_at = position; }

    TokenKind kindAt(std::size_t position) const { return position < size() ? m_tokens[position].kind : end; }
    std::string_view spelling(std::size_t position) const;
    SourceRange rangeAt(std::size_t position) const;
    /// From that token to the last one passed.
    SourceRange rangeFrom(std::size_t position) const;
    bool startsLine(std::size_t position) const;

    /// Passes the current token, and gives it as a node.
    Node leaf(Node::Kind kind);
    Node branch(Node::Kind kind, std::size_t start, std::initializer_list<Node> children, TokenKind sign = {});

    /// Lists are built on a stack: note its height, push the children, then collect them.
    std::size_t height() const { return m_stack.size(); }
    void push(const Node& node) { m_stack.push_back(node); }
    Nodes collect(std::size_t height);
    Node collect(Node::Kind kind, std::size_t start, std::size_t height);

    /// Counts a level of nesting, up to the limit.
    void descend() { checkDepth(++m_depth); }
    void ascend() { --m_depth; }
    void checkDepth(std::size_t depth) const;

    [[noreturn]] void fail(Message expectation) const;

private:
    FileId m_file;
    UseId m_use;
    std::string_view m_text;
    Arena& m_arena;
    Spellings& m_spellings;
    std::vector<Token> m_tokens;
    std::vector<Node> m_stack;
    std::size_t m_at = 0;
    std::size_t m_stop = 0;
    std::size_t m_depth = 0;
};

} // namespace plotwright::syntax
