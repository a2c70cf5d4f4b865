#pragma once

#include "core/language/Reporter.h"
#include "core/language/symbols/SymbolIndex.h"
#include "core/language/syntax/Spellings.h"
#include "core/language/syntax/Syntax.h"

#include <array>
#include <deque>
#include <unordered_map>
#include <unordered_set>

namespace plotwright::check {

using syntax::Item;
using syntax::Node;
using syntax::Nodes;

Message nounFor(SymbolKind kind);

/// A module's name for something of its user's, in one use.
struct Parameter {
    SymbolKind kind = SymbolKind::Type;
    const Node* name = nullptr;
    const Item* item = nullptr; ///< `#takes` or `#needs`
    Node argument;
    bool isImplied = false; ///< `with` leaves it out, so its argument is its namesake.
    bool isFaulty = false;
    SymbolId symbol;

    /// A `bwd` parameter takes a stored predicate too, whose facts it then keeps.
    bool isOnlyTested() const { return kind == SymbolKind::Predicate && item->words[0][1].subject().isWord("bwd"); }
};

/// Declares and looks up names, reports those that clash or are missing, and records each mention for editors.
class Names {
public:
    Names(SymbolIndex& index, const syntax::Spellings& spellings, Reporter& reporter)
        : m_index(index), m_spellings(spellings), m_reporter(reporter) {}

    /// Null, and reported, if the name is taken. The name's text must outlive this object.
    SymbolEntry* declare(SymbolKind kind, const Node& name, SourceRange extent, std::size_t row);
    /// For names that may be declared many times over, such as those of rules.
    void declareAgain(SymbolKind kind, const Node& name, SourceRange extent);
    /// Null, and reported, if the module has one of that name already.
    Parameter* declareParameter(Parameter parameter);
    /// For variables and files, which are not looked up here.
    SymbolId addLocal(SymbolEntry entry);
    void mention(SymbolId symbol, SourceRange range) { m_index.occurrences.push_back({range, symbol}); }

    /// What an editor takes a declared name for: a parameter is a symbol apart from its argument.
    SymbolId symbolFor(SymbolKind kind, const Node& name) const;
    SymbolEntry& operator[](SymbolId symbol) { return m_index.symbols[symbol]; }

    /// Outer uses come first.
    std::deque<Parameter>& parameters() { return m_parameters; }
    const Parameter* parameterCalled(SymbolKind kind, const Node& name) const;
    const Parameter* parameterIn(UseId use, SymbolKind kind, std::string_view name) const;
    bool isOnlyTested(const Node& predicate) const;
    /// What the rule set calls the thing that this name would mean, whether or not it is declared.
    std::string fullName(SymbolKind kind, const Node& name) const;
    /// Lets the text in this range name what modules keep to themselves.
    void allowPrivateNames(SourceRange range) { m_mayPry.push_back(range); }

    // The entries that these give last until the next symbol is added.

    /// What has this name in the space of that kind, whatever its own kind. Null if nothing has.
    const SymbolEntry* peek(SymbolKind kind, const Node& name) const;
    /// The same by its full name, private or not.
    const SymbolEntry* peek(SymbolKind kind, std::string_view name) const;
    /// Records the mention if there is such a thing of this kind.
    const SymbolEntry* find(SymbolKind kind, const Node& name);
    /// Like `find`, but reports a failure. A suggestion comes from the constructors of `type`, if that is given.
    const SymbolEntry* use(SymbolKind kind, const Node& name, TypeId type = {});

    /// Like `use`, but throws Abandoned.
    template <typename Key>
    Key require(SymbolKind kind, const Node& name) {
        const SymbolEntry* const entry = use(kind, name);
        if (!entry)
            throw Abandoned();
        return Key(entry->row);
    }

    /// A name whose declaration was faulty is not reported again where it is used.
    void excuse(std::string_view name);
    /// A whole file is missing, which may have declared anything.
    void excuseAll() { m_excusesAll = true; }
    bool isExcused(std::string_view name) const;

    /// A `.cep` file keeps Ceptre's rules about what must come before what.
    void markAsCeptre(FileId file) { m_ceptreFiles.push_back(file); }
    /// True if both are in one `.cep` file, and `first` does not come first.
    bool breaksCeptreOrder(SourceRange first, SourceRange second) const;

private:
    using Space = std::unordered_map<std::string_view, SymbolId>;

    Space& space(SymbolKind kind) { return m_spaces[static_cast<std::size_t>(spaceOf(kind))]; }
    SymbolId idOf(const SymbolEntry& entry) const { return SymbolId(&entry - &m_index.symbols[SymbolId(0)]); }
    /// The name itself, or for a parameter the name that the outermost user gave it. Null if that was refused.
    const Node* argumentFor(SymbolKind kind, const Node& name) const;
    void reportDuplicate(const SymbolEntry& first, const Node& name);
    void reportMissing(SymbolKind kind, const Node& name, TypeId type);
    Diagnostic* reportNameInModule(SymbolKind kind, const Node& name);
    SymbolIndex& m_index;
    const syntax::Spellings& m_spellings;
    Reporter& m_reporter;
    std::array<Space, static_cast<std::size_t>(NameSpace::Local)> m_spaces;
    std::deque<std::string> m_fullNames; ///< The spaces hold views of these.
    std::deque<Parameter> m_parameters;
    std::map<std::tuple<UseId, NameSpace, std::string_view>, const Parameter*> m_parametersByName;
    std::vector<SourceRange> m_mayPry;
    std::unordered_set<std::string_view> m_excused;
    /// The file is that of the module, if any, in which the name is missed.
    std::map<std::tuple<SymbolKind, FileId, std::string_view>, Diagnostic*> m_missing;
    std::vector<FileId> m_ceptreFiles;
    bool m_excusesAll = false;
};

} // namespace plotwright::check
