#include "core/language/check/Options.h"

#include "core/language/Arithmetic.h"
#include "core/language/check/Words.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace plotwright::check {
namespace {

void checkOptionValue(Checker& checker, const Option& option, const std::string& value, SourceRange place) {
    if (option.choices.empty()) {
        const std::optional<double> number = decimalNumber(value);
        if (!number)
            checker.report.error("option-value", place,
                                 message("The option “%1” is a number, so it can't be “%2”.", option.name, value));
        else if (*number < option.low || *number > option.high)
            checker.report.error("option-value", place,
                                 message("The option “%1” goes from %2 to %3, so it can't be %4.", option.name,
                                         fmt::to_string(option.low), fmt::to_string(option.high), value));
    } else if (std::ranges::find(option.choices, value) == option.choices.end()) {
        checker.report.error("option-value", place,
                             message("The option “%1” can't be “%2”. It is one of: %3.", option.name, value,
                                     fmt::to_string(fmt::join(option.choices, ", "))));
    }
}

/// What `with` gives an option of a module: a value, or another option to follow.
void giveValue(Checker& checker, Option& option, const Node& given) {
    std::string value(given.text);
    if (option.choices.empty()) {
        value = fmt::to_string(constantNumber(checker, given));
    } else if (std::ranges::find(option.choices, value) == option.choices.end()) {
        if (const SymbolEntry* const followed = checker.names.find(SymbolKind::Option, given))
            value = checker.rules.options[followed->row].value;
    }
    const std::size_t faults = checker.report.faults();
    checkOptionValue(checker, option, value, given.range);
    if (checker.report.faults() == faults)
        option.value = std::move(value);
}

void readOptionDomain(Words& words, Option& option) {
    if (decimalNumber(option.value)) {
        if (words.accept("in")) {
            option.low = words.number();
            words.expect(TokenKind::Range);
            option.high = words.number();
        }
    } else if (words.accept("in")) {
        do {
            option.choices.emplace_back(words.name().text);
            words.accept(TokenKind::Comma);
        } while (words.at(Node::Kind::Name));
    } else {
        option.choices = {"off", "on"};
    }
}

bool relationHolds(TokenKind relation, std::partial_ordering order) {
    switch (relation) {
    case TokenKind::Different:
        return std::is_neq(order);
    case TokenKind::Less:
        return std::is_lt(order);
    case TokenKind::LessOrEqual:
        return std::is_lteq(order);
    case TokenKind::Greater:
        return std::is_gt(order);
    case TokenKind::GreaterOrEqual:
        return std::is_gteq(order);
    default:
        return std::is_eq(order);
    }
}

bool optionTestHolds(Checker& checker, Words& words) {
    const Node& name = words.name();
    const Option& option = checker.rules.options[checker.names.require<Id<Option>>(SymbolKind::Option, name).index()];
    if (words.atEnd()) {
        checkOptionValue(checker, option, "off", name.range);
        return option.value != "off";
    }
    if (!words.at(Node::Kind::Sign) || words.rest()[0].sign < TokenKind::Equals)
        words.fail();
    const Node& relation = words.next();
    if (option.choices.empty())
        return relationHolds(relation.sign, decimalNumber(option.value).value_or(0) <=> words.number());
    if (relation.sign > TokenKind::Different)
        checker.report.abandon("wrong-type", relation.range, message("The option “%1” is not a number.", option.name));
    const Node& choice = words.name();
    checkOptionValue(checker, option, std::string(choice.text), choice.range);
    return relationHolds(relation.sign, option.value <=> choice.text);
}

} // namespace

void declareOption(Checker& checker, const Item& directive) {
    Words words(checker, directive);
    const Node& name = words.next(Node::Kind::Name);
    // The first declaration holds, so a file can give its own default to an option of a file that it includes.
    const SymbolEntry* const earlier = checker.names.peek(SymbolKind::Option, name);
    if (earlier && earlier->use == name.use && earlier->definition.file != name.range.file) {
        checker.names.declareAgain(SymbolKind::Option, name, directive.range);
        return;
    }
    words.expect(TokenKind::Equals);
    const Node& value = words.at(Node::Kind::Number) ? words.next() : words.name();
    Option option{.name = checker.names.fullName(SymbolKind::Option, name),
                  .value = std::string(value.text),
                  .range = directive.range};
    readOptionDomain(words, option);
    if (!words.atEnd() && words.rest()[0].text == "@label") {
        Words label(checker, words.next());
        option.label = label.text();
        label.finish();
    }
    words.finish();
    checkOptionValue(checker, option, option.value, value.range);
    const UseLine::Argument* const given = name.use ? checker.useLines[name.use].take(name.text) : nullptr;
    if (given) {
        attempt([&] { giveValue(checker, option, *given->value); });
        checker.fixedOptions.insert(option.name);
    }

    const auto& settings = checker.rules.compileOptions.values;
    for (const auto& [setName, setValue] : settings) {
        if (checker.spellings.find(setName) != option.name)
            continue;
        if (given)
            checker.report.error(
                "option-value", given->value->range,
                message("The option “%1” is fixed here, so it can't be set. Give it an option of your own to follow.",
                        option.name));
        option.value = checker.spellings.find(setValue);
        checkOptionValue(checker, option, option.value, name.range);
    }
    if (!checker.names.declare(SymbolKind::Option, name, directive.range, checker.rules.options.size()))
        return;
    checker.rules.options.push_back(std::move(option));
    if (given)
        checker.names.mention(checker.names.symbolFor(SymbolKind::Option, name), given->parameter->range);
}

bool conditionHolds(Checker& checker, const Item& conditional) {
    Words words(checker, conditional);
    const bool negated = words.accept(TokenKind::Tilde);
    const bool holds = optionTestHolds(checker, words);
    words.finish();
    return holds != negated;
}

void dropFixedOptions(Checker& checker) {
    std::erase_if(checker.rules.options,
                  [&](const Option& option) { return checker.fixedOptions.contains(option.name); });
}

void rejectUnknownSettings(Checker& checker) {
    std::vector<std::string_view> known;
    known.reserve(checker.rules.options.size());
    for (const Option& option : checker.rules.options)
        known.push_back(option.name);
    for (const auto& [name, value] : checker.rules.compileOptions.values) {
        if (checker.names.peek(SymbolKind::Option, name) || checker.names.isExcused(name))
            continue;
        Diagnostic& error =
            checker.report.error("option-value", {FileId(0)}, message("There is no option called “%1” to set.", name));
        suggest(error, name, known);
        error.fixes.clear();
    }
}

} // namespace plotwright::check
