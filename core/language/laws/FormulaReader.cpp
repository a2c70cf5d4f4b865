#include "core/language/laws/FormulaReader.h"

#include "core/language/TextLimits.h"
#include "core/language/check/Macros.h"
#include "core/language/check/Words.h"
#include "core/language/laws/FormulaMacros.h"
#include "core/language/laws/Lowering.h"
#include "core/language/syntax/Brackets.h"

#include <algorithm>

namespace plotwright::check {
namespace {

using logic::Formula;

Node spanning(Node::Kind kind, Nodes words) {
    if (words.size() == 1 && !words[0].is(Node::Kind::Sign))
        return words[0];
    return {.kind = kind,
            .range = {words.front().range.file, words.front().range.begin, words.back().range.end},
            .children = words};
}

bool isEqualitySign(const Node& node) {
    return node.is(Node::Kind::Sign, TokenKind::Same) || node.is(Node::Kind::Sign, TokenKind::Different);
}

Formula forSome(std::vector<logic::VariableKey> bound, Formula formula) {
    return bound.empty() ? std::move(formula)
                         : formulas::count(std::move(bound), 1, logic::unlimited, std::move(formula));
}

} // namespace

void FormulaReader::grow(std::size_t parts, SourceRange place) {
    m_size += parts;
    if (m_size > TextLimits::lawParts)
        m_checker.report.abandon(
            "limit", place,
            message("Written out, this has more parts than the limit of %1. Each “<->” counts its sides twice.",
                    TextLimits::lawParts));
    m_checker.addTerms(parts, place);
}

Formula FormulaReader::read(const Node& node, Frame& frame) {
    grow(1, frame.place(node));
    if (++m_depth > TextLimits::lawNesting)
        m_checker.report.abandon("limit", frame.place(node),
                                 message("This is nested deeper than the limit of %1 levels.", TextLimits::lawNesting));
    const std::size_t firstNew = frame.variables.size();
    Formula formula = readWhole(node, frame);
    --m_depth;
    if (formula.kind == Formula::Kind::Holds && !node.is(Node::Kind::Group))
        grow(formula.terms.size(), frame.place(node));
    return forSome(m_unknowns.close(frame, firstNew, true), std::move(formula));
}

std::vector<Formula> FormulaReader::readEach(Nodes nodes, Frame& frame) {
    std::vector<Formula> parts;
    parts.reserve(nodes.size());
    for (const Node& node : nodes)
        parts.push_back(read(node, frame));
    return parts;
}

Formula FormulaReader::readWhole(const Node& node, Frame& frame) {
    switch (node.kind) {
    case Node::Kind::Group:
        return read(node[0], frame);
    case Node::Kind::Sequence:
        return readSequence(node.children, frame);
    case Node::Kind::Nothing:
    case Node::Kind::Product:
        return formulas::all(readEach(node.children, frame));
    case Node::Kind::Outcomes:
        return formulas::any(readEach(node.children, frame));
    case Node::Kind::Implies: {
        std::vector<Formula> parts = readEach(node.children, frame);
        for (Formula& condition : std::span(parts).first(parts.size() - 1))
            condition = formulas::negation(std::move(condition));
        return formulas::any(std::move(parts));
    }
    // Only a macro of premises has these two, and is read as in a rule: what first appears under “~” is local to it.
    case Node::Kind::Marked: {
        const std::size_t firstNew = frame.variables.size();
        Formula part = read(node[0], frame);
        if (node.sign != TokenKind::Tilde)
            return part;
        return formulas::negation(forSome(m_unknowns.close(frame, firstNew, false), std::move(part)));
    }
    case Node::Kind::Prefixed:
        m_checker.report.abandon(
            "misplaced", frame.place(node),
            message("This macro counts the copies of a fact, which a law or a clue can't do. Count "
                    "them in a bwd predicate, and use that."));
    default:
        if (node.is(Node::Kind::Binary, TokenKind::BothWays))
            return readEquivalence(node, frame);
        return node.is(Node::Kind::Name) ? readSequence({&node, 1}, frame) : readAtom(node, frame);
    }
}

Formula FormulaReader::readEquivalence(const Node& node, Frame& frame) {
    const std::size_t before = m_size;
    const std::vector<Formula> sides = readEach(node.children, frame);
    grow(m_size - before, node.range);
    return formulas::all({formulas::any({formulas::negation(sides[0]), sides[1]}),
                          formulas::any({formulas::negation(sides[1]), sides[0]})});
}

Formula FormulaReader::readAtom(const Node& node, Frame& frame) {
    if (node.unbracketed().is(Node::Kind::Binary) && syntax::isRelation(node.unbracketed().sign))
        return m_atoms.comparison(node.unbracketed(), frame);
    if (node.is(Node::Kind::Typed))
        return m_atoms.typed(node, frame);
    checkIfFormulaMacro(m_checker, m_signature, node.head());
    TermReader skimmer(m_scope, TermReader::Mode::Match);
    std::optional<Expansion> expansion = expandMacro(m_scope, skimmer, node, frame);
    if (!expansion)
        return m_atoms.fact(node, frame);
    if (!expansion->body)
        return {};
    // The macro's own people must differ from its arguments, so those have to exist before its body is read.
    for (const Node& argument : node.arguments()) {
        const bool isVariable = argument.is(Node::Kind::Variable) || argument.is(Node::Kind::Wildcard);
        if (isVariable && !frame.argumentFor(argument) && !m_scope.find(argument, frame))
            m_scope.slots[m_unknowns.mention(argument, {}, frame)].uses = 0;
    }
    Formula body = read(*expansion->body, expansion->frame);
    return forSome(m_unknowns.close(expansion->frame, 0, false), std::move(body));
}

/// A predicate or a macro may be called `once` or `in`. It is meant wherever the words after it can be its arguments.
bool FormulaReader::isDeclaredFact(Nodes words) const {
    const Names& names = m_checker.names;
    const SymbolEntry* const entry = names.peek(SymbolKind::Predicate, words[0]);
    const auto isValue = [&](const Node& word) {
        if (word.is(Node::Kind::Name))
            return names.peek(SymbolKind::Constructor, word) || !names.peek(SymbolKind::Predicate, word);
        return !word.is(Node::Kind::Group) && !word.is(Node::Kind::Sign);
    };
    return entry && entry->kind != SymbolKind::Context && entry->parameters.size() == words.size() - 1 &&
           std::ranges::all_of(words.subspan(1), isValue);
}

bool FormulaReader::startsFormula(const Node& word) const {
    if (!word.is(Node::Kind::Name) || m_checker.names.peek(SymbolKind::Option, word))
        return false;
    const LawWord* const own = findLawWord(word.text);
    return own ? !own->namesRound() : m_checker.names.peek(SymbolKind::Predicate, word) != nullptr;
}

Formula FormulaReader::readSequence(Nodes words, Frame& frame) {
    const Node& head = words.front();
    if (head.is(Node::Kind::Sign, TokenKind::Tilde) && words.size() > 1)
        return formulas::negation(read(spanning(Node::Kind::Sequence, words.subspan(1)), frame));
    if (head.is(Node::Kind::Sign, TokenKind::Dollar) || head.is(Node::Kind::Sign, TokenKind::Bang)) {
        addFix(m_checker.report.error("misplaced", head.range,
                                      message("A law or a clue uses nothing up, so it takes no “%1”.", head.text)),
               message("Remove it"), head.range, "");
        throw Abandoned();
    }
    if (words.size() == 3 && isEqualitySign(words[1])) {
        const std::array sides{words[0], words[2]};
        return m_atoms.comparison({Node::Kind::Binary, words[1].sign, spanning({}, words).range, {}, sides}, frame);
    }
    const LawWord* const word = head.is(Node::Kind::Name) ? findLawWord(head.text) : nullptr;
    if (word && !word->namesRound() && !isDeclaredFact(words)) {
        const Operands operands{*word, head, words.subspan(1), frame};
        return word->binds() ? readQuantified(operands) : readTimed(operands);
    }
    if (head.is(Node::Kind::Number) && words.size() > 1)
        m_checker.report.abandon("misplaced", head.range,
                                 message("A law or a clue can't count the copies of a fact. To count people or things, "
                                         "write: at_least 2 A (at A hall)"));
    if (head.is(Node::Kind::Group) || head.is(Node::Kind::Bracket) || head.is(Node::Kind::Typed))
        m_checker.report.abandon("syntax", words[1].range, message("Is a “*” missing before this?"));
    const auto sign = std::ranges::find(words, Node::Kind::Sign, &Node::kind);
    if (sign != words.end())
        m_checker.report.abandon("syntax", sign->range,
                                 message("“%1” makes no sense here. Is a “*” or a fact missing?", sign->text));
    return readAtom(spanning(Node::Kind::Apply, words), frame);
}

void FormulaReader::fail(const Operands& operands) const {
    Diagnostic& error = m_checker.report.error(
        "wrong-form", operands.head.range,
        message("What follows “%1” doesn't fit it. An example: %2", operands.word.word, operands.word.example));
    if (const SymbolEntry* const namesake = m_checker.names.peek(SymbolKind::Predicate, operands.word.word))
        error.notes.push_back({namesake->definition, message("It doesn't fit this “%1” either.", namesake->name)});
    throw Abandoned();
}

const Node& FormulaReader::take(Operands& operands) const {
    if (operands.rest.empty() || operands.rest[0].is(Node::Kind::Sign))
        fail(operands);
    return std::exchange(operands.rest, operands.rest.subspan(1))[0];
}

Formula FormulaReader::readRest(const Operands& operands) {
    if (operands.rest.empty())
        fail(operands);
    return read(spanning(Node::Kind::Sequence, operands.rest), operands.frame);
}

Formula FormulaReader::readQuantified(Operands operands) {
    using enum LawWord::Kind;
    const LawWord::Kind kind = operands.word.kind;
    int number = kind == Some ? 1 : 0;
    if (kind == Exactly || kind == AtLeast || kind == AtMost) {
        const Node& written = take(operands);
        if (written.is(Node::Kind::Variable))
            fail(operands);
        number = static_cast<int>(constantWhole(m_checker, written, 0, TextLimits::lawNumber));
    }
    std::vector<logic::VariableKey> bound;
    while (operands.rest.size() > 1 && !isEqualitySign(operands.rest[1]) &&
           (operands.rest[0].is(Node::Kind::Variable) || operands.rest[0].is(Node::Kind::Typed))) {
        const Node& name = take(operands);
        const bool isTyped = name.is(Node::Kind::Typed);
        const Sort sort = isTyped ? m_atoms.statedSort(name) : Sort();
        bound.push_back(keyOf(m_unknowns.bind(isTyped ? name[0] : name, sort, operands.frame)));
        if (isTyped && !sort.type)
            m_unknowns.markAsRound(variableOf(bound.back()));
    }
    if (bound.empty())
        fail(operands);
    grow(bound.size(), operands.head.range);
    Formula part = readRest(operands);
    m_unknowns.close(bound);
    return formulas::count(std::move(bound), kind == AtMost ? 0 : number,
                           kind == Some || kind == AtLeast ? logic::unlimited : number,
                           kind == Every ? formulas::negation(std::move(part)) : std::move(part));
}

Formula FormulaReader::readTimed(Operands operands) {
    using enum LawWord::Kind;
    using logic::Term;
    const LawWord::Kind kind = operands.word.kind;
    const auto round = [&] {
        const Node& written = take(operands);
        if (startsFormula(written))
            fail(operands);
        return m_atoms.round(written, operands.frame);
    };
    const auto distance = [&] {
        return static_cast<logic::Member>(constantWhole(m_checker, take(operands), 0, TextLimits::lawNumber));
    };
    const auto acceptRange = [&] {
        const bool found = !operands.rest.empty() && operands.rest[0].is(Node::Kind::Sign, TokenKind::Range);
        operands.rest = operands.rest.subspan(found ? 1 : 0);
        return found;
    };
    Term first = Term::constant(0);
    Term last = kind == Once || kind == SoFar ? Term::now() : Term::last();
    if (kind == Round || kind == After || kind == Before) {
        const Term then = round();
        if (!operands.rest.empty())
            fail(operands);
        if (kind == Round)
            return formulas::equal(Term::now(), then);
        return kind == After ? formulas::less(then, Term::now()) : formulas::less(Term::now(), then);
    }
    if (kind == When) {
        Formula event = read(take(operands), operands.frame);
        return formulas::sometime(first, last, formulas::all({std::move(event), readRest(operands)}));
    }
    if (kind == Previously) {
        first = last = Term::now(-1);
    } else if (kind == Ago) {
        last = Term::now(-distance());
        first = acceptRange() ? Term::now(-distance()) : last;
    } else if (kind == In) {
        first = last = round();
    } else if (kind == During) {
        first = round();
        if (!acceptRange())
            fail(operands);
        last = round();
    }
    if (first.base == last.base && first.variable == last.variable && first.offset > last.offset)
        m_checker.report.error("out-of-range", operands.head.range,
                               message("This range is empty. Write the lower number first."));
    Formula part = readRest(operands);
    return kind == SoFar || kind == Always || kind == During ? formulas::throughout(first, last, std::move(part))
                                                             : formulas::sometime(first, last, std::move(part));
}

} // namespace plotwright::check
