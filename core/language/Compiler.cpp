#include "core/language/Compiler.h"

#include "core/language/check/Checker.h"

#include <algorithm>

namespace plotwright {
namespace {

void orderForEditors(SymbolIndex& index) {
    std::ranges::stable_sort(index.occurrences, {}, &Occurrence::range);
    const auto repeats = std::ranges::unique(index.occurrences, {}, &Occurrence::range);
    index.occurrences.erase(repeats.begin(), repeats.end());
    std::ranges::sort(index.headings, {}, &SymbolIndex::Heading::name);
}

} // namespace

SourceLoader loaderFor(const Sources& sources) {
    return [sources](const std::string& path) {
        const auto found = std::ranges::find(sources, path, &SourceFile::path);
        return found == sources.end()
                   ? LoadedText{.failure =
                                    message("“%1” is not among the files that were kept with these rules.", path)}
                   : LoadedText{found->text};
    };
}

Compilation compile(SourceFile main, const SourceLoader& loader, const CompileOptions& options) {
    const auto rules = std::make_shared<RuleSet>();
    const auto index = std::make_shared<SymbolIndex>();
    rules->compileOptions = options;
    index->draft = rules;

    check::Checker checker(*rules, *index);
    gatherItems(checker, std::move(main), loader);
    checkDeclarations(checker);
    checkMacros(checker);
    checkStageDirectives(checker);
    checkRulesAndClauses(checker);
    checkWorldDirectives(checker);
    checkContexts(checker);
    checkStoryDirectives(checker);
    orderForEditors(*index);

    rules->sources.assign(checker.files.begin(), checker.files.end());
    Compilation compilation{rules->sources, checker.report.take(), nullptr, index};
    dropAllowed(compilation.diagnostics, *rules);
    if (!hasErrors(compilation.diagnostics))
        compilation.rules = rules;
    return compilation;
}

void dropAllowed(Diagnostics& diagnostics, const RuleSet& rules) {
    std::erase_if(diagnostics, [&](const Diagnostic& diagnostic) {
        return diagnostic.severity == Severity::Warning &&
               std::ranges::any_of(rules.allowances, [&](const Allowance& allowance) {
                   return allowance.range.contains(diagnostic.range) && allowance.warning == diagnostic.name;
               });
    });
}

} // namespace plotwright
