#include "core/language/laws/AtomReader.h"

#include "core/language/TextLimits.h"
#include "core/language/check/Words.h"
#include "core/language/laws/LawWords.h"
#include "core/language/laws/Lowering.h"

#include <algorithm>

namespace plotwright::check {

bool AtomReader::namesRound(const Node& node) const {
    const LawWord* const word = node.is(Node::Kind::Name) ? findLawWord(node.text) : nullptr;
    return word && word->namesRound();
}

logic::Term AtomReader::term(const Node& node, Wanted wanted, Frame& frame) {
    m_scope.countExpansion(frame);
    if (const Node* const argument = frame.argumentFor(node))
        return term(*argument, wanted, *frame.caller);
    if (node.is(Node::Kind::Bracket) || node.is(Node::Kind::Group))
        return term(node[0], wanted, frame);
    if (node.is(Node::Kind::Variable) || node.is(Node::Kind::Wildcard)) {
        const VariableId variable = m_unknowns.mention(node, wanted.sort, frame);
        if (wanted.isRound)
            m_unknowns.markAsRound(variable);
        return logic::Term::of(keyOf(variable));
    }
    if (node.is(Node::Kind::Binary))
        return shifted(node, wanted, frame);
    if (wanted.isRound && node.is(Node::Kind::Text))
        return logic::Term::constant(m_signature.roundAt(node));
    if (wanted.isRound && namesRound(node))
        return findLawWord(node.text)->kind == LawWord::Kind::Last ? logic::Term::last() : logic::Term::now();
    return constant(node, wanted.sort, frame);
}

logic::Term AtomReader::shifted(const Node& node, Wanted wanted, Frame& frame) {
    m_scope.checkSort({.number = true}, wanted.sort, node, frame);
    const bool isSum = node.sign == TokenKind::Plus || node.sign == TokenKind::Minus;
    if (!isSum && isConstant(node) && operationOf(node))
        return constant(node, {.number = true}, frame);
    if (isSum) {
        if (!wanted.sort.number)
            wanted.sort = {.number = true};
        logic::Term left = term(node[0], wanted, frame);
        logic::Term right = term(node[1], wanted, frame);
        if (node.sign == TokenKind::Plus && left.base == logic::Term::Base::Zero)
            std::swap(left, right);
        left.offset += node.sign == TokenKind::Plus ? right.offset : -right.offset;
        if (std::abs(left.offset) > TextLimits::lawNumber)
            m_checker.report.abandon("limit", frame.place(node),
                                     message("This number is past the limit of %1.", TextLimits::lawNumber));
        if (right.base == logic::Term::Base::Zero)
            return left;
    }
    m_checker.report.abandon(
        "not-constant", frame.place(node),
        message("A law or a clue can only add a fixed number to a variable, or take one from it, as in [T + 2]."));
}

logic::Term AtomReader::constant(const Node& node, Sort wanted, Frame& frame) {
    const std::size_t faults = m_checker.report.faults();
    const Value value = TermReader(m_scope, TermReader::Mode::Read).term(node, wanted, frame).value;
    if (m_checker.report.faults() != faults)
        return {};
    if (value.isNumber()) {
        if (std::abs(value.number()) > TextLimits::lawNumber)
            m_checker.report.abandon("limit", frame.place(node),
                                     message("This number is past the limit of %1.", TextLimits::lawNumber));
        return logic::Term::constant(static_cast<logic::Member>(value.number()));
    }
    if (!value.isConstant())
        m_checker.report.abandon("not-constant", frame.place(node), message("A value or a variable should come here."));
    const TypeId type = m_checker.rules.constructors[value.constructor()].type;
    const std::vector<ConstructorId>& constants = m_checker.rules.types[type].constructors;
    return logic::Term::constant(
        static_cast<logic::Member>(std::ranges::find(constants, value.constructor()) - constants.begin()));
}

AtomReader::Wanted AtomReader::peek(const Node& node, const Frame& frame) const {
    if (const Node* const argument = frame.argumentFor(node))
        return peek(*argument, *frame.caller);
    if (node.is(Node::Kind::Bracket) || node.is(Node::Kind::Group))
        return peek(node[0], frame);
    if (node.is(Node::Kind::Binary))
        return {{.number = true}, peek(node[0], frame).isRound || peek(node[1], frame).isRound};
    const Sort sort = TermReader(m_scope, TermReader::Mode::Read).peekSort(node, frame);
    if (!sort.isKnown() && (namesRound(node) || node.is(Node::Kind::Text)))
        return {{.number = true}, true};
    const VariableId variable = m_scope.find(node, frame);
    return {sort, variable && m_unknowns.isRound(variable)};
}

/// A misspelt `once` would otherwise be taken for a predicate that was never declared.
void AtomReader::suggestLawWord(const Node& name) {
    if (m_checker.names.peek(SymbolKind::Predicate, name) || m_checker.names.isExcused(name.text) ||
        m_checker.report.isFull())
        return;
    std::vector<std::string_view> candidates;
    for (const Predicate& predicate : m_checker.rules.predicates)
        candidates.emplace_back(predicate.name);
    for (const LawWord& word : lawWords()) {
        if (!word.namesRound())
            candidates.push_back(word.word);
    }
    if (!findLawWord(nearestWord(name.text, candidates)))
        return;
    suggest(m_checker.report.error("undeclared-name", name.range,
                                   message("There is no %1 called “%2”.", message("predicate"), name.text)),
            name.text, candidates);
    throw Abandoned();
}

logic::Formula AtomReader::fact(const Node& node, Frame& frame) {
    const Node& name = node.head();
    const bool isLoneVariable = node.is(Node::Kind::Variable) && !m_checker.names.peek(SymbolKind::Predicate, name);
    if (isLoneVariable || (!name.is(Node::Kind::Name) && !name.is(Node::Kind::Variable)))
        m_checker.report.abandon("syntax", frame.place(name), message("A fact should come here."));
    suggestLawWord(name);
    const SymbolEntry* const entry = m_checker.names.use(SymbolKind::Predicate, name);
    if (entry && entry->parameters.size() != node.arguments().size())
        reportArgumentCount(m_scope, node, *entry, entry->parameters.size());
    if (!entry || entry->parameters.size() != node.arguments().size()) {
        TermReader(m_scope, TermReader::Mode::Match).skim(Node{.children = node.arguments()}, frame);
        return {};
    }
    const PredicateId predicate(entry->row);
    logic::Formula formula{.kind = logic::Formula::Kind::Holds,
                           .relation = m_signature.relationOf(predicate, frame.place(name))};
    if (formula.relation == logic::RelationKey::None)
        throw Abandoned();
    for (const TypeId type : m_checker.rules.predicates[predicate].parameters)
        formula.terms.push_back(value(node.arguments()[formula.terms.size()], m_scope.sortOf(type), frame));
    return formula;
}

logic::Formula AtomReader::comparison(const Node& node, Frame& frame) {
    const bool isOrder =
        node.sign != TokenKind::Same && node.sign != TokenKind::Equals && node.sign != TokenKind::Different;
    const Wanted one = peek(node[0], frame);
    const Wanted other = peek(node[1], frame);
    Wanted wanted{one.sort.type || !other.sort.isKnown() ? one.sort : other.sort};
    // Any number can be compared with any other, whatever the ranges of their types.
    if (isOrder || wanted.sort.number)
        wanted.sort = {.number = true};
    const auto side = [&](const Node& written, const Wanted& own) {
        const bool isRound = wanted.sort.number && !own.sort.type && (one.isRound || other.isRound);
        return term(written, {wanted.sort, isRound}, frame);
    };
    const logic::Term left = side(node[0], one);
    const logic::Term right = side(node[1], other);
    if (left.base == logic::Term::Base::Variable && right.base == logic::Term::Base::Variable)
        m_unknowns.noteComparison(variableOf(left.variable), variableOf(right.variable), node, frame);
    switch (node.sign) {
    case TokenKind::Different:
        return formulas::negation(formulas::equal(left, right));
    case TokenKind::Less:
        return formulas::less(left, right);
    case TokenKind::Greater:
        return formulas::less(right, left);
    case TokenKind::LessOrEqual:
        return formulas::negation(formulas::less(right, left));
    case TokenKind::GreaterOrEqual:
        return formulas::negation(formulas::less(left, right));
    default:
        return formulas::equal(left, right);
    }
}

Sort AtomReader::statedSort(const Node& node) {
    if (node[1].text == "round" && !m_checker.names.peek(SymbolKind::Type, node[1]))
        return {.number = true};
    const auto type = m_checker.names.require<TypeId>(SymbolKind::Type, node[1]);
    if (m_signature.sortOf(type, node[1].range) == logic::SortKey::None)
        throw Abandoned();
    return m_scope.sortOf(type);
}

logic::Formula AtomReader::typed(const Node& node, Frame& frame) {
    const Sort sort = statedSort(node);
    const logic::Term variable = term(node[0], {sort, !sort.type}, frame);
    // It is always true, but keeps the variable among those that the formula mentions.
    return formulas::equal(variable, variable);
}

} // namespace plotwright::check
