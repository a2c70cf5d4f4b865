#include "core/engine/general/RuleMatches.h"

#include "core/engine/Limits.h"

#include <algorithm>

namespace plotwright {

void RuleMatches::find(Solver& solver, const RuleSet& rules, const Facts& facts, RuleId id, Bindings& known) {
    const Rule& rule = rules.rules[id];
    m_count = 0;
    const auto found = [&](double ways) {
        add(solver, rule, known, ways);
        m_entries[m_count - 1].move.rule = id;
        return true;
    };
    try {
        solver.solve(facts, rule.premises, known, std::cref(found));
    } catch (const RunError& error) {
        throw RunError(error.message, id);
    }
    if (m_count > 1)
        sortAndFold();
}

void RuleMatches::add(const Solver& solver, const Rule& rule, const Bindings& bindings, double ways) {
    if (m_count == limits::matchesOfRule)
        throw RunError(message("The matches of one rule passed the limit of %1.", limits::matchesOfRule));
    if (m_count == m_entries.size())
        m_entries.emplace_back().move.awaitsInput = readsInput(rule);
    Entry& entry = m_entries[m_count++];
    entry.ways = ways;
    Move& move = entry.move;
    move.bindings.assign(bindings.begin(), bindings.begin() + static_cast<std::ptrdiff_t>(rule.moveVariables));
    for (const VariableId variable : solver.awaited())
        if (variable.index() < rule.moveVariables)
            move.bindings[variable.index()] = Value();
    move.spentByProofs.clear();
    for (const Solver::Claim& claim : solver.claims())
        if (claim.byProof && claim.consumed)
            move.spentByProofs.insert(move.spentByProofs.end(), claim.exclusive, claim.entry->fact);
    std::ranges::sort(move.spentByProofs);
}

void RuleMatches::sortAndFold() {
    const std::span found(m_entries.data(), m_count);
    // The newest facts are tried first, so the matches often come in just the reverse of their order.
    std::ranges::reverse(found);
    std::ranges::sort(found, {}, &Entry::move);
    std::size_t kept = 0;
    for (std::size_t index = 1; index < found.size(); ++index) {
        if (found[index].move == found[kept].move)
            found[kept].ways += found[index].ways;
        else if (++kept != index)
            std::swap(found[kept], found[index]);
    }
    m_count = kept + 1;
}

void bindActor(const RuleSet& rules, RuleId id, PersonId actor, Bindings& bindings) {
    const Rule& rule = rules.rules[id];
    bindings.assign(rule.variables.size(), Value());
    if (actor && rule.actor)
        bindings[rule.actor.index()] = rules.valueOf(actor);
}

bool readsInput(const Rule& rule) {
    return std::ranges::any_of(rule.premises,
                               [](const Condition& premise) { return std::holds_alternative<Input>(premise.test); });
}

} // namespace plotwright
