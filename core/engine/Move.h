#pragma once

#include "core/language/Value.h"

#include <string>

namespace plotwright {

struct RuleSet;
class Random;

/// A rule and its bindings. Moves compare in the canonical order.
struct Move {
    RuleId rule;
    std::vector<Value> bindings;     ///< By VariableId. Those that wait for a line of input are unbound.
    std::vector<Fact> spentByProofs; ///< Linear facts that the proofs of its backward goals use up. Usually empty.
    bool awaitsInput = false;

    const Value& operator[](VariableId variable) const { return bindings[variable.index()]; }
    bool needsInput() const { return awaitsInput; }
    bool operator==(const Move&) const = default;
    std::strong_ordering operator<=>(const Move&) const = default;
};

/// What chance decided about a move.
struct Roll {
    OutcomeId outcome;
    std::vector<Value> drawn; ///< For the outcome's draws, in order.

    bool operator==(const Roll&) const = default;
};

/// `fight a0 a1`
std::string spell(const RuleSet& rules, const Move& move);

PersonId actorOf(const RuleSet& rules, const Move& move);

/// Draws an outcome by the chances, and its values. With `forced`, only the values are drawn.
Roll roll(const RuleSet& rules, const Move& move, Random& random, OutcomeId forced = {});

/// The values of all of the rule's variables, by VariableId: the move's, then the drawn ones.
std::vector<Value> allBindings(const RuleSet& rules, const Move& move, const Roll& roll);

} // namespace plotwright
