#include "core/engine/general/GeneralMatcher.h"

#include "core/engine/Limits.h"
#include "core/engine/StagePlan.h"

namespace plotwright {

GeneralMatcher::GeneralMatcher(const RuleSet& rules, const StagePlan& plan)
    : m_rules(rules), m_plan(plan), m_states(rules.stages[plan.stage].rules.size()), m_solver(rules) {}

std::unique_ptr<Matcher> GeneralMatcher::clone() const {
    // Matching again is cheaper than copying matches that the next step may outdate.
    return std::make_unique<GeneralMatcher>(m_rules, m_plan);
}

void GeneralMatcher::noteChange(const Fact& fact, Holding) {
    if (fact.predicate.index() < m_plan.readers.size())
        for (const std::size_t place : m_plan.readers[fact.predicate])
            ++m_states[place].version;
}

bool GeneralMatcher::canFire(const Facts& facts, RuleId rule, PersonId actor) {
    return !current(facts, rule, actor).empty();
}

void GeneralMatcher::collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) {
    for (const RuleMatches::Entry& entry : current(facts, rule, actor))
        matches.push_back({&entry.move, entry.ways});
}

std::span<const RuleMatches::Entry> GeneralMatcher::current(const Facts& facts, RuleId rule, PersonId actor) {
    const bool hasActor = static_cast<bool>(m_rules.rules[rule].actor);
    RuleState& state = m_states[m_plan.placeOf(rule)];
    if (state.byActor.empty())
        state.byActor.resize(hasActor ? m_rules.cast.size() + 1 : 1);
    Cached& cached = state.byActor[actor && hasActor ? actor.index() + 1 : 0];
    if (cached.version != state.version) {
        bindActor(m_rules, rule, actor, m_bindings);
        try {
            cached.matches.find(*m_solver, m_rules, facts, rule, m_bindings);
        } catch (const RunError&) {
            m_solver.emplace(m_rules);
            throw;
        }
        cached.version = state.version;
    }
    return cached.matches.entries();
}

} // namespace plotwright
