#include "core/analysis/paraphrase/Paraphrase.h"
#include "core/analysis/review/Review.h"
#include "core/language/Compiler.h"
#include "core/language/Formatter.h"
#include "core/language/Symbols.h"
#include "tests/fuzzers/Fuzzer.h"

#include <algorithm>

void plotwright::tests::fuzz(std::string_view bytes) {
    const std::string text(bytes);
    // What follows a line “%%” is a second file, for the first to use or include.
    const std::size_t cut = std::min(text.find("\n%%\n"), text.size());
    Compilation compilation = compile({text.size() % 4 == 0 ? "main.cep" : "main.plot", text.substr(0, cut)},
                                      loaderFor({{"feud.plot", text.substr(cut)}}));
    require(hasErrors(compilation.diagnostics) == !compilation.rules, "there are either rules or errors");
    analysis::addReview(compilation);
    for (const Diagnostic& diagnostic : compilation.diagnostics) {
        const SourceRange range = diagnostic.range;
        require(range.begin <= range.end && (!range.file || range.end <= compilation.sources[range.file].text.size()),
                "a diagnostic marks a part of the text");
        require(!describe(diagnostic, compilation.sources).empty(), "a diagnostic has words");
    }

    if (compilation.rules) {
        const Facts none;
        for (const analysis::CasebookEntry& entry : analysis::entriesOf(compilation.rules->casebook))
            require(!paraphrase(Narrator(*compilation.rules, none), entry).sections.front().lines.empty(),
                    "a formula has words");
    }

    const auto middle = static_cast<std::uint32_t>(text.size() / 2);
    outline(compilation);
    require(completionsAt(compilation, text, middle).begin <= middle, "a completion starts before the cursor");

    const std::string formatted = formatRules(text);
    require(formatRules(formatted) == formatted, "formatting is idempotent");
}
