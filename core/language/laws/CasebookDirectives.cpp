#include "core/language/check/Presentations.h"
#include "core/language/laws/Clues.h"
#include "core/language/laws/Entry.h"
#include "core/language/laws/FormulaMacros.h"
#include "core/language/laws/Lowering.h"
#include "core/language/wording/WordingReader.h"
#include "core/logic/Meaning.h"

#include <algorithm>

namespace plotwright::check {
namespace {

void readKnown(Checker& checker, Signature& signature, const Item& item) {
    Words words(checker, item);
    do {
        const Node& name = words.name();
        if (const SymbolEntry* const entry = checker.names.use(SymbolKind::Predicate, name))
            signature.markAsKnown(PredicateId(entry->row), name.range);
        words.accept(TokenKind::Comma);
    } while (!words.atEnd());
}

/// The sentence of a law or a question is the same in every story.
std::string plainText(Checker& checker, const Node& text) {
    const Wording wording = readWording(checker, text, Speakers(std::vector<TypeId>()), WordingPlace::Sentence);
    for (const WordingPart& part : wording.parts) {
        if (part.kind != WordingPart::Kind::Text)
            checker.report.abandon("bad-placeholder", part.range,
                                   message("The words of a law or a question are plain text, with no placeholders. For "
                                           "a plain bracket, write \\{ or \\[."));
    }
    if (wording.parts.empty())
        checker.report.abandon("wrong-form", text.range,
                               message("The player is told these words, so they can't be empty."));
    return wording.parts.front().text;
}

void readLooks(Checker& checker, const Node& annotation, const Speakers& speakers, Presentation& into) {
    const bool isForEvents = annotation.text == "@say" || annotation.text == "@tell" || annotation.text == "@saw";
    if (isForEvents || !readPresentation(checker, annotation, speakers, into))
        rejectWord(checker, annotation);
}

void readLaw(Checker& checker, Signature& signature, const Item& item) {
    Casebook& casebook = checker.rules.casebook;
    Entry entry(checker, signature, item);
    checker.names.declare(SymbolKind::Law, *entry.name, item.range, casebook.laws.size());
    logic::Formula formula = entry.reader.read(*entry.formula);
    logic::Law law{.id = checker.names.fullName(SymbolKind::Law, *entry.name), .sentence = {entry.finishVariables()}};
    const std::vector<logic::VariableKey> free = logic::freeVariablesOf(formula);
    entry.checkSize(law.sentence.variables, formula);
    entry.unknowns.keepBoundApart(formula, free);
    std::vector<logic::Formula> ways = entry.unknowns.coincidences(free);
    ways.push_back(std::move(formula));
    law.sentence.formula = ways.size() == 1 ? std::move(ways.front()) : formulas::any(std::move(ways));
    law.text = plainText(checker, entry.texts.front());

    LawRule rule{.range = item.range};
    for (const Node* const annotation : entry.annotations) {
        if (!entry.readSource(*annotation, rule.source))
            readLooks(checker, *annotation, Speakers(std::vector<TypeId>()), rule.presentation);
    }
    // In `exactly 1 R (at A R)`, one mention is enough to say “everybody”.
    const bool hasTwoSides = entry.formula->is(Node::Kind::Implies) || entry.formula->is(Node::Kind::Binary);
    entry.warnOfSingleUses(hasTwoSides ? free : std::vector<logic::VariableKey>());
    casebook.theory.laws.push_back(std::move(law));
    casebook.laws.push_back(std::move(rule));
}

logic::VariableKey unknownOf(Checker& checker, const Entry& entry, std::span<const logic::VariableKey> free) {
    if (free.empty())
        checker.report.abandon("no-unknown", entry.formula->range,
                               message("A question needs one free variable, whose value is the answer, as A is in "
                                       "“sometime takes A ring”."));
    if (free.size() > 1) {
        const Slot& second = entry.scope.slots[variableOf(free[1])];
        checker.report.abandon("no-unknown", second.range,
                               message("A question asks for one thing, but this asks for both “%1” and “%2”. Bind one "
                                       "of them with “some”, or write “_” for it.",
                                       entry.scope.slots[variableOf(free[0])].name, second.name));
    }
    return free.front();
}

void readQuestion(Checker& checker, Signature& signature, const Item& item) {
    Casebook& casebook = checker.rules.casebook;
    logic::Theory& theory = casebook.theory;
    Entry entry(checker, signature, item);
    checker.names.declare(SymbolKind::Question, *entry.name, item.range, casebook.questions.size());
    logic::Formula formula = entry.reader.read(*entry.formula);
    logic::Question question{.id = checker.names.fullName(SymbolKind::Question, *entry.name),
                             .sentence = {entry.finishVariables()}};
    const std::vector<logic::VariableKey> free = logic::freeVariablesOf(formula);
    question.unknown = unknownOf(checker, entry, free);
    entry.checkSize(question.sentence.variables, formula);
    entry.unknowns.keepBoundApart(formula, free);
    question.sentence.formula = std::move(formula);
    question.text = plainText(checker, entry.texts.front());

    QuestionRule rule{.range = item.range};
    const Speakers answer(std::vector{casebook.types[logic::indexOf(question.sort())]});
    for (const Node* const annotation : entry.annotations)
        readLooks(checker, *annotation, answer, rule.presentation);
    entry.warnOfSingleUses({});
    if (theory.whoDidIt == logic::QuestionKey::None && question.sort() == theory.people)
        theory.whoDidIt = static_cast<logic::QuestionKey>(theory.questions.size());
    theory.questions.push_back(std::move(question));
    casebook.questions.push_back(std::move(rule));
}

} // namespace

void checkCasebook(Checker& checker) {
    checkFormulaMacros(checker);
    const Item* first = nullptr;
    forEachDirective(checker, {"#known", "#law", "#clue", "#question"},
                     [&](const Item& item) { first = first ? first : &item; });
    bool asks = checker.isModuleAlone || checker.names.isExcused("#question");
    forEachDirective(checker, {"#question"}, [&](const Item&) { asks = true; });
    if (!asks) {
        for (const SourceRange crime : checker.crimesWithNoVictim)
            checker.report.error(
                "no-question", crime,
                message("A crime with no victim needs a #question, to say what the detective must find "
                        "out. For a murder, name the victim, as in “@crime B”."));
    }
    if (!first)
        return;
    if (!asks && checker.crimesWithNoVictim.empty())
        checker.report.warning("no-question", first->head.range,
                               message("Laws and clues have no effect until there is a #question."));
    Signature signature(checker);
    forEachDirective(checker, {"#law"}, [&](const Item& item) { readLaw(checker, signature, item); });
    readClues(checker, signature);
    forEachDirective(checker, {"#question"}, [&](const Item& item) { readQuestion(checker, signature, item); });
    forEachDirective(checker, {"#known"}, [&](const Item& item) { readKnown(checker, signature, item); });
    signature.finish();
}

} // namespace plotwright::check
