#pragma once

#include "core/language/Symbols.h"
#include "core/language/syntax/Syntax.h"

namespace plotwright::check {

struct NamedItem {
    SymbolKind kind;
    const syntax::Node* name;
};

/// A rule, predicate, value, law, clue or question, told by its form alone, since nothing is declared yet when a
/// module's user leaves one out or overrides it.
std::optional<NamedItem> asNamedItem(const syntax::Item& item);

} // namespace plotwright::check
