#include "core/editing/Hover.h"

#include "core/language/Lexer.h"
#include "core/language/Vocabulary.h"

#include <algorithm>

namespace plotwright {
namespace {

Diagnostics problemsTouching(const Compilation& compilation, SourceRange range) {
    Diagnostics problems;
    std::ranges::copy_if(compilation.diagnostics, std::back_inserter(problems), [&](const Diagnostic& problem) {
        return problem.range.file == range.file && problem.range.begin <= range.end && range.begin <= problem.range.end;
    });
    return problems;
}

SourceRange wholeLines(const Sources& sources, SourceRange range) {
    const std::string& text = sources[range.file].text;
    return {range.file, static_cast<std::uint32_t>(lineStart(text, range.begin)),
            static_cast<std::uint32_t>(lineEnd(text, range.end))};
}

/// The directive or annotation at the place, or a range with no file.
SourceRange vocabularyWordAt(const Sources& sources, SourcePlace place) {
    const SourceRange caret{place.file, place.offset, place.offset};
    const SourceRange line = wholeLines(sources, caret);
    for (const Token& token : tokenize(textOf(sources, line))) {
        const SourceRange word{place.file, line.begin + token.begin, line.begin + token.end};
        if (word.contains(caret) && !exampleOf(textOf(sources, word)).empty())
            return word;
    }
    return {};
}

} // namespace

Hover hoverAt(const Compilation& compilation, SourcePlace place) {
    Diagnostics problems = problemsTouching(compilation, {place.file, place.offset, place.offset});
    if (const std::optional<Occurrence> name = occurrenceAt(compilation, place)) {
        Symbol symbol = symbolOf(compilation, name->symbol);
        return {std::move(problems), name->range, std::move(symbol.signature), std::move(symbol.comment)};
    }
    const SourceRange word = vocabularyWordAt(compilation.sources, place);
    return {std::move(problems), word, std::string(exampleOf(textOf(compilation.sources, word)))};
}

Diagnostics problemsOnLines(const Compilation& compilation, SourceRange range) {
    return problemsTouching(compilation, wholeLines(compilation.sources, range));
}

} // namespace plotwright
