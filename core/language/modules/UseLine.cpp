#include "core/language/modules/UseLine.h"

#include "core/language/TextLimits.h"
#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {
namespace {

void readArgumentOfUse(Checker& checker, Words& words, UseLine& line) {
    const Node& parameter = words.name();
    words.expect(TokenKind::Equals);
    if (words.at(Node::Kind::Sign) || line.arguments.size() >= TextLimits::variables)
        words.fail();
    for (const UseLine::Argument& earlier : line.arguments) {
        if (earlier.parameter->text == parameter.text)
            checker.report.abandon("duplicate-name", parameter.range,
                                   message("“%1” is given twice here.", parameter.text));
    }
    line.arguments.push_back({&parameter, &words.next()});
}

bool isSameWord(const Node& one, const Node& other) {
    return one.text == other.text && one.sign == other.sign &&
           std::ranges::equal(one.children, other.children, isSameWord);
}

} // namespace

const UseLine::Argument* UseLine::take(std::string_view parameter) {
    parameters.push_back(parameter);
    for (Argument& argument : arguments) {
        if (argument.parameter->text == parameter) {
            argument.isTaken = true;
            return &argument;
        }
    }
    return nullptr;
}

bool UseLine::omits(const Node& name) {
    bool isOmitted = false;
    for (Omission& omission : omissions) {
        if (isInFamily(name.text, omission.name->text))
            isOmitted = omission.isFound = true;
        if (name.text == omission.name->text)
            omission.declaration = name.range;
    }
    return isOmitted;
}

bool UseLine::repeats(const UseLine& other) const {
    return std::ranges::equal(item->words.subspan(1), other.item->words.subspan(1), isSameWord);
}

UseLine readUseLine(Checker& checker, const Item& item) {
    Words words(checker, item);
    UseLine line{&item, &words.next(words.at(Node::Kind::Text) ? Node::Kind::Text : Node::Kind::Name)};
    if (words.accept("as"))
        line.alias = &words.next(Node::Kind::Name);
    if (words.at("with")) {
        line.with = &words.next();
        do
            readArgumentOfUse(checker, words, line);
        while (words.accept(TokenKind::Comma));
    }
    if (words.accept("without")) {
        do {
            if (line.omissions.size() >= TextLimits::variables)
                words.fail();
            line.omissions.push_back({&words.name()});
            words.accept(TokenKind::Comma);
        } while (!words.atEnd());
    }
    words.finish();
    return line;
}

void rejectLeftovers(Checker& checker, UseId use) {
    const UseLine& line = checker.useLines[use];
    const std::string& module = checker.index.uses[use].module;
    for (const UseLine::Argument& argument : line.arguments) {
        const std::string_view name = argument.parameter->text;
        if (argument.isTaken || checker.names.isExcused(name))
            continue;
        suggest(checker.report.error(
                    "unknown-parameter", argument.parameter->range,
                    message("The module “%1” has no parameter, option or need called “%2”.", module, name)),
                name, line.parameters);
        // It was probably meant for a parameter that now seems to be missing.
        checker.names.excuse(nearestWord(name, line.parameters));
    }
    for (const UseLine::Omission& omission : line.omissions) {
        if (!omission.isFound && !checker.names.isExcused(omission.name->text) &&
            !checker.isSwitchedOff(use, omission.name->text))
            checker.report.error(
                "undeclared-name", omission.name->range,
                message("The module “%1” has no rule, law or clue called “%2”.", module, omission.name->text));
    }
}

/// What one use leaves out has a symbol only if another use keeps it.
void linkOmissions(Checker& checker) {
    std::multimap<SourceRange, SourceRange> mentions;
    for (const UseLine& line : checker.useLines) {
        for (const UseLine::Omission& omission : line.omissions)
            mentions.emplace(omission.declaration, omission.name->range);
    }
    for (const SymbolIndex::Heading& heading : checker.index.headings) {
        for (auto [mention, end] = mentions.equal_range(heading.name); mention != end; ++mention)
            checker.names.mention(heading.symbol, mention->second);
    }
}

} // namespace plotwright::check
