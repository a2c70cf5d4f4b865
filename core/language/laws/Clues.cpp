#include "core/language/laws/Clues.h"

#include "core/language/check/Presentations.h"
#include "core/language/laws/Entry.h"
#include "core/language/laws/Lowering.h"
#include "core/language/laws/Prompts.h"
#include "core/language/wording/WordingReader.h"
#include "core/logic/Meaning.h"

#include <algorithm>

namespace plotwright::check {
namespace {

void noteShown(const WordingParts& parts, std::set<VariableId>& shown) {
    for (const WordingPart& part : parts) {
        // “[A:he|she]” only agrees with somebody whom other words must name.
        const bool onlyAgrees = part.kind == WordingPart::Kind::Verb || part.kind == WordingPart::Kind::PronounVerb ||
                                (part.kind == WordingPart::Kind::Forms && !part.isNumber);
        if (part.variable && !onlyAgrees)
            shown.insert(part.variable);
        noteShown(part.arguments, shown);
        for (const WordingBranch& branch : part.branches)
            noteShown(branch.parts, shown);
    }
}

class ClueReader {
public:
    ClueReader(Checker& checker, Signature& signature, const Item& item, ClueRule& clue, ClueLinks& links)
        : m_checker(checker), m_entry(checker, signature, item), m_clue(clue), m_links(links) {}

    void read() {
        m_clue.kind = m_entry.name->text.substr(0, m_entry.name->text.find('/'));
        readFormulas();
        Speakers speakers(m_entry.scope, 0);
        speakers.isClue = true;
        for (const Node& text : m_entry.texts) {
            attempt([&] {
                Wording wording = readWording(m_checker, text, speakers, WordingPlace::Sentence);
                m_clue.presentation.wordings["say"].push_back(std::move(wording));
            });
        }
        for (const Node* const annotation : m_entry.annotations)
            attempt([&] { readAnnotation(*annotation, speakers); });
        if (!m_entry.scope.isSound())
            return;
        checkWhoTells();
        warnOfUnsaid();
        std::vector<logic::VariableKey> others;
        std::ranges::set_difference(logic::freeVariablesOf(m_clue.occasion),
                                    logic::freeVariablesOf(m_clue.claim.formula), std::back_inserter(others));
        // A variable may be there only to be shared with the clue that draws this one out.
        m_entry.warnOfSingleUses(m_links.after.empty() ? others : std::vector<logic::VariableKey>());
        for (const logic::VariableKey key : logic::freeVariablesOf(m_clue.occasion))
            m_links.free.emplace_back(key, m_entry.scope.slots[variableOf(key)].symbol);
        m_links.isSound = true;
    }

private:
    void readFormulas() {
        std::vector<logic::Formula> conditions;
        for (const Node* const written : {m_entry.occasion, m_entry.condition}) {
            if (written)
                conditions.push_back(m_entry.reader.read(*written));
        }
        logic::Formula claim = m_entry.reader.read(*m_entry.formula);
        m_clue.claim.variables = m_entry.finishVariables();

        std::vector<logic::VariableKey> free;
        for (const VariableId variable : m_entry.scope.root.variables) {
            if (m_entry.scope.slots[variable].visible)
                free.push_back(keyOf(variable));
        }
        if (m_entry.occasion)
            requireGiven(logic::freeVariablesOf(claim), logic::freeVariablesOf(formulas::all(conditions)));
        for (logic::Formula& condition : conditions)
            m_entry.unknowns.keepBoundApart(condition, free);
        // The claim must not differ from people whom it doesn't mention, since its words won't say so.
        m_entry.unknowns.keepBoundApart(claim, logic::freeVariablesOf(claim));

        std::vector<logic::Formula> parts;
        for (logic::Formula& coincidence : m_entry.unknowns.coincidences(free))
            parts.push_back(formulas::negation(std::move(coincidence)));
        std::ranges::move(conditions, std::back_inserter(parts));
        parts.push_back(claim);
        m_entry.checkSize(m_clue.claim.variables, formulas::all(parts));
        if (m_entry.occasion)
            parts.pop_back();
        m_clue.occasion = formulas::all(std::move(parts));
        m_clue.claim.formula = std::move(claim);
    }

