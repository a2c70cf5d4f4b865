#include "core/language/Arithmetic.h"
#include "core/language/TextLimits.h"
#include "core/language/check/Premises.h"
#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {
namespace {

std::vector<RuleId> rulesCalled(Checker& checker, const Node& name) {
    std::vector<RuleId> found = checker.rules.findRules(checker.names.fullName(SymbolKind::Rule, name));
    if (!found.empty())
        checker.index.families.push_back(name.range);
    return found;
}

template <typename Key>
Key rowCalled(const Checker& checker, SymbolKind kind, const Node& name) {
    const SymbolEntry* const entry = checker.names.peek(kind, name);
    return entry && entry->kind == kind ? Key(entry->row) : Key();
}

/// A name that means several things counts, for editors, as the first of `likely` that it means.
Argument readArgument(Checker& checker, Words& words, std::initializer_list<SymbolKind> likely) {
    if (words.at(Node::Kind::Sign) || words.at(Node::Kind::Annotation))
        words.fail();
    const Node& node = words.next();
    Argument argument{.text = std::string(node.text), .range = node.range};
    if (node.is(Node::Kind::Text)) {
        argument.kind = Argument::Kind::Text;
        argument.text = unquoted(node.text);
        argument.constant = checker.rules.findConstructor(inQuotes(argument.text));
    } else if (node.is(Node::Kind::Name) || node.is(Node::Kind::Variable) || node.is(Node::Kind::Wildcard)) {
        argument.type = rowCalled<TypeId>(checker, SymbolKind::Type, node);
        argument.constant = rowCalled<ConstructorId>(checker, SymbolKind::Constructor, node);
        argument.predicate = rowCalled<PredicateId>(checker, SymbolKind::Predicate, node);
        argument.stage = rowCalled<StageId>(checker, SymbolKind::Stage, node);
        argument.rules = rulesCalled(checker, node);
        const auto* const meant =
            std::ranges::find_if(likely, [&](SymbolKind kind) { return checker.names.find(kind, node); });
        const bool isKnown = meant != likely.end();
        // An expectation looks some things up by their names. The words of a role, such as `culprit`, are its own.
        if (node.use && words.owner() == "#expect" && (isKnown || !argument.rules.empty()))
            argument.text = checker.names.fullName(isKnown ? *meant : SymbolKind::Rule, node);
        if (const SymbolEntry* const option = isKnown ? nullptr : checker.names.find(SymbolKind::Option, node)) {
            if (const std::optional<double> number = decimalNumber(checker.rules.options[option->row].value)) {
                argument.kind = Argument::Kind::Number;
                argument.number = *number;
            }
        }
    } else {
        argument.kind = Argument::Kind::Number;
        argument.number = constantNumber(checker, node);
    }
    words.accept(TokenKind::Comma);
    return argument;
}

void readRole(Checker& checker, const Item& item) {
    using enum SymbolKind;
    Words words(checker, item);
    Role role{.name = std::string(words.name().text), .range = item.range};
    while (!words.atEnd())
        role.arguments.push_back(readArgument(checker, words, {Predicate, Constructor, Rule, Stage, Type, Need}));
    checker.rules.roles.push_back(std::move(role));
}

std::string readOutcome(Checker& checker, std::span<const RuleId> rules, const Node& rule, const Node& name) {
    std::vector<std::string_view> known;
    for (const RuleId id : rules) {
        for (const Outcome& outcome : checker.rules.rules[id].outcomes)
            known.push_back(outcome.name);
    }
    checker.names.find(SymbolKind::Outcome, name);
    if (!checker.names.isExcused(rule.text) &&
        (!name.is(Node::Kind::Name) || std::ranges::find(known, name.text) == known.end()))
        suggest(checker.report.error("undeclared-name", name.range,
                                     message("“%1” has no outcome called “%2”.", rule.text, name.text)),
                name.text, known);
    return std::string(name.text);
}

/// A rule or a family, and the outcome in brackets that may follow its name.
EventPattern readEvent(Checker& checker, const Node& name, Words& words) {
    EventPattern pattern{rulesCalled(checker, name)};
    if (pattern.rules.empty()) {
        if (checker.names.use(SymbolKind::Rule, name) && checker.report.faults() == 0)
            checker.report.error("wrong-kind", name.range, message("“%1” is not a rule that can fire.", name.text));
        throw Abandoned();
    }
    checker.names.find(SymbolKind::Rule, name);
    if (words.at(Node::Kind::Bracket))
        pattern.outcome = readOutcome(checker, pattern.rules, name, words.next()[0]);
    return pattern;
}

void readSubject(Checker& checker, Words& words, Possibility& possibility) {
    using enum Possibility::Subject;
    possibility.subject =
        std::array{Rule, Pattern, Ending, Stuck, Breach}[words.oneOf({"rule", "pattern", "ending", "stuck", "breach"})];
    if (possibility.subject != Rule && possibility.subject != Pattern)
        return;
    const Node& name = words.name();
    possibility.name =
        checker.names.fullName(possibility.subject == Rule ? SymbolKind::Rule : SymbolKind::Pattern, name);
    if (possibility.subject == Pattern) {
        if (!checker.names.use(SymbolKind::Pattern, name))
            throw Abandoned();
    } else if (const std::string outcome = readEvent(checker, name, words).outcome; !outcome.empty()) {
        possibility.name += '[' + outcome + ']';
    }
}

void readPossibility(Checker& checker, const Item& item) {
    Words words(checker, item);
    Possibility possibility{.isWanted = words.next().isWord("possible"), .range = item.range};
    if (words.accept("within"))
        possibility.within = constantWhole(checker, words.next(), 0, TextLimits::setting);
    if (words.accept(TokenKind::Colon)) {
        Scope scope(checker, item.range);
        PremiseReader(scope).read(words.next(), possibility.goal.conditions);
        possibility.goal.variables = scope.finish();
    } else if (words.atEnd()) {
        checker.report.abandon("wrong-form", item.range,
                               message("Say what you mean, as in “#expect possible rule murder.” or “#expect "
                                       "impossible : married A B * dead B.”"));
    } else {
        readSubject(checker, words, possibility);
    }
    words.finish();
    checker.rules.possibilities.push_back(std::move(possibility));
}

void readExpectation(Checker& checker, const Item& item) {
    using enum SymbolKind;
    Words words(checker, item);
    if (words.at("possible") || words.at("impossible"))
        return readPossibility(checker, item);
    Expectation expectation{.measure = std::string(words.name().text), .range = item.range};
    while (!words.atEnd() && !words.at("in") && !words.at(Node::Kind::Sign))
        expectation.arguments.push_back(
            expectation.measure == "motive" ? readArgument(checker, words, {Constructor})
            : expectation.measure == "law"  ? readArgument(checker, words, {Law})
            : expectation.measure == "clue"
                ? readArgument(checker, words, {Clue})
                : readArgument(checker, words, {Pattern, Rule, Outcome, Need, Predicate, Constructor, Stage, Type}));
    if (words.accept("in")) {
        expectation.low = words.number();
        words.expect(TokenKind::Range);
        expectation.high = words.number();
        if (expectation.low > expectation.high)
            checker.report.error("out-of-range", item.words.back().range,
                                 message("This range is empty. Write the lower number first."));
    } else if (words.accept(TokenKind::Equals) || words.accept(TokenKind::Same)) {
        expectation.low = expectation.high = words.number();
    } else if (expectation.strict = words.accept(TokenKind::Less);
               expectation.strict || words.accept(TokenKind::LessOrEqual)) {
        expectation.high = words.number();
    } else if (expectation.strict = words.accept(TokenKind::Greater);
               expectation.strict || words.accept(TokenKind::GreaterOrEqual)) {
        expectation.low = words.number();
    } else {
        words.fail();
    }
    words.finish();
    checker.rules.expectations.push_back(std::move(expectation));
}

class PatternReader {
public:
    PatternReader(Checker& checker, const Item& item)
        : m_checker(checker), m_item(item), m_words(checker, item), m_scope(checker, item.range) {}

