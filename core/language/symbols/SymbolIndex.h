#pragma once

#include "core/language/Symbols.h"
#include "core/language/modules/Uses.h"

namespace plotwright {

/// Names of different kinds clash only if they share a space.
enum class NameSpace { Terms, Facts, Stages, Rules, Outcomes, Needs, Options, Patterns, Laws, Clues, Questions, Local };

constexpr NameSpace spaceOf(SymbolKind kind) {
    switch (kind) {
    case SymbolKind::Type:
    case SymbolKind::Constructor:
        return NameSpace::Terms;
    case SymbolKind::Predicate:
    case SymbolKind::Context:
    case SymbolKind::Macro:
        return NameSpace::Facts;
    case SymbolKind::Stage:
        return NameSpace::Stages;
    case SymbolKind::Rule:
        return NameSpace::Rules;
    case SymbolKind::Outcome:
        return NameSpace::Outcomes;
    case SymbolKind::Need:
        return NameSpace::Needs;
    case SymbolKind::Option:
        return NameSpace::Options;
    case SymbolKind::Pattern:
        return NameSpace::Patterns;
    case SymbolKind::Law:
        return NameSpace::Laws;
    case SymbolKind::Clue:
        return NameSpace::Clues;
    case SymbolKind::Question:
        return NameSpace::Questions;
    default:
        return NameSpace::Local;
    }
}

/// Needs and the names of outcomes are the same in every module.
constexpr bool isShared(SymbolKind kind) {
    return kind == SymbolKind::Need || kind == SymbolKind::Outcome;
}

/// Rules, laws and options show in stories and settings, so a module's user can name them even if they are not offered.
constexpr bool canBePrivate(SymbolKind kind) {
    return spaceOf(kind) == NameSpace::Terms || spaceOf(kind) == NameSpace::Facts || kind == SymbolKind::Stage;
}

struct SymbolEntry {
    SymbolKind kind = SymbolKind::Type;
    std::string name;
    SourceRange definition;
    SourceRange extent;             ///< For a variable, the item that it lives in.
    std::size_t row = 0;            ///< In the table of its kind.
    TypeId type;                    ///< Of a constructor or a variable.
    std::vector<TypeId> parameters; ///< A macro's may be none.
    bool isRound = false;           ///< Of a variable in a law, a clue or a question.
    UseId use;                      ///< That declares it.
    std::size_t prefixSize = 0;     ///< How much of its name comes from the uses, as in `kitchen/heard`.
    bool isParameter = false;       ///< It is a module's own name for something of its user's.

    /// As its declaration writes it.
    std::string_view ownName() const { return std::string_view(name).substr(prefixSize); }
};

/// What the checker learnt about names, for editors.
struct SymbolIndex {
    /// A place where a symbol is declared. Stages and rules may have several.
    struct Heading {
        SymbolId symbol;
        SourceRange name;
        SourceRange extent;
    };

    /// A parameter that `with` leaves out, and the namesake that it therefore stands for.
    struct ImpliedArgument {
        SymbolId parameter;
        SymbolId argument;
    };

    /// How the text of a use writes the symbol. Nothing if it can't name it.
    std::optional<std::string_view> nameIn(UseId viewer, const SymbolEntry& symbol) const;
    /// The first in which the file was read.
    UseId useOf(FileId file) const;
    bool isInLibrary(SourceRange range) const;

    SharedRuleSet draft; ///< As far as the checker got. Only its declarations can be trusted.
    Table<SymbolId, SymbolEntry> symbols;
    std::vector<Occurrence> occurrences; ///< In order, with no two at one place.
    std::vector<Heading> headings;
    std::vector<SourceRange> skipped;  ///< The branches of `#if` that are not in force, and what `without` leaves out.
    std::vector<SourceRange> families; ///< The names by which directives refer to rules.
    /// Variables of two clues that must agree because they have the same name.
    std::vector<std::pair<SymbolId, SymbolId>> twins;
    Uses uses;
    Table<FileId, UseId> firstUses;
    std::vector<ImpliedArgument> implied;
};

} // namespace plotwright
