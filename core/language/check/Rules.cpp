#include "core/language/check/Rules.h"

#include "core/language/check/Outcomes.h"
#include "core/language/check/Premises.h"
#include "core/language/check/Transitions.h"
#include "core/language/check/Words.h"

#include <algorithm>
#include <cmath>

namespace plotwright::check {
namespace {

class RuleChecker {
public:
    RuleChecker(Checker& checker, const Sentence& sentence)
        : m_checker(checker), m_sentence(sentence), m_scope(checker, sentence.placed.item->range) {
        m_rule.name = sentence.name ? checker.names.fullName(SymbolKind::Rule, *sentence.name)
                                    : "`anon" + std::to_string(sentence.unnamedBefore);
        m_rule.range = sentence.placed.item->range;
        m_rule.nameRange = sentence.name ? sentence.name->range : sentence.body[0].range;
    }

    void run() {
        std::vector<const Node*> premises;
        addFactors(m_sentence.body[0], premises);
        std::vector<OutcomeSyntax> outcomes = splitOutcomes(m_sentence.body[1]);
        if (const Item* const block = m_sentence.placed.stage) {
            if (const SymbolEntry* const stage = m_checker.names.peek(SymbolKind::Stage, block->head))
                m_rule.stage = StageId(stage->row);
        } else {
            takeStages(m_checker, m_rule, premises, outcomes);
        }
        readPremises(premises);
        std::vector<const Node*> inherited;
        for (const Node& annotation : m_sentence.annotations) {
            attempt([&] {
                if (!readAnnotation(annotation))
                    inherited.push_back(&annotation);
            });
        }
        chooseActor();
        OutcomeReader reader(m_scope, m_rule);
        reader.read(outcomes, inherited);
        m_scope.warnOfSingleUses();
        m_rule.variables = m_scope.finish();
        if (m_rule.stage)
            keep(reader.takeTunables());
    }

private:
    static void addFactors(const Node& node, std::vector<const Node*>& factors) {
        if (!node.is(Node::Kind::Product)) {
            factors.push_back(&node);
            return;
        }
        for (const Node& factor : node.children)
            addFactors(factor, factors);
    }

    void readPremises(const std::vector<const Node*>& premises) {
        std::vector<Nodes> same;
        for (const Node& annotation : m_sentence.annotations) {
            if (annotation.text == "@same")
                same.push_back(annotation.children);
        }
        PremiseReader reader(m_scope, std::move(same));
        for (const Node* const premise : premises)
            reader.read(*premise, m_rule.premises);
        m_rule.moveVariables = m_scope.putLocalsLast(m_rule.premises);
        for (std::size_t index = 0; index < m_rule.moveVariables; ++index)
            m_rule.revealed.emplace_back(index);
    }

    bool readAnnotation(const Node& annotation) {
        Words words(m_checker, annotation);
        if (annotation.text == "@by") {
            m_rule.actor = boundPerson(m_scope, annotation, words.next(Node::Kind::Variable));
        } else if (annotation.text == "@same") {
            while (!words.atEnd())
                mentionSame(words.next(Node::Kind::Variable));
        } else if (annotation.text == "@priority") {
            constexpr int highest = 1'000'000;
            m_rule.priority = words.whole(-highest, highest);
        } else if (annotation.text == "@weight") {
            readWeight(words.next());
        } else if (annotation.text == "@reveals") {
            m_rule.revealed.clear();
            while (!words.atEnd())
                m_rule.revealed.push_back(m_scope.bound(words.next(Node::Kind::Variable), {}));
        } else if (annotation.text == "@reaction" || annotation.text == "@each_round") {
            if (m_rule.timing != Timing::Turn)
                m_checker.report.abandon(
                    "misplaced", annotation.range,
                    message("A rule can be only one of a reaction, a rule of each round and a transition."));
            m_rule.timing = annotation.text == "@reaction" ? Timing::Reaction : Timing::EachRound;
        } else {
            return false;
        }
        words.finish();
        return true;
    }

    /// `@same` may name the locals of absences, which are out of sight by now.
    void mentionSame(const Node& name) {
        bool found = false;
        for (const VariableId variable : m_scope.root.variables) {
            if (m_scope.slots[variable].name == name.text) {
                m_scope.use(variable, name, {m_checker.rules.personType}, m_scope.root);
                found = true;
            }
        }
        if (!found)
            m_scope.reportUnbound(name, m_scope.root);
    }

    void readWeight(const Node& node) {
        m_rule.weight = thousandths(node.unbracketed());
        if (m_rule.weight->value && m_rule.weight->value.number() < 0)
            m_checker.report.error("out-of-range", node.range, message("A weight can't be negative."));
        else if (m_rule.weight->value == Value::ofNumber(0) && constantNumber(m_checker, node) > 0)
            m_checker.report.warning("comes-to-zero", node.range,
                                     message("Weights are rounded to thousandths, so this one counts as 0."));
    }

