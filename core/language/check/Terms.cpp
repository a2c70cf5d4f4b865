#include "core/language/check/Terms.h"

#include "core/language/Arithmetic.h"
#include "core/language/TextLimits.h"
#include "core/language/Unicode.h"
#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {

Term groundTerm(Value value) {
    return {.value = std::move(value)};
}

Term numberTerm(std::int64_t number) {
    return groundTerm(Value::ofNumber(number));
}

Term variableTerm(VariableId variable) {
    return {.kind = Term::Kind::Variable, .variable = variable};
}

Term compositeTerm(Term::Kind kind, std::vector<Term> arguments, ConstructorId constructor) {
    const bool ground =
        std::ranges::all_of(arguments, [](const Term& argument) { return argument.kind == Term::Kind::Ground; });
    Term term{.kind = kind, .constructor = constructor, .arguments = std::move(arguments)};
    return ground ? groundTerm(valueOfTerm(term, {})) : term;
}

std::optional<Term::Kind> operationOf(const Node& node) {
    if (!node.is(Node::Kind::Binary))
        return std::nullopt;
    switch (node.sign) {
    case TokenKind::Plus:
        return Term::Kind::Add;
    case TokenKind::Minus:
        return Term::Kind::Subtract;
    case TokenKind::Star:
        return Term::Kind::Multiply;
    case TokenKind::Slash:
        return Term::Kind::Divide;
    case TokenKind::Keyword:
        return Term::Kind::Remainder;
    case TokenKind::Name:
        return node.text == "min" ? Term::Kind::Minimum : Term::Kind::Maximum;
    default:
        return std::nullopt;
    }
}

void reportArgumentCount(Scope& scope, const Node& use, const SymbolEntry& declared, std::size_t wanted) {
    Checker& checker = scope.checker;
    const std::size_t given = use.arguments().size();
    Diagnostic& error = checker.report.error(
        "argument-count", use.range,
        wanted == 0   ? message("“%1” takes no arguments, but has %2 here.", declared.name, given)
        : wanted == 1 ? message("“%1” takes one argument, but has %2 here.", declared.name, given)
                      : message("“%1” takes %2 arguments, but has %3 here.", declared.name, wanted, given));
    error.notes.push_back({declared.definition, message("It is declared here.")});
    if (given <= wanted || declared.kind == SymbolKind::Constructor)
        return;
    const Node& extra = use.arguments()[wanted];
    if (extra.is(Node::Kind::Name) && checker.names.peek(SymbolKind::Predicate, extra)) {
        const char* const joint = scope.isContextEntry ? "," : "*";
        error.message = message("%1 Is a “%2” missing before “%3”?", error.message, joint, extra.text);
        if (scope.isContextEntry)
            addFix(error, message("Add “%1”", joint), endOf(use[wanted].range), joint);
        else
            addFix(error, message("Add “%1”", joint), startOf(extra.range), "* ");
    }
}

Term TermReader::term(const Node& node, Sort wanted, Frame& frame) {
    m_scope.countExpansion(frame);
    switch (node.kind) {
    case Node::Kind::Variable:
    case Node::Kind::Wildcard:
        return variable(node, wanted, frame);
    case Node::Kind::Number:
        return literal(node, wholeNumber(node.text), wanted, frame);
    case Node::Kind::Text:
        return quotedConstant(node, wanted, frame);
    case Node::Kind::Name:
        return named(node, wanted, frame);
    case Node::Kind::Bracket:
        return term(node[0], wanted, frame);
    case Node::Kind::Apply:
    case Node::Kind::Negative:
    case Node::Kind::Binary:
        return composite(node, wanted, frame);
    default:
        m_checker.report.error("syntax", frame.place(node), message("A value or a variable should come here."));
        return numberTerm(0);
    }
}

Term TermReader::composite(const Node& node, Sort wanted, Frame& frame) {
    if (++m_scope.termDepth > TextLimits::nesting)
        m_checker.report.abandon("limit", frame.place(node),
                                 message("This is nested deeper than the limit of %1 levels.", TextLimits::nesting));
    Term result = node.is(Node::Kind::Apply) ? named(node, wanted, frame) : arithmetic(node, wanted, frame);
    --m_scope.termDepth;
    return result;
}

Term TermReader::variable(const Node& node, Sort wanted, Frame& frame) {
    if (const Node* const argument = frame.argumentFor(node))
        return term(*argument, wanted, *frame.caller);
    if (const VariableId known = m_scope.find(node, frame)) {
        const Slot& slot = m_scope.slots[known];
        if (m_mode == Mode::Operand && slot.boundBy == m_scope.condition)
            m_checker.report.error(
                "unbound-variable", frame.place(node),
                message("“%1” gets its value in this same fact. Arithmetic can read it only in a later premise.",
                        node.text));
        if (m_mode == Mode::Bound && slot.drawn)
            m_checker.report.error("unbound-variable", frame.place(node),
                                   message("“%1” is drawn too, and one draw can't depend on another.", node.text));
        m_scope.use(known, node, wanted, frame);
        return variableTerm(known);
    }
    const auto wasLocal = [&](VariableId earlier) {
        return m_scope.slots[earlier].local && m_scope.slots[earlier].name == node.text;
    };
    if (m_mode != Mode::Match) {
        m_scope.reportUnbound(node, frame);
    } else if (m_scope.absences == 0 && node.is(Node::Kind::Variable) &&
               std::ranges::any_of(frame.variables, wasLocal)) {
        m_checker.report.error(
            "absence-too-early", frame.place(node),
            message("“%1” gets its value only here, after a “~” that names it. Move the “~” after this premise.",
                    node.text));
    }
    return variableTerm(m_scope.add(node, wanted, frame));
}

