#pragma once

#include "core/language/Source.h"
#include "core/language/Value.h"

#include <variant>

namespace plotwright {

/// A pattern for a value, or a way to compute one.
struct Term {
    enum class Kind {
        Ground,    ///< `value`. Terms with no variables are always folded into this.
        Variable,  ///< `variable`. Each `_` is a variable of its own.
        Compound,  ///< `constructor` applied to `arguments`.
        Successor, ///< Ceptre's NAT_SUCC: one more than its argument. As a pattern it matches numbers above 0.
        Add,       ///< This and the rest take two arguments, whose variables are bound by then.
        Subtract,
        Multiply,
        Divide, ///< Rounds towards zero. Dividing by zero gives zero.
        Remainder,
        Minimum,
        Maximum,
    };
    Kind kind = Kind::Ground;
    Value value;
    VariableId variable;
    ConstructorId constructor;
    std::vector<Term> arguments;
};

struct Atom {
    PredicateId predicate;
    std::vector<Term> arguments;
};

struct Variable {
    std::string name; ///< "_" for a wildcard, and empty for one that the checker made up.
    TypeId type;      ///< None for a number that no predicate types.
    SourceRange range;
};

using Variables = Table<VariableId, Variable>;

struct Condition;
using Conditions = std::vector<Condition>;

/// `3 anger A B`, `$alive A` or `!dead B`.
struct FactCondition {
    enum class Use { Consume, Keep, Persistent };
    Atom atom;
    Use use = Use::Consume;
    std::int64_t count = 1;
};

/// An atom of a `bwd` predicate, proved from clauses.
struct Goal {
    Atom atom;
};

/// `~fact` or `~( ... )`. Variables that first appear inside are local to it.
struct Absence {
    Conditions group;
};

/// `A <> B` or `[R > -3]`. Both sides are bound by then, except that the left of Equal may be a pattern to bind.
struct Comparison {
    enum class Relation { Equal, Different, Less, LessOrEqual, Greater, GreaterOrEqual };
    Relation relation = Relation::Equal;
    Term left;
    Term right;
};

/// `[B : person]`: the variable takes each value of its finite type.
struct AnyValue {
    VariableId variable;
    TypeId type;
};

/// An atom of `input`, `inputTerm` or `inputCmd`, whose one argument comes from a line that the user types.
struct Input {
    enum class Reading { Constant, Term, Command };
    Atom atom;
    Reading reading = Reading::Constant;
};

/// Conditions are tested from left to right, and bind variables as they go.
struct Condition {
    std::variant<FactCondition, Goal, Absence, Comparison, AnyValue, Input> test;
    SourceRange range;    ///< For a macro's conditions, the place where the macro is used.
    bool implied = false; ///< Added by the checker: the `A <> B` that keeps two people apart, once both are bound.
};

/// Conditions that stand outside a rule, with their own variables.
struct Query {
    Variables variables;
    Conditions conditions;
    VariableId subject; ///< The person that it is about, if any. It is bound before the conditions are tested.
};

} // namespace plotwright
