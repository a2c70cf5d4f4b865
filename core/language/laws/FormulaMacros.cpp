#include "core/language/laws/FormulaMacros.h"

#include "core/language/TextLimits.h"
#include "core/language/laws/FormulaReader.h"

#include <algorithm>

namespace plotwright::check {
namespace {

void checkFormulaMacro(Checker& checker, Signature& signature, Macro& macro) {
    macro.state = Macro::State::BeingChecked;
    ++checker.openMacros;
    checker.report.enter(macro.item->use);
    Scope scope(checker, macro.item->range);
    Unknowns unknowns(scope, signature);
    attempt([&] {
        for (const Node& parameter : macro.parameters)
            scope.add(parameter, {}, scope.root);
        FormulaReader(scope, signature, unknowns).read(*macro.body);
        const SymbolId symbol = checker.names.symbolFor(SymbolKind::Macro, macro.item->words[0]);
        for (const VariableId variable : scope.slots.ids()) {
            const Slot& slot = scope.slots[variable];
            if (variable.index() < macro.parameters.size())
                checker.names[symbol].parameters.push_back(slot.sort.type);
            else if (slot.visible && scope.isSound())
                checker.report.error(
                    "unbound-variable", slot.range,
                    message("“%1” has no value here. Make it a parameter of the macro, or bind it with "
                            "a word such as “some”.",
                            slot.name));
        }
    });
    --checker.openMacros;
    macro.state = scope.isSound() ? Macro::State::Sound : Macro::State::Faulty;
}

} // namespace

void checkIfFormulaMacro(Checker& checker, Signature& signature, const Node& name) {
    const SymbolEntry* const entry = checker.names.peek(SymbolKind::Macro, name);
    if (!entry || entry->kind != SymbolKind::Macro || checker.openMacros >= TextLimits::macroDepth)
        return;
    if (Macro& macro = checker.macros[entry->row]; macro.isFormula && macro.state == Macro::State::Unchecked)
        checkFormulaMacro(checker, signature, macro);
}

void checkFormulaMacros(Checker& checker) {
    if (std::ranges::none_of(checker.macros, &Macro::isFormula))
        return;
    Signature scratch(checker);
    for (const Macro& macro : checker.macros)
        checkIfFormulaMacro(checker, scratch, macro.item->words[0]);
    checker.rules.casebook = {};
}

} // namespace plotwright::check
