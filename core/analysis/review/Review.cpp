#include "core/analysis/review/Review.h"

#include "core/analysis/batch/Expectations.h"
#include "core/analysis/review/Warnings.h"
#include "core/language/LargeStack.h"
#include "core/language/Lexer.h"
#include "core/language/modules/Blame.h"
#include "core/mystery/Roles.h"
#include "core/player/PlayerCheck.h"

#include <algorithm>

namespace plotwright::analysis {
namespace {

bool isNarrated(const Outcome& outcome) {
    return outcome.presentation.wordings.contains("say");
}

/// Set-up, transitions and rules in which nobody acts are bookkeeping, and may stay silent.
void warnOfMissingText(const RuleSet& rules, Diagnostics& warnings) {
    if (std::ranges::none_of(rules.rules,
                             [](const Rule& rule) { return std::ranges::any_of(rule.outcomes, isNarrated); }))
        return;
    for (const Rule& rule : rules.rules) {
        if (rules.stages[rule.stage].setup || (!rule.actor && (rules.personType || rule.timing != Timing::Turn)))
            continue;
        for (const Outcome& outcome : rule.outcomes) {
            if (isNarrated(outcome))
                continue;
            const SourceRange end{outcome.range.file, outcome.range.end, outcome.range.end};
            const std::string opening = rule.actor ? "{" + rule.variables[rule.actor].name + "} " : "";
            warnings.push_back(
                {Severity::Warning,
                 "no-text",
                 rule.outcomes.size() == 1 ? rule.nameRange : outcome.range,
                 message("This outcome of “%1” has no @say, so the story has no sentence for it.", rule.name),
                 {},
                 {{message("Add “%1”", "@say"), {{end, " @say \"" + opening + "...\""}}}}});
        }
    }
}

/// Namesakes in one file are usual in Ceptre. In two files, their author is unlikely to know of both.
void warnOfNamesakes(const RuleSet& rules, Diagnostics& warnings) {
    std::map<std::string_view, SourceRange> firstUses;
    for (const Rule& rule : rules.rules) {
        if (!rule.nameRange.file)
            continue;
        const SourceRange first = firstUses.try_emplace(rule.name, rule.nameRange).first->second;
        if (first.file != rule.nameRange.file)
            warnings.push_back(
                {Severity::Warning,
                 "same-name",
                 rule.nameRange,
                 message("Another file has a rule called “%1”, so patterns, expectations and breakpoints "
                         "take in both. Give this one a name of its own.",
                         rule.name),
                 {{first, message("The other is here.")}},
                 {}});
    }
}

void visitConditions(const Conditions& conditions, const std::function<void(const Condition&)>& visit) {
    for (const Condition& condition : conditions) {
        visit(condition);
        if (const auto* const absence = std::get_if<Absence>(&condition.test))
            visitConditions(absence->group, visit);
    }
}

} // namespace

void forEachQuery(const RuleSet& rules, const std::function<void(const Query&)>& visit) {
    for (const NeedWeight& weight : rules.needWeights)
        visit(weight.query);
    for (const Possibility& possibility : rules.possibilities)
        visit(possibility.goal);
    for (const CastDraw& draw : rules.castDraws) {
        if (draw.only)
            visit(*draw.only);
    }
    for (const Stage& stage : rules.stages) {
        for (const AgentChoice& choice : stage.agents) {
            if (choice.only)
                visit(*choice.only);
        }
    }
}

void forEachCondition(const RuleSet& rules, const std::function<void(const Condition&)>& visit) {
    for (const Rule& rule : rules.rules)
        visitConditions(rule.premises, visit);
    for (const Predicate& predicate : rules.predicates) {
        for (const Clause& clause : predicate.clauses)
            visitConditions(clause.body, visit);
    }
    for (const Invariant& invariant : rules.invariants) {
        visitConditions(invariant.scope, visit);
        visitConditions(invariant.counted, visit);
    }
    forEachQuery(rules, [&](const Query& query) { visitConditions(query.conditions, visit); });
}

SourceRange nameWithin(const RuleSet& rules, SourceRange declaration, std::string_view name) {
    const std::string_view text = textOf(rules.sources, declaration);
    for (const Token& token : tokenize(text)) {
        // A module writes `heard` for what its user calls `kitchen/heard`.
        if (token.in(text) == name ||
            (token.kind == TokenKind::Name && name.ends_with('/' + std::string(token.in(text)))))
            return {declaration.file, declaration.begin + token.begin, declaration.begin + token.end};
    }
    return declaration;
}

namespace {

Diagnostics findWarnings(const RuleSet& rules, const std::stop_token& stop) {
    Diagnostics warnings = mystery::checkRoles(rules);
    std::ranges::move(player::checkPlayer(rules), std::back_inserter(warnings));
    std::ranges::move(checkExpectations(rules), std::back_inserter(warnings));
    for (const auto warn : {warnOfCasebook, warnOfDeadEnds, warnOfFactUse, warnOfForms, warnOfGoals, warnOfMissingText,
                            warnOfNamesakes, warnOfPhraseUse, warnOfBlanks, warnOfStart}) {
        if (stop.stop_requested())
            return {};
        warn(rules, warnings);
    }
    dropAllowed(warnings, rules);
    std::ranges::stable_sort(warnings, {}, &Diagnostic::range);
    return warnings;
}

} // namespace

Diagnostics review(const RuleSet& rules, const std::stop_token& stop) {
    Diagnostics warnings;
    runOnLargeStack([&] { warnings = findWarnings(rules, stop); });
    return warnings;
}

void addReview(Compilation& compilation, const std::stop_token& stop) {
    if (!compilation.rules || stop.stop_requested())
        return;
    Diagnostics warnings = review(*compilation.rules, stop);
    moveOutOfLibrary(warnings, *compilation.symbols);
    std::ranges::move(warnings, std::back_inserter(compilation.diagnostics));
}

Compilation check(SourceFile main, const SourceLoader& loader, const CompileOptions& options,
                  const std::stop_token& stop) {
    Compilation compilation = compile(std::move(main), loader, options, stop);
    addReview(compilation, stop);
    return compilation;
}

} // namespace plotwright::analysis
