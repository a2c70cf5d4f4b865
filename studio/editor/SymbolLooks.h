#pragma once

#include "core/language/Symbols.h"

#include <QIcon>

namespace plotwright::studio {

QIcon iconOf(SymbolKind kind);

/// The name of a source file without its folders.
QString fileNameOf(const SourceFile& file);

} // namespace plotwright::studio
