#include "core/language/check/Cast.h"

#include "core/language/TextLimits.h"
#include "core/language/check/Words.h"

namespace plotwright::check {
namespace {

void readActors(Checker& checker, const Item& item) {
    RuleSet& rules = checker.rules;
    checker.names.excuse("#actors");
    Words words(checker, item);
    const auto type = words.declared<TypeId>(SymbolKind::Type);
    words.finish();
    if (rules.personType && rules.personType != type)
        checker.report.abandon(
            "wrong-type", item.words[0].range,
            message("The actors are already those of the type “%1”.", rules.types[rules.personType].name));
    if (checker.isNumeric(type) || !rules.countValues(type) || checker.quotedConstants.contains(type))
        checker.report.abandon("wrong-type", item.words[0].range,
                               message("The actors must be of a type whose values are plain names."));
    rules.personType = type;
}

void addExtras(Checker& checker, int count) {
    RuleSet& rules = checker.rules;
    for (int number = 0; count > 0; ++number) {
        const std::span<const char> kept = syntax::keep<char>(checker.arena, "a" + std::to_string(number));
        const Node name{.text = {kept.data(), kept.size()}};
        if (checker.names.peek(SymbolKind::Constructor, name))
            continue;
        checker.names.declare(SymbolKind::Constructor, name, {}, rules.constructors.size())->type = rules.personType;
        rules.types[rules.personType].constructors.push_back(
            rules.constructors.add({std::string(name.text), rules.personType}));
        --count;
    }
}

/// How many people to add to those declared.
int extrasWanted(Checker& checker, int declared) {
    RuleSet& rules = checker.rules;
    int extras = 0;
    SourceRange place{FileId(0)};
    const std::size_t faults = checker.report.faults();
    forEachSetting(checker, {"#cast"}, [&](const Item& item) {
        requireActors(checker, item.head);
        Words words(checker, item);
        extras = words.whole(0, TextLimits::cast);
        words.finish();
        rules.castIsResizable = true;
        place = item.range;
    });
    if (checker.report.faults() != faults)
        throw Abandoned();
    const int size = rules.compileOptions.castSize.value_or(declared + extras);
    if (size > TextLimits::cast)
        checker.report.abandon("limit", place,
                               message("A cast of %1 is past the limit of %2 people.", size, TextLimits::cast));
    if (size != declared && !rules.castIsResizable)
        checker.report.abandon("cast-size", place,
                               message("The cast can't be %1 people, because these rules have no #cast line.", size));
    if (size < declared)
        checker.report.abandon("cast-size", place,
                               message("The cast can't be %1 people, because the rules name %2.", size, declared));
    return size - declared;
}

void readNeeds(Checker& checker, const Item& item) {
    Words words(checker, item);
    do {
        const Node& name = words.name();
        words.accept(TokenKind::Comma);
        if (checker.names.parameterCalled(SymbolKind::Need, name) || checker.names.find(SymbolKind::Need, name))
            continue;
        checker.names.declare(SymbolKind::Need, name, item.range, checker.rules.needs.size());
        if (checker.rules.needs.add(std::string(name.text)).index() == RuleSet::mostNeeds)
            checker.report.error("limit", name.range,
                                 message("There are more needs than the limit of %1.", RuleSet::mostNeeds));
    } while (!words.atEnd());
}

} // namespace

void checkCast(Checker& checker) {
    RuleSet& rules = checker.rules;
    forEachDirective(checker, {"#actors"}, [&](const Item& item) { readActors(checker, item); });
    forEachDirective(checker, {"#needs"}, [&](const Item& item) { readNeeds(checker, item); });
    const int declared = static_cast<int>(rules.countValues(rules.personType).value_or(0));
    if (!attempt([&] { addExtras(checker, extrasWanted(checker, declared)); }))
        checker.names.excuseAll();
    if (!rules.personType)
        return;
    for (const ConstructorId person : rules.types[rules.personType].constructors)
        rules.constructors[person].person = rules.cast.add(person);
}

void requireActors(Checker& checker, const Node& word) {
    if (checker.rules.personType)
        return;
    if (checker.names.isExcused("#actors")) {
        checker.report.followOn();
        throw Abandoned();
    }
    checker.names.excuse("#actors");
    checker.report.abandon("no-actors", word.range,
                           message("“%1” needs a line such as “#actors person.”, to say who can act.", word.text));
}

} // namespace plotwright::check
