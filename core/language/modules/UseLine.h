#pragma once

#include "core/language/syntax/Syntax.h"

namespace plotwright::check {

struct Checker;

/// `#use SOURCE [as ALIAS] [with PARAMETER = VALUE, ...] [without NAME...]`, taken apart.
struct UseLine {
    struct Argument {
        const syntax::Node* parameter = nullptr;
        const syntax::Node* value = nullptr;
        bool isTaken = false;
    };
    struct Omission {
        const syntax::Node* name = nullptr;
        bool isFound = false;
        SourceRange declaration; ///< The name in the module, unless this names only a family.
    };

    const syntax::Item* item = nullptr;
    const syntax::Node* source = nullptr;
    const syntax::Node* alias = nullptr;
    const syntax::Node* with = nullptr;
    std::vector<Argument> arguments;
    std::vector<Omission> omissions;
    std::vector<std::string_view> parameters; ///< All that the module has asked for, to suggest one.

    /// Null if the line gives this parameter nothing.
    const Argument* take(std::string_view parameter);
    /// Whether `without` names this rule, law or clue, or its family.
    bool omits(const syntax::Node& name);
    /// Two files may each say what they need, as with `#include`.
    bool repeats(const UseLine& other) const;
};

/// Throws Abandoned.
UseLine readUseLine(Checker& checker, const syntax::Item& item);

/// Once the module has been gathered, reports the arguments and omissions that it had no use for.
void rejectLeftovers(Checker& checker, UseId use);

} // namespace plotwright::check
