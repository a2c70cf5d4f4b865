#pragma once

#include "core/language/check/Names.h"
#include "core/language/modules/UseLine.h"

namespace plotwright::check {

/// An item that is in force, with the stage block that it stands in.
struct PlacedItem {
    const Item* item = nullptr;
    const Item* stage = nullptr;
};

struct Macro {
    enum class State { Unchecked, BeingChecked, Sound, Faulty };
    const Item* item = nullptr;
    Nodes parameters;
    const Node* body = nullptr;
    bool isFormula = false; ///< It has a colon for its `=`, and is for laws, clues and questions only.
    State state = State::Unchecked;
};

/// A declaration of a value or a predicate. Its wordings may name anything, so they wait until all is declared.
struct Annotated {
    SymbolKind kind;
    std::size_t row;
    Nodes annotations;
    UseId use;
};

/// What the passes of one compilation share. Each pass is a function below, and they run in that order.
struct Checker {
    Checker(RuleSet& draft, SymbolIndex& symbols, syntax::Spellings::Twins twins)
        : rules(draft), index(symbols), spellings(twins, report), names(symbols, spellings, report) {}

    bool isNumeric(TypeId type) const { return type && rules.types[type].kind != Type::Kind::Constructed; }
    /// Counts terms that the text does not spell out. Throws Abandoned past the limit.
    void addTerms(std::size_t count, SourceRange cause);

    /// Whether the name, or one of its family, stands in text of that use that `#if` or `without` leaves out.
    bool isSwitchedOff(UseId use, std::string_view name) const;

    RuleSet& rules;
    SymbolIndex& index;
    Reporter report;
    syntax::Spellings spellings;
    Names names;
    syntax::Arena arena;
    std::deque<SourceFile> files; ///< Nodes are views of these, so they must stay where they are.

    std::vector<PlacedItem> items;
    Table<UseId, UseLine> useLines;
    std::set<std::pair<UseId, std::string_view>> switchedOff;
    std::vector<std::pair<SymbolKind, const Node*>> overridden;
    std::set<std::string> fixedOptions; ///< Those that a `#use` gives a value.
    bool isModuleAlone = false;         ///< The main file is a module.
    std::vector<PlacedItem> rulesAndClauses;
    std::vector<Annotated> annotated;
    std::vector<Macro> macros;
    std::vector<const Item*> contexts;
    /// The quoted constants of each `@text` type, by the canonical form of their words.
    std::map<TypeId, std::unordered_map<std::string, ConstructorId>> quotedConstants;
    std::vector<SourceRange> crimesWithNoVictim;
    ConstructorId zero;
    ConstructorId successor;
    const Item* trace = nullptr; ///< The one that counts.

    std::size_t addedTerms = 0;
    std::size_t openMacros = 0;
};

/// Parses the main file and all that it includes and uses, and fixes the options.
void gatherItems(Checker& checker, SourceFile main, const SourceLoader& loader);
void applyOverrides(Checker& checker);
void checkDeclarations(Checker& checker);
void checkArguments(Checker& checker);
void checkSharedNames(Checker& checker);
void checkMacros(Checker& checker);
void checkPresentations(Checker& checker);
void checkStageDirectives(Checker& checker);
void checkRulesAndClauses(Checker& checker);
void checkWorldDirectives(Checker& checker);
void checkContexts(Checker& checker);
void checkCasebook(Checker& checker);
void checkStoryDirectives(Checker& checker);
void checkOffers(Checker& checker);
void linkOverrides(Checker& checker);
void linkOmissions(Checker& checker);
/// Takes out of the rule set the options that are no longer anybody's to set.
void dropFixedOptions(Checker& checker);

/// Calls `check` for each such directive in force. It may throw Abandoned.
template <typename Check>
void forEachDirective(Checker& checker, std::initializer_list<std::string_view> words, Check check) {
    for (const PlacedItem& placed : checker.items) {
        const Item& item = *placed.item;
        for (const std::string_view word : words) {
            if (item.kind != Item::Kind::Directive || item.head.text != word)
                continue;
            checker.report.enter(item.use);
            attempt([&] { check(item); });
        }
    }
}

/// The same for directives of which the last holds. Those of modules come first, so that the project has the last word.
template <typename Check>
void forEachSetting(Checker& checker, std::initializer_list<std::string_view> words, Check check) {
    for (const bool ofModules : {true, false}) {
        if (ofModules && checker.useLines.empty())
            continue;
        forEachDirective(checker, words, [&](const Item& item) {
            if (static_cast<bool>(item.use) == ofModules)
                check(item);
        });
    }
}

} // namespace plotwright::check
