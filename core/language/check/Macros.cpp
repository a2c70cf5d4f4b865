#include "core/language/check/Macros.h"

#include "core/language/TextLimits.h"
#include "core/language/check/Premises.h"
#include "core/language/check/Words.h"
#include "core/language/laws/LawWords.h"
#include "core/language/syntax/Formulas.h"

#include <algorithm>

namespace plotwright::check {
namespace {

void declareMacro(Checker& checker, const Item& item) {
    Words words(checker, item);
    const Node& name = words.next(Node::Kind::Name);
    Macro macro{.item = &item};
    const bool wellFormed = attempt([&] {
        while (words.at(Node::Kind::Variable)) {
            const Node& parameter = words.next();
            if (std::ranges::find(macro.parameters, parameter.text, &Node::text) != macro.parameters.end())
                checker.report.abandon("duplicate-name", parameter.range,
                                       message("This macro already has a parameter called “%1”.", parameter.text));
            macro.parameters = item.words.subspan(1, macro.parameters.size() + 1);
            if (macro.parameters.size() > TextLimits::variables)
                words.fail();
        }
        macro.isFormula = words.accept(TokenKind::Colon);
        if (!macro.isFormula)
            words.expect(TokenKind::Equals);
        macro.body = &words.next();
        words.finish();
    });
    if (!wellFormed)
        checker.names.excuse(name.text);
    else if (checker.names.declare(SymbolKind::Macro, name, item.range, checker.macros.size()))
        checker.macros.push_back(macro);
}

/// Whether a fact of the body starts with a word such as `once`, and no predicate has that name.
bool hasLawWord(const Checker& checker, const Node& node) {
    if (node.is(Node::Kind::Product) || node.is(Node::Kind::Marked))
        return std::ranges::any_of(node.children, [&](const Node& part) { return hasLawWord(checker, part); });
    const Node& name = node.head();
    return node.is(Node::Kind::Apply) && findLawWord(name.text) && !checker.names.peek(SymbolKind::Predicate, name) &&
           !checker.names.isExcused(name.text);
}

/// Checks the body once on its own, so that a fault in it is reported there, and not at every use.
void checkMacroBody(Checker& checker, Macro& macro) {
    macro.state = Macro::State::BeingChecked;
    ++checker.openMacros;
    checker.report.enter(macro.item->use);
    Scope scope(checker, macro.item->range);
    scope.isMacroBody = true;
    attempt([&] {
        if (hasLawWord(checker, *macro.body)) {
            const Diagnostic error = syntax::macroNeedsColon(macro.item->words[macro.parameters.size() + 1].range);
            checker.report.error(error.name, error.range, {}) = error;
            return;
        }
        for (const Node& parameter : macro.parameters)
            scope.add(parameter, {}, scope.root);
        Conditions conditions;
        PremiseReader(scope).read(*macro.body, conditions);
        std::vector<TypeId>& types =
            checker.names[checker.names.symbolFor(SymbolKind::Macro, macro.item->words[0])].parameters;
        for (std::size_t index = 0; index < macro.parameters.size(); ++index)
            types.push_back(scope.slots[VariableId(index)].sort.type);
        scope.warnOfSingleUses();
    });
    --checker.openMacros;
    macro.state = scope.isSound() ? Macro::State::Sound : Macro::State::Faulty;
}

std::size_t expansionDepth(const Frame& frame) {
    return frame.caller ? expansionDepth(*frame.caller) + 1 : 0;
}

} // namespace

void checkMacros(Checker& checker) {
    forEachDirective(checker, {"#define"}, [&](const Item& item) { declareMacro(checker, item); });
    for (Macro& macro : checker.macros) {
        if (macro.state == Macro::State::Unchecked && !macro.isFormula)
            checkMacroBody(checker, macro);
    }
}

std::optional<Expansion> expandMacro(Scope& scope, TermReader& reader, const Node& use, Frame& caller) {
    Checker& checker = scope.checker;
    const Node& name = use.head();
    const SymbolEntry* const entry = name.is(Node::Kind::Name) ? checker.names.find(SymbolKind::Macro, name) : nullptr;
    if (!entry)
        return std::nullopt;
    Macro& macro = checker.macros[entry->row];
    if (std::max(checker.openMacros, expansionDepth(caller)) >= TextLimits::macroDepth)
        checker.report.abandon("limit", caller.place(use),
                               message("Macros use each other deeper than the limit of %1.", TextLimits::macroDepth));
    if (macro.isFormula && macro.state == Macro::State::Faulty) {
        checker.report.followOn();
    } else if (macro.isFormula && !scope.takesFormulas) {
        checker.report
            .error(
                "misplaced", caller.place(name),
                message(
                    "The macro “%1” holds a formula, so only laws, clues, questions and other such macros can use it.",
                    name.text))
            .notes.push_back({entry->definition, message("It is declared here.")});
    } else if (macro.parameters.size() != use.arguments().size()) {
        reportArgumentCount(scope, use, *entry, macro.parameters.size());
    } else if (macro.state == Macro::State::BeingChecked) {
        checker.report.error(
            "circular-definition", name.range,
            message("The macro “%1” ends up using itself. A bwd predicate can do that, but a macro can't.", name.text));
    } else {
        if (macro.state == Macro::State::Unchecked)
            checkMacroBody(checker, macro);
        if (macro.state == Macro::State::Sound)
            return Expansion{macro.body, {&caller, macro.parameters, use.arguments(), caller.place(use)}};
        checker.report.followOn();
    }
    reader.skim(use, caller);
    return Expansion();
}

} // namespace plotwright::check