    void requireGiven(std::span<const logic::VariableKey> claimed, std::span<const logic::VariableKey> given) {
        for (const logic::VariableKey key : claimed) {
            const Slot& slot = m_entry.scope.slots[variableOf(key)];
            if (!std::ranges::binary_search(given, key))
                m_checker.report.abandon(
                    "unbound-variable", slot.range,
                    message("“%1” has no value here. In a clue with “for”, each variable of the claim gets its value "
                            "there.",
                            slot.name));
        }
    }

    void readAnnotation(const Node& annotation, const Speakers& speakers) {
        Words words(m_checker, annotation);
        if (annotation.text == "@kind") {
            m_clue.kind = words.next(Node::Kind::Name).text;
        } else if (annotation.text == "@lie") {
            m_clue.isLie = true;
            m_links.lie = annotation.range;
        } else if (annotation.text == "@after") {
            do {
                m_links.after.push_back(&words.next(Node::Kind::Name));
                words.accept(TokenKind::Comma);
            } while (!words.atEnd());
        } else {
            const bool isForEvents = annotation.text == "@tell" || annotation.text == "@saw";
            if (!m_entry.readSource(annotation, m_clue.source) &&
                (isForEvents || !readPresentation(m_checker, annotation, speakers, m_clue.presentation)))
                rejectWord(m_checker, annotation);
            return;
        }
        words.finish();
    }

    void checkWhoTells() {
        const bool isTold = m_clue.source.kind == ClueSource::Kind::Told;
        if (!m_links.after.empty() && !isTold)
            m_checker.report.error("no-speaker", m_links.after.front()->range,
                                   message("Only a person can be drawn out. Say who tells this clue, as in “@by A”."));
        if (m_clue.isLie && !isTold)
            m_checker.report.error("no-speaker", m_links.lie,
                                   message("Only a person can lie. Say who tells this clue, as in “@by A”."));
        if (m_clue.isLie && !m_entry.occasion)
            m_checker.report.error("wrong-form", m_links.lie,
                                   message("A lie needs “for”, to say when it is told: @lie for in T takes A ring"));
    }

    void warnOfUnsaid() {
        for (const Wording& wording : m_clue.presentation.wordings["say"]) {
            std::set<VariableId> shown;
            noteShown(wording.parts, shown);
            if (m_clue.source.term.base == logic::Term::Base::Variable)
                shown.insert(variableOf(m_clue.source.term.variable));
            for (const logic::VariableKey key : logic::freeVariablesOf(m_clue.claim.formula)) {
                if (!shown.contains(variableOf(key)))
                    m_checker.report.warning(
                        "unsaid", wording.range,
                        message("The proof may use which “%1” this clue is about, but these words never say. Add {%1} "
                                "to them, or claim only “some %1”.",
                                m_entry.scope.slots[variableOf(key)].name));
            }
        }
    }

    Checker& m_checker;
    Entry m_entry;
    ClueRule& m_clue;
    ClueLinks& m_links;
};

} // namespace

void readClues(Checker& checker, Signature& signature) {
    Table<ClueRuleId, ClueRule>& clues = checker.rules.casebook.clues;
    Table<ClueRuleId, ClueLinks> links;
    forEachDirective(checker, {"#clue"}, [&](const Item& item) {
        const Node& name = Words(checker, item).next(Node::Kind::Name);
        checker.names.declare(SymbolKind::Clue, name, item.range, clues.size());
        const ClueRuleId id = clues.add({.name = checker.names.fullName(SymbolKind::Clue, name), .range = item.range});
        links.add({});
        ClueReader(checker, signature, item, clues[id], links[id]).read();
    });
    linkPrompts(checker, links);
}

} // namespace plotwright::check
