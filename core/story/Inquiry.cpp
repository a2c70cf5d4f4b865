#include "core/story/Inquiry.h"

#include "core/engine/Query.h"
#include "core/language/Compiler.h"
#include "core/language/Lexer.h"
#include "core/language/Traversal.h"
#include "core/story/history/Counterparts.h"

#include <algorithm>
#include <set>

namespace plotwright {
namespace {

// Quoted words are numbered as they are first met, so the inquiry's compilation may number them otherwise than the
// story's did. These two give false if the story's rules lack a word.

bool renumber(Term& term, const Counterparts& counterparts) {
    if (term.kind == Term::Kind::Ground) {
        term.value = counterparts.value(term.value);
        return static_cast<bool>(term.value);
    }
    return std::ranges::all_of(term.arguments, [&](Term& argument) { return renumber(argument, counterparts); });
}

bool renumber(Condition& condition, const Counterparts& counterparts) {
    const auto renumberOne = [&](auto& part) { return renumber(part, counterparts); };
    return std::visit(
        [&](auto& test) {
            if constexpr (requires { test.atom; })
                return std::ranges::all_of(test.atom.arguments, renumberOne);
            else if constexpr (requires { test.group; })
                return std::ranges::all_of(test.group, renumberOne);
            else if constexpr (requires { test.left; })
                return renumberOne(test.left) && renumberOne(test.right);
            else
                return true;
        },
        condition.test);
}

/// A macro's own variables are not written in the text.
std::vector<VariableId> variablesWritten(const Inquiry& inquiry, const Sources& sources, std::size_t textStart) {
    std::set<VariableId> written;
    for (const Condition& condition : inquiry.conditions) {
        if (std::holds_alternative<Absence>(condition.test))
            continue;
        forEachVariable(condition, [&](VariableId id) {
            const Variable& variable = inquiry.variables[id];
            if (variable.name != "_" && variable.range.file == FileId(0) && variable.range.begin >= textStart &&
                textOf(sources, variable.range) == variable.name)
                written.insert(id);
        });
    }
    return {written.begin(), written.end()};
}

} // namespace

Result<Inquiry> Inquiry::read(const RuleSet& rules, const std::string& text) {
    const std::vector<Token> tokens = tokenize(text);
    if (tokens.empty() || std::ranges::find(tokens, TokenKind::Period, &Token::kind) != tokens.end())
        return message("Write conditions as in a rule, with * between them and no period.");

    SourceFile main = rules.sources[FileId(0)];
    const std::size_t ownLength = main.text.size();
    main.text += "\n#allow private-name. #never \"\" : " + text + "\n.";
    const Compilation compilation = compile(std::move(main), loaderFor(rules.sources), rules.compileOptions);
    if (!compilation.rules)
        return std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity)->message;

    const RuleSet& longer = *compilation.rules;
    const auto added = std::ranges::find_if(longer.invariants, [&](const Invariant& invariant) {
        return invariant.range.file == FileId(0) && invariant.range.begin >= ownLength;
    });
    const Message foreign = message("Only the names and words that the rules have can be used here.");
    if (added == longer.invariants.end())
        return foreign;
    Inquiry inquiry{added->variables, added->scope};
    inquiry.conditions.insert(inquiry.conditions.end(), added->counted.begin(), added->counted.end());
    const Counterparts counterparts(longer, rules);
    if (!std::ranges::all_of(inquiry.conditions, [&](Condition& part) { return renumber(part, counterparts); }))
        return foreign;
    inquiry.asked = variablesWritten(inquiry, compilation.sources, ownLength);
    return inquiry;
}

std::vector<std::vector<Value>> Inquiry::answers(const RuleSet& rules, const Facts& facts, Bindings known) const {
    known.resize(variables.size());
    std::set<std::vector<Value>> distinct;
    for (const Bindings& solution : solutions(rules, facts, conditions, std::move(known))) {
        std::vector<Value> values;
        values.reserve(asked.size());
        for (const VariableId variable : asked)
            values.push_back(solution[variable.index()]);
        distinct.insert(std::move(values));
    }
    return {distinct.begin(), distinct.end()};
}

} // namespace plotwright
