#include "core/engine/Terms.h"

#include "core/engine/Limits.h"
#include "core/language/Arithmetic.h"

#include <algorithm>

namespace plotwright {
namespace {

Value construct(const Term& term, std::span<const Value> bindings) {
    std::vector<Value> arguments;
    arguments.reserve(term.arguments.size());
    for (const Term& argument : term.arguments)
        if (!arguments.emplace_back(evaluate(argument, bindings)))
            return {};
    Value value = Value::ofCompound(term.constructor, std::move(arguments));
    if (value.depth() > limits::termDepth)
        throw RunError(message("A term is nested past the limit of %1 levels.", limits::termDepth));
    if (value.size() > limits::termSize)
        throw RunError(message("A term grew past the limit of %1 symbols.", limits::termSize));
    return value;
}

bool matchAll(const std::vector<Term>& patterns, std::span<const Value> values, Bindings& bindings, Trail& trail) {
    for (std::size_t place = 0; place < patterns.size(); ++place)
        if (!match(patterns[place], values[place], bindings, trail))
            return false;
    return true;
}

void forEachMention(const Term& term, bool isPattern, const std::function<void(VariableId, bool)>& visit) {
    if (term.kind == Term::Kind::Variable)
        visit(term.variable, isPattern);
    for (const Term& argument : term.arguments)
        forEachMention(argument, isPattern && term.kind <= Term::Kind::Successor, visit);
}

} // namespace

Value evaluate(const Term& term, std::span<const Value> bindings) {
    switch (term.kind) {
    case Term::Kind::Ground:
        return term.value;
    case Term::Kind::Variable:
        return bindings[term.variable.index()];
    case Term::Kind::Compound:
        return construct(term, bindings);
    case Term::Kind::Successor: {
        const Value lesser = evaluate(term.arguments[0], bindings);
        if (lesser && !lesser.isNumber())
            throw RunError(message("The successor of something that is no numeral can't be formed."));
        return lesser ? Value::ofNumber(calculate(Term::Kind::Add, lesser.number(), 1)) : Value();
    }
    default:
        const Value left = evaluate(term.arguments[0], bindings);
        const Value right = evaluate(term.arguments[1], bindings);
        return left && right ? Value::ofNumber(calculate(term.kind, left.number(), right.number())) : Value();
    }
}

Fact evaluate(const Atom& atom, std::span<const Value> bindings) {
    Fact fact{atom.predicate, {}};
    fact.arguments.reserve(atom.arguments.size());
    for (const Term& argument : atom.arguments)
        fact.arguments.push_back(evaluate(argument, bindings));
    return fact;
}

bool allBound(std::span<const Value> values) {
    return std::ranges::all_of(values, [](const Value& value) { return static_cast<bool>(value); });
}

bool compare(Comparison::Relation relation, const Value& left, const Value& right) {
    switch (relation) {
    case Comparison::Relation::Equal:
        return left == right;
    case Comparison::Relation::Different:
        return left != right;
    case Comparison::Relation::Less:
        return left < right;
    case Comparison::Relation::LessOrEqual:
        return left <= right;
    case Comparison::Relation::Greater:
        return left > right;
    default:
        return left >= right;
    }
}

bool match(const Term& pattern, const Value& value, Bindings& bindings, Trail& trail) {
    switch (pattern.kind) {
    case Term::Kind::Ground:
        return pattern.value == value;
    case Term::Kind::Variable: {
        Value& variable = bindings[pattern.variable.index()];
        if (variable)
            return variable == value;
        trail.bind(variable, value);
        return true;
    }
    case Term::Kind::Compound:
        return value.constructor() == pattern.constructor &&
               matchAll(pattern.arguments, value.arguments(), bindings, trail);
    case Term::Kind::Successor:
        return value.isNumber() && value.number() > 0 &&
               match(pattern.arguments[0], Value::ofNumber(value.number() - 1), bindings, trail);
    default:
        const Value computed = evaluate(pattern, bindings);
        return !computed || computed == value;
    }
}

bool match(const Atom& pattern, std::span<const Value> values, Bindings& bindings, Trail& trail) {
    return matchAll(pattern.arguments, values, bindings, trail);
}

bool matchKnown(const Atom& pattern, std::span<const Value> values, Bindings& bindings, Trail& trail) {
    for (std::size_t place = 0; place < values.size(); ++place)
        if (values[place] && !match(pattern.arguments[place], values[place], bindings, trail))
            return false;
    return true;
}

std::optional<bool> test(const Comparison& comparison, Bindings& bindings, Trail& trail) {
    const Value left = evaluate(comparison.left, bindings);
    const Value right = evaluate(comparison.right, bindings);
    if (left && right)
        return compare(comparison.relation, left, right);
    if (comparison.relation != Comparison::Relation::Equal || (!left && !right))
        return std::nullopt;
    return left ? match(comparison.right, left, bindings, trail) : match(comparison.left, right, bindings, trail);
}

void collectUnbound(const Term& term, std::span<const Value> bindings, std::vector<VariableId>& unbound) {
    if (term.kind == Term::Kind::Variable && !bindings[term.variable.index()] &&
        std::ranges::find(unbound, term.variable) == unbound.end())
        unbound.push_back(term.variable);
    for (const Term& argument : term.arguments)
        collectUnbound(argument, bindings, unbound);
}

void forEachMention(const Condition& condition, const std::function<void(VariableId, bool)>& visit) {
    const auto visitAtom = [&](const Atom& atom) {
        for (const Term& argument : atom.arguments)
            forEachMention(argument, true, visit);
    };
    if (const auto* fact = std::get_if<FactCondition>(&condition.test)) {
        visitAtom(fact->atom);
    } else if (const auto* goal = std::get_if<Goal>(&condition.test)) {
        visitAtom(goal->atom);
    } else if (const auto* input = std::get_if<Input>(&condition.test)) {
        visitAtom(input->atom);
    } else if (const auto* any = std::get_if<AnyValue>(&condition.test)) {
        visit(any->variable, true);
    } else if (const auto* comparison = std::get_if<Comparison>(&condition.test)) {
        for (const Term* side : {&comparison->left, &comparison->right})
            forEachMention(*side, comparison->relation == Comparison::Relation::Equal, visit);
    } else {
        for (const Condition& inner : std::get<Absence>(condition.test).group)
            forEachMention(inner, visit);
    }
}

bool readsInput(std::span<const Condition> conditions) {
    return std::ranges::any_of(conditions,
                               [](const Condition& one) { return std::holds_alternative<Input>(one.test); });
}

} // namespace plotwright
