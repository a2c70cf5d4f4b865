#include "core/language/TextLimits.h"
#include "core/language/check/Cast.h"
#include "core/language/check/Premises.h"
#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// A value, a range of numbers, or the name of the type for all of its values.
std::vector<Value> readDrawnValues(Checker& checker, Words& words, TypeId type) {
    const Node& first = words.next();
    std::vector<Value> values;
    if (first.is(Node::Kind::Name) &&
        checker.names.fullName(SymbolKind::Type, first) == checker.rules.types[type].name &&
        checker.rules.countValues(type)) {
        checker.names.find(SymbolKind::Type, first);
        const std::int64_t count = *checker.rules.countValues(type);
        checker.addTerms(count, first.range);
        for (std::int64_t position = 0; position < count; ++position)
            values.push_back(checker.rules.valueAt(type, position));
        return values;
    }
    Scope scope(checker, first.range);
    const auto valueAt = [&](const Node& node, Sort sort) {
        Value value = TermReader(scope, TermReader::Mode::Read).term(node, sort, scope.root).value;
        if (!scope.isSound())
            throw Abandoned();
        return value;
    };
    values.push_back(valueAt(first, scope.sortOf(type)));
    if (words.accept(TokenKind::Range)) {
        const Node& last = words.next();
        const Value high = valueAt(last, scope.sortOf(type));
        if (!high.isNumber() || !values[0].isNumber() || high < values[0])
            checker.report.abandon("out-of-range", last.range,
                                   message("A range goes from a lower number to a higher one."));
        checker.addTerms(high.number() - values[0].number(), last.range);
        while (values.back() != high)
            values.push_back(Value::ofNumber(values.back().number() + 1));
    }
    return values;
}

void readCastDraw(Checker& checker, const Item& item) {
    requireActors(checker, item.head);
    Words words(checker, item);
    CastDraw draw{.distinct = words.accept("distinct"), .range = item.range};
    const Node& name = words.name();
    draw.attribute = checker.names.require<PredicateId>(SymbolKind::Predicate, name);
    const Predicate& attribute = checker.rules.predicates[draw.attribute];
    if (std::ranges::find(attribute.parameters, TypeId()) != attribute.parameters.end())
        throw Abandoned();
    if (attribute.derived || attribute.parameters.size() != 2 || attribute.parameters[0] != checker.rules.personType)
        checker.report.abandon(
            "wrong-type", name.range,
            message("“%1” can't be drawn. That takes a pred with two arguments: a person and a value.", name.text));
    if (words.accept("if"))
        draw.only = readQuery(checker, words.next());
    words.expect("from");
    do {
        const std::vector<Value> values = readDrawnValues(checker, words, attribute.parameters[1]);
        const bool weighted = !words.atEnd() && !words.at(Node::Kind::Sign);
        if (weighted && words.at(Node::Kind::Text))
            words.fail();
        const double weight = weighted ? words.number(0, TextLimits::count) : 1;
        for (const Value& value : values)
            draw.choices.push_back({value, weight});
    } while (words.accept(TokenKind::Comma));
    words.finish();
    checker.rules.castDraws.push_back(std::move(draw));
}

void readNeedWeight(Checker& checker, const Item& item) {
    requireActors(checker, item.head);
    Words words(checker, item);
    NeedWeight weight{words.declared<NeedId>(SymbolKind::Need), words.number()};
    if (words.accept("if"))
        weight.query = readQuery(checker, words.next());
    words.finish();
    checker.rules.needWeights.push_back(std::move(weight));
}

void readInvariant(Checker& checker, const Item& item) {
    constexpr std::int64_t any = std::numeric_limits<std::int64_t>::max();
    Words words(checker, item);
    Scope scope(checker, item.range);
    PremiseReader reader(scope);
    Invariant invariant{.range = item.range};
    const std::string& text = checker.files[item.range.file.index()].text;
    invariant.label = words.at(Node::Kind::Text) ? words.text()
                                                 : text.substr(item.range.begin, item.range.end - 1 - item.range.begin);
    if (words.rest().size() > 1 && words.accept("for"))
        reader.read(words.next(), invariant.scope);
    if (item.head.text == "#always" && words.rest().size() == 1) {
        invariant.least = 1;
        invariant.most = any;
    } else if (item.head.text == "#always") {
        const std::size_t quantifier = words.oneOf({"exactly", "at_least", "at_most"});
        const int count = words.whole(0, TextLimits::count);
        invariant.least = quantifier == 2 ? 0 : count;
        invariant.most = quantifier == 1 ? any : count;
    } else if (words.rest().size() > 1) {
        words.fail();
    }
    reader.read(words.next(), invariant.counted);
    invariant.variables = scope.finish();
    checker.rules.invariants.add(std::move(invariant));
}

} // namespace

void checkWorldDirectives(Checker& checker) {
    forEachDirective(checker, {"#draw"}, [&](const Item& item) { readCastDraw(checker, item); });
    forEachDirective(checker, {"#weigh"}, [&](const Item& item) { readNeedWeight(checker, item); });
    forEachDirective(checker, {"#never", "#always"}, [&](const Item& item) { readInvariant(checker, item); });
}

} // namespace plotwright::check
