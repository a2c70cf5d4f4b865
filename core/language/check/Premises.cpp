#include "core/language/check/Premises.h"

#include "core/language/TextLimits.h"
#include "core/language/check/Macros.h"
#include "core/language/check/Words.h"
#include "core/language/syntax/Brackets.h"

#include <algorithm>

namespace plotwright::check {
namespace {

Comparison::Relation relationOf(TokenKind sign) {
    switch (sign) {
    case TokenKind::Different:
        return Comparison::Relation::Different;
    case TokenKind::Less:
        return Comparison::Relation::Less;
    case TokenKind::LessOrEqual:
        return Comparison::Relation::LessOrEqual;
    case TokenKind::Greater:
        return Comparison::Relation::Greater;
    case TokenKind::GreaterOrEqual:
        return Comparison::Relation::GreaterOrEqual;
    default:
        return Comparison::Relation::Equal;
    }
}

std::optional<Input::Reading> inputReading(const Predicate& predicate) {
    if (predicate.parameters.size() != 1 || predicate.derived || predicate.hosted ||
        !predicate.name.starts_with("input"))
        return std::nullopt;
    if (predicate.name == "input")
        return Input::Reading::Constant;
    if (predicate.name == "inputTerm")
        return Input::Reading::Term;
    return predicate.name == "inputCmd" ? std::optional(Input::Reading::Command) : std::nullopt;
}

/// A fact with what stands before it peeled off.
struct PeeledPremise {
    const Node* fact = nullptr;
    const Node* mark = nullptr;
    const Node* count = nullptr;
};

PeeledPremise peelPremise(const Node& node) {
    PeeledPremise peeled{&node};
    while (true) {
        const Node& outer = *peeled.fact;
        if (outer.is(Node::Kind::Marked) && outer.sign != TokenKind::Tilde && !peeled.mark)
            peeled.mark = &outer;
        else if (outer.is(Node::Kind::Prefixed) && !peeled.count)
            peeled.count = &outer[0];
        else
            return peeled;
        peeled.fact = &outer.children.back();
    }
}

} // namespace

void PremiseReader::read(const Node& node, Frame& frame, Conditions& into) {
    m_scope.countExpansion(frame);
    if (node.is(Node::Kind::Product) || node.is(Node::Kind::Nothing)) {
        for (const Node& factor : node.children)
            read(factor, frame, into);
        return;
    }
    if (++m_scope.condition > TextLimits::conditions)
        m_checker.report.abandon(
            "limit", frame.place(node),
            message("There are more conditions here than the limit of %1.", TextLimits::conditions));
    const std::size_t firstNew = m_scope.slots.size();
    if (node.is(Node::Kind::Marked, TokenKind::Tilde)) {
        readAbsence(node, frame, into);
    } else if (node.unbracketed().is(Node::Kind::Binary) && syntax::isRelation(node.unbracketed().sign)) {
        add({comparison(node.unbracketed(), frame), frame.place(node)}, frame, firstNew, into);
    } else if (node.is(Node::Kind::Typed)) {
        const VariableId variable = addTypedVariable(m_scope, node, frame);
        add({AnyValue{variable, m_scope.slots[variable].sort.type}, frame.place(node)}, frame, firstNew, into);
    } else if (node.is(Node::Kind::Annotated)) {
        m_checker.report.error("misplaced", node[1].range,
                               message("Annotations go after a rule's name, or after one of its outcomes."));
        read(node[0], frame, into);
    } else if (node.is(Node::Kind::Outcomes)) {
        m_checker.report.error("misplaced", node.range,
                               message("“|” separates outcomes, on the right of a rule. For “or” in a condition, write "
                                       "a bwd predicate with several clauses."));
        m_terms.skim(node, frame);
    } else if (std::optional<Expansion> expansion = expandMacro(m_scope, m_terms, node, frame)) {
        if (expansion->body)
            read(*expansion->body, expansion->frame, into);
    } else {
        readFact(node, frame, into);
    }
}

void PremiseReader::readFact(const Node& node, Frame& frame, Conditions& into) {
    const auto [fact, mark, count] = peelPremise(node);
    const SourceRange place = frame.place(node);
    const SymbolEntry* const entry = m_checker.names.peek(SymbolKind::Macro, fact->head());
    const bool isGroup =
        fact->is(Node::Kind::Product) || fact->is(Node::Kind::Marked) || (entry && entry->kind == SymbolKind::Macro);
    if (isGroup) {
        m_checker.report.error("misplaced", place,
                               message("A “$”, a “!” or a count goes before one fact, and only one of “$” and “!”."));
        read(*fact, frame, into);
        return;
    }
    const std::size_t firstNew = m_scope.slots.size();
    FactCondition condition{m_terms.atom(*fact, frame)};
    if (mark)
        condition.use = mark->sign == TokenKind::Dollar ? FactCondition::Use::Keep : FactCondition::Use::Persistent;
    if (count)
        attempt([&] { condition.count = constantCount(*count, frame); });
    if (!condition.atom.predicate)
        return;
    const Predicate& predicate = m_checker.rules.predicates[condition.atom.predicate];
    if (predicate.derived && (count || condition.use == FactCondition::Use::Keep)) {
        Diagnostic& error = m_checker.report.error(
            "derived-fact", place,
            message("“%1” is worked out from its clauses, so it takes no “$” and no count.", predicate.name));
        addFix(error, message("Remove it"),
               {node.range.file, node.range.begin, count ? count->range.end : node.range.begin + 1}, "");
    }
    if (predicate.hosted && count)
        m_checker.report.error("host-fact", place,
                               message("The game says whether “%1” holds, so it takes no count.", predicate.name));
    if (predicate.hosted || (!mark && m_checker.names.isOnlyTested(fact->head())))
        condition.use = FactCondition::Use::Keep;
    if (predicate.derived)
        add({Goal{std::move(condition.atom)}, place}, frame, firstNew, into);
    else if (const std::optional<Input::Reading> reading = inputReading(predicate))
        add({Input{std::move(condition.atom), *reading}, place}, frame, firstNew, into);
    else
        add({std::move(condition), place}, frame, firstNew, into);
}

std::int64_t PremiseReader::constantCount(const Node& count, Frame& frame) {
    const std::size_t faults = m_checker.report.faults();
    const Term term = TermReader(m_scope, TermReader::Mode::Read).number(count, frame);
    // A macro's parameter stands for a number that each use will give.
    if (m_checker.report.faults() != faults || (!term.value && m_scope.isMacroBody))
        return 1;
    if (!term.value)
        m_checker.report.abandon("not-constant", frame.place(count),
                                 message("A count on the left must be known before the story starts."));
    if (term.value.number() < 1 || term.value.number() > TextLimits::count)
        m_checker.report.abandon(
            "out-of-range", frame.place(count),
            message("A count on the left must be from 1 up to the limit of %1.", TextLimits::count));
    return term.value.number();
}

void PremiseReader::readAbsence(const Node& node, Frame& frame, Conditions& into) {
    const std::size_t firstLocal = m_scope.slots.size();
    Absence absence;
    ++m_scope.absences;
    read(node[0], frame, absence.group);
    --m_scope.absences;
    m_scope.hideFrom(firstLocal);
    into.push_back({std::move(absence), frame.place(node)});
}

Comparison PremiseReader::comparison(const Node& node, Frame& frame) {
    Comparison result{relationOf(node.sign)};
    const bool binds = result.relation == Comparison::Relation::Equal;
    const bool swapped = binds && m_terms.hasUnbound(node[1], frame) && !m_terms.hasUnbound(node[0], frame);
    const Node& left = node[swapped ? 1 : 0];
    const Node& right = node[swapped ? 0 : 1];
    Sort sort = m_terms.peekSort(left, frame);
    if (!sort.isKnown())
        sort = m_terms.peekSort(right, frame);
    // Any number can be compared with any other, whatever the ranges of their types.
    if (sort.number || result.relation > Comparison::Relation::Different)
        sort = {.number = true};
    TermReader reader(m_scope, TermReader::Mode::Read);
    const std::size_t firstNew = m_scope.slots.size();
    result.right = reader.term(right, sort, frame);
    result.left = (binds ? m_terms : reader).term(left, sort, frame);
    for (std::size_t index = firstNew; index < m_scope.slots.size(); ++index)
        m_scope.slots[VariableId(index)].apart = false;
    return result;
}

void PremiseReader::add(Condition condition, const Frame& frame, std::size_t firstNew, Conditions& into) {
    const SourceRange range = condition.range;
    into.push_back(std::move(condition));
    for (std::size_t index = firstNew; index < m_scope.slots.size(); ++index) {
        if (!m_scope.isPerson(VariableId(index)) || !m_scope.slots[VariableId(index)].apart)
            continue;
        for (const Frame* level = &frame; level; level = level->caller) {
            if (level->caller || m_scope.keepsPeopleApart)
                keepApart(VariableId(index), *level, range, into);
        }
    }
}

/// A macro's own people differ from each other and from its arguments. How the arguments differ is up to its caller.
void PremiseReader::keepApart(VariableId newcomer, const Frame& frame, SourceRange range, Conditions& into) {
    std::vector<VariableId> passed;
    for (const Node& parameter : frame.parameters) {
        if (const VariableId argument = m_scope.find(parameter, frame))
            passed.push_back(argument);
    }
    const auto differFrom = [&](const std::vector<VariableId>& others) {
        for (const VariableId other : others) {
            const Slot& slot = m_scope.slots[other];
            if (other < newcomer && slot.visible && slot.apart && m_scope.isPerson(other) &&
                !mayBeSame(other, newcomer)) {
                m_checker.addTerms(2, range);
                into.push_back(
                    {Comparison{Comparison::Relation::Different, variableTerm(other), variableTerm(newcomer)}, range,
                     true});
            }
        }
    };
    const bool isOwn = std::ranges::find(frame.variables, newcomer) != frame.variables.end();
    if (isOwn)
        differFrom(passed);
    if (isOwn || std::ranges::find(passed, newcomer) != passed.end())
        differFrom(frame.variables);
}

bool PremiseReader::mayBeSame(VariableId one, VariableId other) const {
    return std::ranges::any_of(m_same, [&](Nodes group) {
        const auto holds = [&](VariableId variable) {
            const Slot& slot = m_scope.slots[variable];
            return slot.symbol && (group.empty() || std::ranges::find(group, slot.name, &Node::text) != group.end());
        };
        return holds(one) && holds(other);
    });
}

Query readQuery(Checker& checker, const Node& conditions) {
    Scope scope(checker, conditions.range);
    scope.wantsSubject = true;
    Query query;
    PremiseReader(scope).read(conditions, query.conditions);
    if (!scope.isSound())
        throw Abandoned();
    query.subject = scope.subject;
    query.variables = scope.finish();
    return query;
}

VariableId addTypedVariable(Scope& scope, const Node& typed, Frame& frame) {
    Checker& checker = scope.checker;
    const SymbolEntry* const entry = checker.names.use(SymbolKind::Type, typed[1]);
    const TypeId type = entry ? TypeId(entry->row) : TypeId();
    if (type && !checker.rules.countValues(type))
        checker.report.error(
            "endless-type", typed[1].range,
            message("The values of “%1” can't be listed. That takes plain names, or a range of numbers.",
                    typed[1].text));
    if (scope.find(typed[0], frame) && !scope.isMacroBody)
        checker.report.error("already-bound", frame.place(typed[0]),
                             message("“%1” already has a value here.", typed[0].text));
    const Term term = TermReader(scope, TermReader::Mode::Match).term(typed[0], scope.sortOf(type), frame);
    if (!term.variable)
        checker.report.abandon("already-bound", frame.place(typed[0]),
                               message("“%1” already has a value here.", typed[0].text));
    return term.variable;
}

} // namespace plotwright::check
