#include "core/language/symbols/Signatures.h"

#include <algorithm>

namespace plotwright {

std::optional<Occurrence> occurrenceAt(const Compilation& compilation, SourcePlace place) {
    if (!compilation.symbols)
        return std::nullopt;
    const std::vector<Occurrence>& all = compilation.symbols->occurrences;
    const auto after =
        std::ranges::upper_bound(all, SourceRange{place.file, place.offset, UINT32_MAX}, {}, &Occurrence::range);
    if (after == all.begin() || !(after - 1)->range.contains({place.file, place.offset, place.offset}))
        return std::nullopt;
    return *(after - 1);
}

Symbol symbolOf(const Compilation& compilation, SymbolId symbol) {
    const SymbolEntry& entry = compilation.symbols->symbols[symbol];
    const bool mayHaveComment = entry.kind != SymbolKind::Variable && entry.kind != SymbolKind::Outcome;
    return {entry.kind,
            entry.name,
            entry.definition,
            entry.extent,
            signatureOf(compilation, entry, entry.extent),
            mayHaveComment ? commentOn(compilation.sources, entry.extent) : ""};
}

std::vector<SourceRange> usesOf(const Compilation& compilation, SymbolId symbol) {
    const Table<SymbolId, SymbolEntry>& symbols = compilation.symbols->symbols;
    const SymbolEntry& own = symbols[symbol];
    // Each use of a module has its own symbols, but they are all written in one place.
    const bool mayRecur = own.kind != SymbolKind::File && compilation.symbols->useOf(own.definition.file);
    std::vector<SourceRange> uses;
    for (const Occurrence& occurrence : compilation.symbols->occurrences) {
        if (occurrence.symbol == symbol || (mayRecur && symbols[occurrence.symbol].definition == own.definition))
            uses.push_back(occurrence.range);
    }
    return uses;
}

std::vector<OutlineEntry> outline(const Compilation& compilation) {
    std::vector<OutlineEntry> entries;
    if (!compilation.symbols)
        return entries;
    for (const SymbolIndex::Heading& heading : compilation.symbols->headings) {
        const SymbolEntry& symbol = compilation.symbols->symbols[heading.symbol];
        if (symbol.kind == SymbolKind::Outcome)
            continue;
        const bool inStage = !entries.empty() && entries.back().kind == SymbolKind::Stage &&
                             entries.back().extent.contains(heading.extent);
        (inStage ? entries.back().children : entries)
            .push_back({symbol.kind, symbol.name, signatureOf(compilation, symbol, heading.extent), heading.name,
                        heading.extent});
    }
    return entries;
}

} // namespace plotwright
