#pragma once

#include "core/language/Lexer.h"
#include "core/language/symbols/SymbolIndex.h"

#include <unordered_map>

namespace plotwright {

/// The half-written item around an offset, read from its tokens alone, since it seldom parses.
class Draft {
public:
    /// The words that stand side by side before a token, as a head and its arguments do.
    struct Run {
        std::vector<std::size_t> words;    ///< The first token of each.
        std::optional<std::size_t> opener; ///< The token before them.
    };

    /// The argument that a token is.
    struct Place {
        const SymbolEntry* head = nullptr;
        std::size_t headToken = 0;
        std::size_t argument = 0;

        TypeId type() const {
            return head && argument < head->parameters.size() ? head->parameters[argument] : TypeId();
        }
    };

    Draft(const SymbolIndex& index, std::string_view text, std::uint32_t offset);

    std::size_t size() const { return m_tokens.size(); }
    const Token& operator[](std::size_t at) const { return m_tokens[at]; }
    std::string_view word(std::size_t at) const { return at < size() ? m_tokens[at].in(m_text) : ""; }
    bool is(std::optional<std::size_t> at, TokenKind kind) const {
        return at && *at < size() && m_tokens[*at].kind == kind;
    }

    /// The token that is being written, or else the first after the offset.
    std::size_t cursor() const { return m_cursor; }
    bool isWritingToken() const { return m_cursor < size() && m_tokens[m_cursor].begin < m_offset; }
    bool isInComment() const { return m_inComment; }
    /// The first use of the module that the text is, if it is one.
    UseId use() const { return m_use; }
    bool isDeclaration() const;
    /// Whether the item is a law, a clue, a question, or a macro for them.
    bool hasFormula() const;

    Run runBefore(std::size_t at) const;
    Place placeOf(std::size_t at) const;
    /// The item's other variables, each with its type if a fact shows it.
    std::map<std::string_view, TypeId> variables() const;

private:
    bool startsConditions(std::size_t at) const;
    const SymbolEntry* find(NameSpace space, std::string_view name) const;

    std::string_view m_text;
    std::uint32_t m_offset;
    std::vector<Token> m_tokens;
    std::size_t m_cursor = 0;
    bool m_inComment = false;
    UseId m_use;
    std::unordered_multimap<std::string_view, const SymbolEntry*> m_declared;
};

} // namespace plotwright
