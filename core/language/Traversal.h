#pragma once

#include "core/language/Condition.h"

#include <concepts>

namespace plotwright {

/// Calls `visit` with each mention of a variable in a term, const or not.
template <typename AnyTerm, typename Visit>
    requires std::same_as<std::remove_const_t<AnyTerm>, Term>
void forEachVariable(AnyTerm& term, const Visit& visit) {
    if (term.kind == Term::Kind::Variable)
        visit(term.variable);
    for (auto& argument : term.arguments)
        forEachVariable(argument, visit);
}

/// The same for a condition, with all that an absence holds.
template <typename AnyCondition, typename Visit>
    requires std::same_as<std::remove_const_t<AnyCondition>, Condition>
void forEachVariable(AnyCondition& condition, const Visit& visit) {
    std::visit(
        [&](auto& test) {
            if constexpr (requires { test.atom; }) {
                for (auto& argument : test.atom.arguments)
                    forEachVariable(argument, visit);
            } else if constexpr (requires { test.group; }) {
                for (auto& inner : test.group)
                    forEachVariable(inner, visit);
            } else if constexpr (requires { test.variable; }) {
                visit(test.variable);
            } else {
                forEachVariable(test.left, visit);
                forEachVariable(test.right, visit);
            }
        },
        condition.test);
}

} // namespace plotwright
