#include "core/language/Arithmetic.h"
#include "core/language/TextLimits.h"
#include "core/language/check/Conclusions.h"
#include "core/language/check/Words.h"

#include <algorithm>

namespace plotwright::check {
namespace {

/// One variable of an `[each ...]`.
struct Sweep {
    TypeId type;
    std::size_t firstOfGroup = 0; ///< The variables of one bracket take different values.
    bool ascending = false;       ///< `pair`
};

/// What stands between two commas: another context, or facts for each value of some variables.
struct ContextEntry {
    std::optional<std::size_t> spliced;
    std::vector<Sweep> sweeps;
    std::vector<Conclusion> facts;
    SourceRange range;
};

using ContextEntries = std::vector<ContextEntry>;

ContextEntry readContextEntry(Checker& checker, const Node& written) {
    ContextEntry entry{.range = written.range};
    if (const SymbolEntry* const context = written.is(Node::Kind::Name) || written.is(Node::Kind::Variable)
                                               ? checker.names.find(SymbolKind::Context, written)
                                               : nullptr) {
        entry.spliced = context->row;
        return entry;
    }
    Scope scope(checker, written.range);
    scope.isContextEntry = true;
    std::vector<const Node*> factors;
    for (const Node& factor : written.listed(Node::Kind::Product))
        factors.push_back(&factor);
    for (; factors[0]->is(Node::Kind::Prefixed) && (*factors[0])[0].is(Node::Kind::Each);
         factors[0] = &(*factors[0])[1]) {
        const Node& each = (*factors[0])[0];
        const std::size_t first = entry.sweeps.size();
        for (const Node& variable : each.children) {
            scope.add(variable, {}, scope.root);
            entry.sweeps.push_back({.firstOfGroup = first, .ascending = each.text == "pair"});
        }
    }
    ConclusionReader(scope, entry.facts, nullptr).read(factors);
    for (std::size_t index = 0; index < entry.sweeps.size() && scope.isSound(); ++index) {
        const Slot& slot = scope.slots[VariableId(index)];
        entry.sweeps[index].type = slot.sort.type;
        if (!slot.sort.type && checker.report.faults() > 0)
            checker.report.followOn();
        else if (!checker.rules.countValues(slot.sort.type))
            checker.report.error(
                "endless-type", slot.range,
                message("“%1” must stand in a fact, for a type whose values can be listed.", slot.name));
    }
    return entry;
}

ContextEntries readContextEntries(Checker& checker, Nodes written) {
    ContextEntries entries;
    entries.reserve(written.size());
    for (const Node& entry : written)
        attempt([&] { entries.push_back(readContextEntry(checker, entry)); });
    return entries;
}

/// Spells out the starting facts, from contexts that have no faults.
class ContextExpander {
public:
    ContextExpander(Checker& checker, const std::vector<ContextEntries>& contexts)
        : m_checker(checker), m_contexts(contexts) {}

    std::vector<Copies> factsOf(const ContextEntries& entries) {
        expand(entries);
        return std::move(m_facts);
    }

private:
    void expand(const ContextEntries& entries) {
        for (const ContextEntry& entry : entries) {
            spend(entry);
            if (entry.spliced)
                splice(entry);
            else
                sweep(entry);
        }
    }

    void splice(const ContextEntry& entry) {
        if (std::ranges::find(m_open, *entry.spliced) != m_open.end())
            m_checker.report.abandon("circular-definition", entry.range,
                                     message("This context ends up including itself."));
        if (m_open.size() >= TextLimits::nesting)
            m_checker.report.abandon(
                "limit", entry.range,
                message("This is nested deeper than the limit of %1 levels.", TextLimits::nesting));
        m_open.push_back(*entry.spliced);
        expand(m_contexts[*entry.spliced]);
        m_open.pop_back();
    }

    void sweep(const ContextEntry& entry) {
        if (m_values.size() == entry.sweeps.size()) {
            for (const Conclusion& fact : entry.facts)
                add(fact, entry);
            return;
        }
        const Sweep& next = entry.sweeps[m_values.size()];
        const std::int64_t count = m_checker.rules.countValues(next.type).value_or(0);
        for (std::int64_t position = 0; position < count; ++position) {
            spend(entry);
            const Value value = m_checker.rules.valueAt(next.type, position);
            bool fits = true;
            for (std::size_t other = next.firstOfGroup; other < m_values.size(); ++other)
                fits &= entry.sweeps[other].type != next.type ||
                        (next.ascending ? m_values[other] < value : m_values[other] != value);
            m_values.push_back(value);
            if (fits)
                sweep(entry);
            m_values.pop_back();
        }
    }

    void add(const Conclusion& written, const ContextEntry& entry) {
        spend(entry);
        const std::int64_t count = std::min(valueOfTerm(written.count, m_values).number(), TextLimits::count);
        if (count <= 0)
            return;
        Fact fact{written.atom.predicate};
        for (const Term& argument : written.atom.arguments) {
            const Type& type =
                m_checker.rules.types[m_checker.rules.predicates[fact.predicate].parameters[fact.arguments.size()]];
            const Value value = valueOfTerm(argument, m_values);
            fact.arguments.push_back(value.isNumber() ? Value::ofNumber(std::clamp(value.number(), type.low, type.high))
                                                      : value);
        }
        m_facts.push_back({std::move(fact), written.persistent ? 1 : count, written.persistent});
    }

    /// Work that makes no fact counts too, or empty contexts could multiply without end.
    void spend(const ContextEntry& entry) {
        if (++m_work > 10 * TextLimits::startingFacts || m_facts.size() >= TextLimits::startingFacts)
            m_checker.report.abandon(
                "limit", entry.range,
                message("There are more starting facts than the limit of %1.", TextLimits::startingFacts));
    }

    Checker& m_checker;
    const std::vector<ContextEntries>& m_contexts;
    std::vector<std::size_t> m_open;
    std::vector<Value> m_values;
    std::vector<Copies> m_facts;
    std::size_t m_work = 0;
};

} // namespace

void checkContexts(Checker& checker) {
    std::vector<ContextEntries> contexts;
    contexts.reserve(checker.contexts.size());
    for (const Item* const context : checker.contexts) {
        checker.report.enter(context->use);
        contexts.push_back(readContextEntries(checker, context->words));
    }

    forEachDirective(checker, {"#trace"}, [&](const Item& item) {
        if (item.words.size() != 3)
            return;
        const Node& start = item.words[2];
        if (!start.is(Node::Kind::Braces)) {
            if (!start.is(Node::Kind::Name) && !start.is(Node::Kind::Variable))
                checker.report.abandon(
                    "wrong-form", start.range,
                    message("The name of a context should come here, or facts between “{” and “}”."));
            checker.names.require<Id<Item>>(SymbolKind::Context, start);
        }
        const ContextEntries entries = readContextEntries(checker, start.listed(Node::Kind::Braces));
        if (&item == checker.trace && checker.report.faults() == 0)
            checker.rules.start->facts = ContextExpander(checker, contexts).factsOf(entries);
    });
}

} // namespace plotwright::check
