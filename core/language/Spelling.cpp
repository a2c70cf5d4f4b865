#include "core/language/Spelling.h"

namespace plotwright {
namespace {

void appendArguments(std::string& text, const RuleSet& rules, std::span<const Value> values);

void appendValue(std::string& text, const RuleSet& rules, const Value& value) {
    if (!value) {
        text += '_';
    } else if (value.isNumber()) {
        text += std::to_string(value.number());
    } else if (value.isConstant()) {
        text += rules.constructors[value.constructor()].name;
    } else {
        text += '(';
        text += rules.constructors[value.constructor()].name;
        appendArguments(text, rules, value.arguments());
        text += ')';
    }
}

void appendArguments(std::string& text, const RuleSet& rules, std::span<const Value> values) {
    for (const Value& value : values) {
        text += ' ';
        appendValue(text, rules, value);
    }
}

} // namespace

std::string spell(const RuleSet& rules, const Value& value) {
    std::string text;
    appendValue(text, rules, value);
    return text;
}

std::string spell(const RuleSet& rules, const Fact& fact, bool persistent) {
    return (persistent ? "!" : "") + spell(rules, rules.predicates[fact.predicate].name, fact.arguments);
}

std::string spell(const RuleSet& rules, std::string_view name, std::span<const Value> values) {
    std::string text(name);
    appendArguments(text, rules, values);
    return text;
}

} // namespace plotwright
