#pragma once

#include "core/language/Symbols.h"

namespace plotwright::lsp {

/// The protocol's nearest words for one of our kinds of name. They choose its icon and its colour.
struct ProtocolKind {
    int symbol = 0;
    int completion = 0;
    std::string_view token;
};

ProtocolKind protocolKindOf(SymbolKind kind);

} // namespace plotwright::lsp
