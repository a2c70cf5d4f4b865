#pragma once

#include "core/language/symbols/SymbolIndex.h"

namespace plotwright {

/// The declaration in one line, with no annotations.
std::string signatureOf(const Compilation& compilation, const SymbolEntry& symbol, SourceRange extent);

/// "_" for a type that is not known.
std::string typeName(const SymbolIndex& index, TypeId type);

/// The comment beside the first line of a declaration, or else the comment lines right above it.
std::string commentOn(const Sources& sources, SourceRange extent);

} // namespace plotwright
