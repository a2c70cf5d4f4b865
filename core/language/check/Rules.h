#pragma once

#include "core/language/check/Checker.h"

namespace plotwright::check {

/// A rule or a clause, taken apart at its colon.
struct Sentence {
    const PlacedItem& placed;
    const Node* name = nullptr;
    Nodes annotations;
    const Node& body;
    std::size_t unnamedBefore = 0;
};

// These throw Abandoned.
void checkRule(Checker& checker, const Sentence& sentence);
void checkClause(Checker& checker, const Sentence& sentence);

} // namespace plotwright::check
