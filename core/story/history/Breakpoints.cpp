#include "core/story/history/Breakpoints.h"

#include "core/engine/Query.h"
#include "core/language/Compiler.h"
#include "core/story/history/Captions.h"
#include "core/story/history/Changes.h"

#include <algorithm>

namespace plotwright {
namespace {

struct ParsedCondition {
    Invariant never;
    Message failure;
};

const Atom* onlyAtom(const Invariant& never) {
    const Atom* found = nullptr;
    for (const Conditions* conditions : {&never.scope, &never.counted}) {
        for (const Condition& condition : *conditions) {
            if (condition.implied)
                continue;
            const auto* fact = std::get_if<FactCondition>(&condition.test);
            if (!fact || found)
                return nullptr;
            found = &fact->atom;
        }
    }
    return found;
}

/// Compiles the rules again with the text as one more invariant, so that it may use all that they define.
ParsedCondition parseCondition(const RuleSet& rules, const Breakpoint& breakpoint) {
    SourceFile main = rules.sources[FileId(0)];
    const std::size_t ownLength = main.text.size();
    main.text += "\n#never \"\" : " + breakpoint.text + "\n.";
    const Compilation compilation = compile(std::move(main), loaderFor(rules.sources), rules.compileOptions);
    if (!compilation.rules)
        return {{}, std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity)->message};

    const RuleSet& longer = *compilation.rules;
    const auto added = std::ranges::find_if(longer.invariants, [&](const Invariant& invariant) {
        return invariant.range.file == FileId(0) && invariant.range.begin >= ownLength;
    });
    if (added == longer.invariants.end() || longer.constructors.size() != rules.constructors.size() ||
        longer.predicates.size() != rules.predicates.size())
        return {{}, message("A breakpoint can use only the names and words that the rules have.")};
    if (breakpoint.kind != Breakpoint::Kind::Condition && !onlyAtom(*added))
        return {{}, message("Write one fact, with _ for anything. To watch more than that, break on a condition.")};
    return {*added, {}};
}

bool readsFacts(const Breakpoint& breakpoint) {
    return breakpoint.kind != Breakpoint::Kind::Rule && breakpoint.kind != Breakpoint::Kind::Invariant;
}

bool isLike(const Invariant& never, const Fact& fact) {
    const Atom& pattern = *onlyAtom(never);
    Bindings bindings(never.variables.size());
    Trail trail;
    return pattern.predicate == fact.predicate && match(pattern, fact.arguments, bindings, trail);
}

/// Applies the event, and gives the facts that came or went, each with whether it is there now.
std::vector<std::pair<Fact, bool>> applyAndListTurned(const Event& event, Facts& facts) {
    std::vector<std::pair<Fact, bool>> turned;
    for (const auto& [fact, change] : netChanges(event))
        turned.emplace_back(fact, facts.count(fact) == 0);
    applyChanges(event, facts);
    std::erase_if(turned, [&](const auto& entry) { return (facts.count(entry.first) > 0) != entry.second; });
    return turned;
}

} // namespace

Message checkBreakpoint(const RuleSet& rules, const Breakpoint& breakpoint) {
    if (breakpoint.kind == Breakpoint::Kind::Rule && rules.findRules(breakpoint.text).empty())
        return message("There is no rule named %1.", breakpoint.text);
    return readsFacts(breakpoint) ? parseCondition(rules, breakpoint).failure : Message();
}

Watch::Watch(const RuleSet& rules, std::span<const Breakpoint> breakpoints, Facts facts)
    : m_rules(rules), m_facts(std::move(facts)) {
    for (const Breakpoint& breakpoint : breakpoints) {
        if (!breakpoint.enabled)
            continue;
        Trap trap{breakpoint, rules.findRules(breakpoint.text)};
        if (readsFacts(breakpoint)) {
            ParsedCondition parsed = parseCondition(rules, breakpoint);
            if (!parsed.failure.empty())
                continue;
            trap.never = std::move(parsed.never);
            trap.held = breakpoint.kind == Breakpoint::Kind::Condition && conditionHolds(trap);
            m_readsFacts = true;
        }
        m_traps.push_back(std::move(trap));
    }
}

Message Watch::pass(const Event& event) {
    const auto turned = m_readsFacts ? applyAndListTurned(event, m_facts) : std::vector<std::pair<Fact, bool>>();
    Message reason;
    for (Trap& trap : m_traps)
        if (Message sprung = spring(trap, event, turned); reason.empty())
            reason = std::move(sprung);
    return reason;
}

Message Watch::spring(Trap& trap, const Event& event, const std::vector<std::pair<Fact, bool>>& turned) const {
    using enum Breakpoint::Kind;
    switch (trap.breakpoint.kind) {
    case Rule:
        if (std::ranges::count(trap.rules, event.move.rule) > 0)
            return message("%1 fired.", ruleCaption(m_rules, event.move.rule));
        break;
    case FactAppears:
    case FactGoes:
        for (const auto& [fact, isThere] : turned)
            if (isThere == (trap.breakpoint.kind == FactAppears) && isLike(trap.never, fact)) {
                const std::string shown = caption(m_rules, Narrator(m_rules, m_facts), fact);
                return isThere ? message("%1 appeared.", shown) : message("%1 went.", shown);
            }
        break;
    case Condition:
        if (const bool heldBefore = std::exchange(trap.held, conditionHolds(trap)); trap.held && !heldBefore)
            return message("%1 now holds.", trap.breakpoint.text);
        break;
    case Invariant:
        if (!event.breaches.empty())
            return message("An invariant broke: %1", m_rules.invariants[event.breaches.front()].label);
        break;
    }
    return {};
}

bool Watch::conditionHolds(const Trap& trap) const {
    return !isKept(m_rules, m_facts, trap.never);
}

} // namespace plotwright