Term TermReader::literal(const Node& node, std::optional<std::int64_t> number, Sort wanted, const Frame& frame) {
    const SourceRange place = frame.place(node);
    m_scope.checkSort({.number = true}, wanted, node, frame);
    if (!number && node.text.find('.') != std::string_view::npos) {
        m_checker.report.error("not-whole", place, message("A whole number should come here."));
    } else if (!number) {
        m_checker.report.error("limit", place, message("This number is past the limit of %1.", Value::largestNumber));
    } else if (wanted.type && wanted.number) {
        const Type& type = m_checker.rules.types[wanted.type];
        if (*number < type.low || *number > type.high)
            m_checker.report.error(
                "out-of-range", place,
                message("%1 is outside “%2”, which goes from %3 to %4.", *number, type.name, type.low, type.high));
    }
    return numberTerm(number.value_or(0));
}

Term TermReader::quotedConstant(const Node& node, Sort wanted, const Frame& frame) {
    const auto constants = m_checker.quotedConstants.find(wanted.type);
    if (constants == m_checker.quotedConstants.end()) {
        // An unknown type is a macro's parameter, or follows from another fault.
        if (wanted.isKnown())
            m_checker.report.error("wrong-type", frame.place(node),
                                   message("Quoted words are values only of a type that is declared with @text."));
        return numberTerm(0);
    }
    const std::string words = unquoted(node.text);
    const auto [constant, isNew] = constants->second.try_emplace(canonical(words));
    if (isNew) {
        constant->second = m_checker.rules.constructors.add(
            {.name = inQuotes(words), .type = wanted.type, .presentation = {.label = words}, .range = node.range});
        m_checker.rules.types[wanted.type].constructors.push_back(constant->second);
    }
    return groundTerm(Value::ofConstant(constant->second));
}

Term TermReader::named(const Node& node, Sort wanted, Frame& frame) {
    const Node& name = node.head();
    if (!name.is(Node::Kind::Name)) {
        m_checker.report.error("syntax", frame.place(name), message("This takes no arguments."));
        return numberTerm(0);
    }
    const SymbolEntry* const clash = m_checker.names.peek(SymbolKind::Constructor, name);
    if (node.is(Node::Kind::Name) && (!clash || clash->kind != SymbolKind::Constructor)) {
        if (name.text.starts_with('-') && decimalNumber(name.text))
            return literal(node, wholeNumber(name.text), wanted, frame);
        if (m_checker.names.peek(SymbolKind::Option, name))
            return literal(node, constantWhole(m_checker, node, -Value::largestNumber, Value::largestNumber), wanted,
                           frame);
    }
    const SymbolEntry* const entry = m_checker.names.use(SymbolKind::Constructor, name, wanted.type);
    if (!entry) {
        arguments(node, nullptr, frame);
        return numberTerm(0);
    }
    const ConstructorId id(entry->row);
    // Reading the arguments may add quoted constants, and so move this constructor.
    const std::vector<TypeId> parameters = entry->parameters;
    const bool fits = parameters.size() == node.arguments().size();
    if (fits)
        m_scope.checkSort(m_scope.sortOf(entry->type), wanted, name, frame);
    else
        reportArgumentCount(m_scope, node, *entry, parameters.size());
    std::vector<Term> parts = arguments(node, fits ? &parameters : nullptr, frame);
    if (!fits || id == m_checker.zero)
        return numberTerm(0);
    if (parts.empty())
        return groundTerm(Value::ofConstant(id));
    if (id == m_checker.successor && (parts[0].kind != Term::Kind::Ground || parts[0].value.isNumber()))
        return compositeTerm(Term::Kind::Successor, std::move(parts));
    return compositeTerm(Term::Kind::Compound, std::move(parts), id);
}