    /// A thousand times the number, with the fractions in it kept.
    Term thousandths(const Node& node) {
        constexpr std::int64_t scale = 1000;
        if (isConstant(node))
            return numberTerm(std::llround(constantNumber(m_checker, node) * scale));
        const std::optional<Term::Kind> operation = operationOf(node);
        if (!operation || operation == Term::Kind::Remainder)
            return compositeTerm(
                Term::Kind::Multiply,
                {TermReader(m_scope, TermReader::Mode::Read).number(node, m_scope.root), numberTerm(scale)});
        Term left = thousandths(node[0]);
        Term right = thousandths(node[1]);
        if (right.value == Value::ofNumber(0))
            warnOfZeroDivisor(m_checker, node, node.range);
        if (operation == Term::Kind::Divide)
            left = compositeTerm(Term::Kind::Multiply, {std::move(left), numberTerm(scale)});
        Term result = compositeTerm(*operation, {std::move(left), std::move(right)});
        return operation == Term::Kind::Multiply
                   ? compositeTerm(Term::Kind::Divide, {std::move(result), numberTerm(scale)})
                   : result;
    }

    void chooseActor() {
        if (!m_sentence.placed.stage || (m_rule.stage && m_checker.rules.stages[m_rule.stage].setup)) {
            m_rule.actor = {};
            return;
        }
        if (m_rule.actor || m_rule.timing != Timing::Turn || !m_scope.isSound())
            return;
        std::vector<VariableId> people;
        std::ranges::copy_if(m_scope.root.variables, std::back_inserter(people), [this](VariableId variable) {
            return m_scope.isPerson(variable) && m_scope.slots[variable].symbol && !m_scope.slots[variable].local;
        });
        if (people.size() == 1) {
            m_rule.actor = people[0];
            ++m_scope.slots[m_rule.actor].uses;
        } else if (people.size() > 1) {
            reportUnclearActor(people);
        }
    }

    void reportUnclearActor(const std::vector<VariableId>& people) {
        Diagnostic& error =
            m_checker.report.error("no-actor", m_rule.nameRange,
                                   message("This rule has several people. Say who acts after its name, as in “@by %1”.",
                                           m_scope.slots[people[0]].name));
        for (const VariableId person : people) {
            const std::string by = "@by " + std::string(m_scope.slots[person].name);
            if (m_sentence.name)
                addFix(error, message("Add “%1”", by), endOf(m_rule.nameRange), " " + by);
        }
    }

    void keep(std::vector<Tunable> tunables) {
        RuleSet& rules = m_checker.rules;
        const RuleId id(rules.rules.size());
        rules.stages[m_rule.stage].rules.push_back(id);
        rules.rules.add(std::move(m_rule));
        for (Tunable& tunable : tunables) {
            tunable.rule = id;
            rules.tunables.push_back(tunable);
        }
    }

    Checker& m_checker;
    const Sentence& m_sentence;
    Scope m_scope;
    Rule m_rule;
};

Sentence splitSentence(Checker& checker, const PlacedItem& placed, std::size_t unnamedBefore) {
    const Node& whole = placed.item->head;
    if (!whole.is(Node::Kind::Labelled))
        return {placed, nullptr, {}, whole, unnamedBefore};
    const Node& name = whole[0].subject();
    if (!name.is(Node::Kind::Name) && !name.is(Node::Kind::Variable))
        checker.report.abandon("syntax", name.range, message("One name should come before the colon of a rule."));
    return {placed, &name, whole[0].annotations(), whole[1], unnamedBefore};
}

} // namespace

void checkRule(Checker& checker, const Sentence& sentence) {
    RuleChecker(checker, sentence).run();
}

void checkRulesAndClauses(Checker& checker) {
    std::size_t unnamed = 0;
    std::map<std::tuple<UseId, FileId, std::string_view>, SourceRange> topLevelNames;
    checker.rules.rules.reserve(checker.rulesAndClauses.size());
    for (const PlacedItem& placed : checker.rulesAndClauses) {
        const std::size_t faults = checker.report.faults();
        checker.report.enter(placed.item->use);
        attempt([&] {
            const Sentence sentence = splitSentence(checker, placed, unnamed);
            if (!sentence.name) {
                ++unnamed;
            } else {
                const Node& name = *sentence.name;
                checker.names.declareAgain(SymbolKind::Rule, name, placed.item->range);
                if (!placed.stage) {
                    if (const auto [first, isNew] =
                            topLevelNames.try_emplace({name.use, name.range.file, name.text}, name.range);
                        !isNew) {
                        checker.report
                            .error("duplicate-name", name.range,
                                   message("There is already a clause or a transition called “%1”.", name.text))
                            .notes.push_back({first->second, message("It is declared here.")});
                    }
                }
            }
            if (sentence.body.is(Node::Kind::Rule))
                checkRule(checker, sentence);
            else
                checkClause(checker, sentence);
        });
        if (const Node& whole = placed.item->head; checker.report.faults() > faults && whole.is(Node::Kind::Labelled))
            checker.names.excuse(whole[0].subject().text);
    }
    // A number in a module that is used twice, or in the override of a family, is still one number to tune.
    std::set<SourceRange> places;
    if (!checker.useLines.empty() || !checker.overridden.empty())
        std::erase_if(checker.rules.tunables,
                      [&](const Tunable& tunable) { return !places.insert(tunable.range).second; });
}

} // namespace plotwright::check
