#include "core/language/symbols/SymbolIndex.h"

#include "core/language/modules/Library.h"

namespace plotwright {

std::optional<std::string_view> SymbolIndex::nameIn(UseId viewer, const SymbolEntry& symbol) const {
    if (symbol.use == viewer || (isShared(symbol.kind) && !symbol.isParameter))
        return symbol.ownName();
    const std::optional<OuterName> outer = outerName(uses, symbol.use, symbol.ownName(), viewer);
    if (!outer || symbol.isParameter || (outer->keeper && canBePrivate(symbol.kind)))
        return std::nullopt;
    return std::string_view(symbol.name).substr(symbol.name.size() - outer->text.size());
}

UseId SymbolIndex::useOf(FileId file) const {
    return file && file.index() < firstUses.size() ? firstUses[file] : UseId();
}

bool SymbolIndex::isInLibrary(SourceRange range) const {
    return range.file && isLibraryPath(draft->sources[range.file].path);
}

} // namespace plotwright
