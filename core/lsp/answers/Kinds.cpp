#include "core/lsp/answers/Kinds.h"

namespace plotwright::lsp {

ProtocolKind protocolKindOf(SymbolKind kind) {
    constexpr ProtocolKind file{1, 17, "namespace"};
    constexpr ProtocolKind space{3, 9, "namespace"};
    constexpr ProtocolKind type{5, 7, "type"};
    constexpr ProtocolKind method{6, 2, "method"};
    constexpr ProtocolKind property{7, 10, "property"};
    constexpr ProtocolKind function{12, 3, "function"};
    constexpr ProtocolKind macro{12, 3, "macro"};
    constexpr ProtocolKind variable{13, 6, "variable"};
    constexpr ProtocolKind keyword{20, 14, "keyword"};
    constexpr ProtocolKind member{22, 20, "enumMember"};
    constexpr ProtocolKind structure{23, 22, "struct"};
    constexpr ProtocolKind event{24, 23, "event"};
    switch (kind) {
    case SymbolKind::File:
        return file;
    case SymbolKind::Type:
        return type;
    case SymbolKind::Constructor:
        return member;
    case SymbolKind::Predicate:
        return function;
    case SymbolKind::Macro:
        return macro;
    case SymbolKind::Context:
        return structure;
    case SymbolKind::Rule:
    case SymbolKind::Law:
    case SymbolKind::Clue:
    case SymbolKind::Question:
        return method;
    case SymbolKind::Outcome:
    case SymbolKind::Pattern:
        return event;
    case SymbolKind::Need:
    case SymbolKind::Option:
        return property;
    case SymbolKind::Variable:
        return variable;
    case SymbolKind::Keyword:
        return keyword;
    default: // What holds other declarations, as a stage does.
        return space;
    }
}

} // namespace plotwright::lsp
