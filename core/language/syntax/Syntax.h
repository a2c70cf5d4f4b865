#pragma once

#include "core/language/Lexer.h"
#include "core/language/Source.h"
#include "core/language/modules/UseId.h"

#include <memory>
#include <memory_resource>
#include <span>

namespace plotwright::syntax {

/// Holds the nodes of a compilation. Their words are views of the source text or of this.
using Arena = std::pmr::monotonic_buffer_resource;

/// As in Ceptre, one grammar of expressions serves declarations, rules and clauses. The checker tells them apart.
struct Node {
    enum class Kind : std::uint8_t {
        Name,
        Variable,
        Wildcard,
        Number,
        Text,
        Sign,       ///< Punctuation among the words of a directive or an annotation.
        Nothing,    ///< `()`, or a side of a rule that is left out.
        Apply,      ///< The head, then its arguments.
        Stage,      ///< `stage NAME`
        Braces,     ///< `{a, b}`
        Marked,     ///< `!x`, `$x` or `~x`, by `sign`.
        Prefixed,   ///< A count, chance or `[each ...]`, then what it stands before.
        Binary,     ///< Arithmetic, a comparison or a range, by `sign`. For `mod`, `min` and `max`, by `text`.
        Negative,   ///< `-x`
        Bracket,    ///< `[x]`
        Each,       ///< `[each A B]`, with the text "pair" if it says so.
        Else,       ///< `[else]`
        Typed,      ///< `[A : person]`
        Tunable,    ///< The value, the lowest and the highest.
        Product,    ///< `a * b * c`
        Outcomes,   ///< `a | b`
        Annotation, ///< `@text`, with its words as children.
        Annotated,  ///< The subject, then its annotations.
        Rule,       ///< The premises and the conclusions, whichever way they were written.
        Implies,    ///< `a -> b -> head`
        ImpliedBy,  ///< `head <- a <- b`
        Labelled,   ///< `a : b`
        Sequence,   ///< The words and signs between two connectives of a formula: `in T ~at A R`
        Group,      ///< A formula in parentheses.
    };
    using Children = std::span<const Node>;

    Kind kind = Kind::Nothing;
    TokenKind sign = TokenKind::Unknown;
    SourceRange range;
    std::string_view text;
    Children children;
    UseId use; ///< Of a word: whose names it speaks of.

    const Node& operator[](std::size_t child) const { return children[child]; }
    bool is(Kind other) const { return kind == other; }
    bool is(Kind other, TokenKind otherSign) const { return kind == other && sign == otherSign; }
    bool isWord(std::string_view word) const { return kind == Kind::Name && text == word; }

    // Each of these also takes a node that lacks the wrapping.
    const Node& head() const { return is(Kind::Apply) ? children[0] : *this; }
    Children arguments() const { return is(Kind::Apply) ? children.subspan(1) : Children(); }
    const Node& subject() const { return is(Kind::Annotated) ? children[0] : *this; }
    Children annotations() const { return is(Kind::Annotated) ? children.subspan(1) : Children(); }
    const Node& unbracketed() const { return is(Kind::Bracket) ? children[0] : *this; }
    Children listed(Kind list) const { return is(list) ? children : Children(this, 1); }
};

using Nodes = Node::Children;

struct Item {
    enum class Kind : std::uint8_t {
        Statement,   ///< A declaration, rule or clause, which is `head`.
        Stage,       ///< `head` is its name, `words` its annotations and `items` its rules.
        Context,     ///< `head` is its name, and `words` its facts.
        Directive,   ///< `head` is `#word`.
        Conditional, ///< `#if words { items } #else { otherwise }`
        Broken,      ///< Text with a syntax error. `words` are the names that it may have meant to declare.
    };
    Kind kind = Kind::Broken;
    SourceRange range;
    Node head;
    Nodes words;
    std::span<const Item> items;
    std::span<const Item> otherwise;
    UseId use;
};

using Items = std::span<const Item>;

template <typename Element>
std::span<const Element> keep(Arena& arena, std::span<const Element> elements) {
    auto* const kept = std::pmr::polymorphic_allocator<Element>(&arena).allocate(elements.size());
    std::uninitialized_copy(elements.begin(), elements.end(), kept);
    return {kept, elements.size()};
}

} // namespace plotwright::syntax