Term TermReader::arithmetic(const Node& node, Sort wanted, Frame& frame) {
    if (node.is(Node::Kind::Negative) && node[0].is(Node::Kind::Number) && wholeNumber(node[0].text))
        return literal(node, -*wholeNumber(node[0].text), wanted, frame);
    m_scope.checkSort({.number = true}, wanted, node, frame);
    if (node.is(Node::Kind::Binary, TokenKind::Range) && m_draws) {
        const VariableId drawn = m_scope.add(node, {.number = true}, frame);
        addDraw(drawn, node, frame);
        return variableTerm(drawn);
    }
    TermReader operands(m_scope, m_mode == Mode::Match ? Mode::Operand : m_mode);
    if (node.is(Node::Kind::Negative))
        return compositeTerm(Term::Kind::Subtract, {numberTerm(0), operands.number(node[0], frame)});
    if (const std::optional<Term::Kind> operation = operationOf(node)) {
        std::vector<Term> sides;
        for (const Node& side : node.children)
            sides.push_back(operands.number(side, frame));
        if (sides[1].value == Value::ofNumber(0) && m_scope.isSound())
            warnOfZeroDivisor(m_checker, node, frame.place(node));
        return compositeTerm(*operation, std::move(sides));
    }
    m_checker.report.error("misplaced", frame.place(node),
                           node.sign == TokenKind::Range
                               ? message("A number can be drawn only on the right of a rule.")
                               : message("A comparison is a premise of its own. Put a “*” before it."));
    return numberTerm(0);
}

void TermReader::addDraw(VariableId variable, const Node& values, Frame& frame) {
    m_scope.slots[variable].drawn = true;
    TermReader bounds(m_scope, Mode::Bound);
    const bool isRange = values.is(Node::Kind::Binary, TokenKind::Range);
    Draw draw{.variable = variable, .low = bounds.number(isRange ? values[0] : values, frame)};
    draw.high = isRange ? bounds.number(values[1], frame) : draw.low;
    if (draw.low.value && draw.high.value && draw.low.value > draw.high.value && m_scope.isSound())
        m_checker.report.error("out-of-range", frame.place(values),
                               message("This range is empty. Write the lower number first."));
    m_draws->push_back(std::move(draw));
}

std::vector<Term> TermReader::arguments(const Node& node, const std::vector<TypeId>* types, Frame& frame) {
    std::vector<Term> terms;
    terms.reserve(node.arguments().size());
    for (const Node& argument : node.arguments()) {
        if (types)
            terms.push_back(term(argument, m_scope.sortOf((*types)[terms.size()]), frame));
        else
            skim(argument, frame);
    }
    return terms;
}

void TermReader::skim(const Node& node, Frame& frame) {
    if (node.is(Node::Kind::Variable) && (m_mode == Mode::Match || m_scope.find(node, frame)))
        variable(node, {}, frame);
    else if (node.is(Node::Kind::Name))
        m_checker.names.find(SymbolKind::Constructor, node);
    for (const Node& child : node.children)
        skim(child, frame);
}

Atom TermReader::atom(const Node& node, Frame& frame) {
    const Node& name = node.head();
    const SymbolEntry* entry = nullptr;
    if (name.isWord("qui") || name.is(Node::Kind::Stage))
        m_checker.report.error("misplaced", frame.place(name),
                               message("“qui” and “stage” belong only in a transition, which stands outside the stages "
                                       "and uses up its “qui”."));
    else if (name.is(Node::Kind::Name) || name.is(Node::Kind::Variable))
        entry = m_checker.names.use(SymbolKind::Predicate, name);
    else
        m_checker.report.error("syntax", frame.place(name), message("A fact should come here."));
    if (!entry) {
        skim(node.is(Node::Kind::Apply) ? Node{.children = node.arguments()} : node, frame);
        return {};
    }
    const PredicateId predicate(entry->row);
    const std::vector<TypeId>& parameters = m_checker.rules.predicates[predicate].parameters;
    if (parameters.size() == node.arguments().size())
        return {predicate, arguments(node, &parameters, frame)};
    reportArgumentCount(m_scope, node, *entry, parameters.size());
    arguments(node, nullptr, frame);
    return {};
}

Sort TermReader::peekSort(const Node& node, const Frame& frame) const {
    if (const Node* const argument = frame.argumentFor(node))
        return peekSort(*argument, *frame.caller);
    if (node.is(Node::Kind::Bracket))
        return peekSort(node[0], frame);
    if (const VariableId known = m_scope.find(node, frame))
        return m_scope.slots[known].sort;
    if (node.head().is(Node::Kind::Name)) {
        const SymbolEntry* const entry = m_checker.names.peek(SymbolKind::Constructor, node.head());
        return entry && entry->type ? m_scope.sortOf(entry->type)
                                    : Sort{.number = m_checker.names.peek(SymbolKind::Option, node) != nullptr};
    }
    return {.number = node.is(Node::Kind::Number) || node.is(Node::Kind::Binary) || node.is(Node::Kind::Negative)};
}

bool TermReader::hasUnbound(const Node& node, const Frame& frame) const {
    m_scope.countExpansion(frame);
    if (const Node* const argument = frame.argumentFor(node))
        return hasUnbound(*argument, *frame.caller);
    if (node.is(Node::Kind::Variable) || node.is(Node::Kind::Wildcard))
        return !m_scope.find(node, frame);
    return std::ranges::any_of(node.children, [&](const Node& child) { return hasUnbound(child, frame); });
}

} // namespace plotwright::check
