#include "core/language/Compiler.h"

#include "core/language/LargeStack.h"
#include "core/language/check/Checker.h"
#include "core/language/check/HostPredicates.h"
#include "core/language/modules/Blame.h"
#include "core/language/modules/Library.h"
#include "core/language/slips/Slips.h"

#include <algorithm>

namespace plotwright {
namespace {

void orderForEditors(SymbolIndex& index) {
    std::ranges::stable_sort(index.occurrences, {}, &Occurrence::range);
    const auto repeats = std::ranges::unique(index.occurrences, {}, &Occurrence::range);
    index.occurrences.erase(repeats.begin(), repeats.end());
    std::ranges::stable_sort(index.headings, {}, &SymbolIndex::Heading::name);
    const auto furtherUses = std::ranges::unique(index.headings, {}, &SymbolIndex::Heading::name);
    index.headings.erase(furtherUses.begin(), furtherUses.end());
}

/// The checker could only guess at what such text means.
bool isMisreading(const Diagnostic& diagnostic) {
    constexpr std::array names{"syntax",           "misplaced",    "unknown-word", "unknown-character",
                               "unclosed-bracket", "missing-colon"};
    return std::ranges::find(names, diagnostic.name) != names.end();
}

/// An item without the items that it holds.
SourceRange ownTextOf(const syntax::Item& item) {
    return {item.range.file, item.range.begin, item.items.empty() ? item.range.end : item.items.front().range.begin};
}

/// One mistake gives one message. After a misreading, the item's other errors, and all warnings, may be its echoes.
void dropEchoes(Diagnostics& diagnostics, const std::vector<check::PlacedItem>& items) {
    if (std::ranges::none_of(diagnostics, isMisreading))
        return;
    std::erase_if(diagnostics, [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::Warning; });
    for (const check::PlacedItem& placed : items) {
        const SourceRange text = ownTextOf(*placed.item);
        const auto first = std::ranges::lower_bound(diagnostics, startOf(text), {}, &Diagnostic::range);
        const auto last = std::find_if(first, diagnostics.end(),
                                       [&](const Diagnostic& diagnostic) { return !text.contains(diagnostic.range); });
        if (const auto cause = std::find_if(first, last, isMisreading); cause != last) {
            std::iter_swap(first, cause);
            diagnostics.erase(first + 1, last);
        }
    }
}

/// Thrown to leave a compilation that nobody wants any more.
struct Unwanted {};

void leaveIfUnwanted(const std::stop_token& stop) {
    if (stop.stop_requested())
        throw Unwanted();
}

/// The files that were kept with a run or a pack. Unlike other loaders, it is asked for the standard modules too, so
/// that those rules keep the library text that they were made with.
struct KeptFiles {
    Sources sources;

    LoadedText operator()(const std::string& path) const {
        const auto found = std::ranges::find(sources, path, &SourceFile::path);
        return found == sources.end()
                   ? LoadedText{.failure =
                                    message("“%1” is not among the files that were kept with these rules.", path)}
                   : LoadedText{found->text};
    }
};

/// Whether errors may move from a module to its `#use`.
enum class Blame { Uses, AsFound };

struct Reading {
    Compilation compilation;
    bool hasTwinSpellings = false;
};

Reading readRules(SourceFile main, const SourceLoader& loader, const CompileOptions& options,
                  const std::stop_token& stop, syntax::Spellings::Twins twins = syntax::Spellings::Twins::Merged,
                  Blame blame = Blame::Uses) {
    const auto rules = std::make_shared<RuleSet>();
    const auto index = std::make_shared<SymbolIndex>();
    rules->compileOptions = options;
    index->draft = rules;

    check::Checker checker(*rules, *index, twins);
    gatherItems(checker, std::move(main), loader);
    using namespace check;
    for (const auto pass :
         {applyOverrides, checkDeclarations, checkArguments, checkSharedNames, checkMacros, checkPresentations,
          checkStageDirectives, checkRulesAndClauses, checkWorldDirectives, checkContexts, checkCasebook,
          checkStoryDirectives, checkHostPredicates, checkOffers, linkOverrides, linkOmissions, dropFixedOptions}) {
        leaveIfUnwanted(stop);
        pass(checker);
    }
    orderForEditors(*index);

    rules->sources.assign(checker.files.begin(), checker.files.end());
    if (blame == Blame::Uses) {
        blameUses(checker.report.errorsInUses(), *index, [&](FileId module) {
            return readRules(rules->sources[module], loaderFor(rules->sources), {}, stop, twins, Blame::AsFound)
                .compilation;
        });
    }
    Compilation compilation{rules->sources, checker.report.take(), nullptr, index};
    dropEchoes(compilation.diagnostics, checker.items);
    dropAllowed(compilation.diagnostics, *rules);
    moveOutOfLibrary(compilation.diagnostics, *index);
    if (!hasErrors(compilation.diagnostics))
        compilation.rules = rules;
    return {std::move(compilation), checker.spellings.hasMetTwins()};
}

Compilation readAndExplain(const SourceFile& main, const SourceLoader& loader, const CompileOptions& options,
                           const std::stop_token& stop) {
    Reading reading = readRules(main, loader, options, stop);
    if (reading.compilation.rules)
        return std::move(reading.compilation);
    if (reading.hasTwinSpellings) {
        if (Reading apart = readRules(main, loader, options, stop, syntax::Spellings::Twins::KeptApart);
            apart.compilation.rules)
            return std::move(apart.compilation);
    }
    slips::explainNumbers(reading.compilation);
    slips::explainWideCharacters(reading.compilation, [&](const Sources& mended) {
        Compilation trial = readRules(mended[FileId(0)], loaderFor(mended), options, stop).compilation;
        slips::explainNumbers(trial);
        return std::move(trial.diagnostics);
    });
    return std::move(reading.compilation);
}

} // namespace

SourceLoader loaderFor(const Sources& sources) {
    return KeptFiles{sources};
}

Compilation compile(SourceFile main, const SourceLoader& loader, const CompileOptions& options,
                    const std::stop_token& stop) {
    Compilation compilation;
    runOnLargeStack([&, text = std::move(main)](const OnCallersThread& onCallersThread) {
        const SourceLoader load = [&](const std::string& path) {
            leaveIfUnwanted(stop);
            LoadedText loaded{.failure = message("No other files can be read here.")};
            if (loader && (!isLibraryPath(path) || loader.target<KeptFiles>()))
                onCallersThread([&] { loaded = loader(path); });
            return loaded;
        };
        try {
            compilation = readAndExplain(text, load, options, stop);
        } catch (const Unwanted&) {
            compilation = {};
        }
    });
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
