#pragma once

#include "core/language/check/Terms.h"

namespace plotwright::check {

/// A macro's body, to be read in its own frame.
struct Expansion {
    const Node* body = nullptr; ///< Null if the macro or this use of it is faulty.
    Frame frame;
};

/// Nothing if the node is not the use of a macro. `reader` takes note of the arguments of a faulty use.
std::optional<Expansion> expandMacro(Scope& scope, TermReader& reader, const Node& use, Frame& caller);

} // namespace plotwright::check