    void read() {
        const Node& name = m_words.next(Node::Kind::Name);
        StoryPattern pattern{.name = m_checker.names.fullName(SymbolKind::Pattern, name), .range = m_item.range};
        if (!m_checker.names.declare(SymbolKind::Pattern, name, m_item.range, m_checker.rules.patterns.size()))
            return;
        m_words.expect(TokenKind::Equals);
        do {
            StoryPattern::Step& step = pattern.steps.emplace_back(StoryPattern::Step{events()});
            if (m_words.accept("without"))
                step.without = events();
        } while (m_words.accept("then"));
        m_words.finish();
        pattern.variables = m_scope.finish();
        m_checker.rules.patterns.push_back(std::move(pattern));
    }

private:
    std::vector<EventPattern> events() {
        std::vector<EventPattern> alternatives;
        do
            alternatives.push_back(event());
        while (m_words.accept("or"));
        return alternatives;
    }

    EventPattern event() {
        const Node& name = m_words.name();
        EventPattern pattern = readEvent(m_checker, name, m_words);
        while (m_words.at(Node::Kind::Variable) || m_words.at(Node::Kind::Wildcard)) {
            const Node& written = m_words.next();
            if (pattern.people.size() == mostPeople(pattern))
                m_checker.report.abandon("argument-count", written.range,
                                         message("This is one person more than “%1” has.", name.text));
            pattern.people.push_back(written.is(Node::Kind::Wildcard) ? VariableId() : person(written));
        }
        return pattern;
    }

    std::size_t mostPeople(const EventPattern& pattern) const {
        std::size_t most = 0;
        for (const RuleId id : pattern.rules) {
            const auto isPerson = [this](const Variable& variable) {
                return variable.type && variable.type == m_checker.rules.personType;
            };
            most = std::max<std::size_t>(most, std::ranges::count_if(m_checker.rules.rules[id].variables, isPerson));
        }
        return m_checker.report.faults() == 0 ? most : pattern.people.size() + 1;
    }

    VariableId person(const Node& name) {
        const Sort sort{m_checker.rules.personType};
        return m_scope.find(name, m_scope.root) ? m_scope.bound(name, sort) : m_scope.add(name, sort, m_scope.root);
    }

    Checker& m_checker;
    const Item& m_item;
    Words m_words;
    Scope m_scope;
};

} // namespace

void checkStoryDirectives(Checker& checker) {
    forEachDirective(checker, {"#pattern"}, [&](const Item& item) { PatternReader(checker, item).read(); });
    forEachSetting(checker, {"#role"}, [&](const Item& item) { readRole(checker, item); });
    forEachDirective(checker, {"#expect"}, [&](const Item& item) { readExpectation(checker, item); });
}

} // namespace plotwright::check
