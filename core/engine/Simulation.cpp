#include "core/engine/Simulation.h"

#include "core/engine/Limits.h"
#include "core/engine/Query.h"
#include "core/engine/StagePlan.h"
#include "core/engine/grounded/Grounding.h"

#include <algorithm>

namespace plotwright {
namespace {

bool plansAhead(const Stage& stage, const SimulationOptions& options) {
    if (stage.setup)
        return false;
    if (options.agent)
        return options.agent == AgentKind::Mcts;
    return std::ranges::find(stage.agents, AgentKind::Mcts, &AgentChoice::kind) != stage.agents.end();
}

/// How many moves are worth listing. Grounding makes playouts some 15 times as quick, and random turns a little
/// quicker.
std::size_t mostMovesGrounded(const Stage& stage, const SimulationOptions& options) {
    if (options.matcher)
        return options.matcher == MatcherKind::Grounded ? limits::groundMoves : 0;
    if (plansAhead(stage, options))
        return 250'000;
    return stage.turns == Turns::Actors ? 20'000 : 0;
}

void chooseMatcher(const RuleSet& rules, const SimulationOptions& options, StagePlan& plan,
                   const std::stop_token& stop) {
    const std::size_t mostMoves = mostMovesGrounded(rules.stages[plan.stage], options);
    if (mostMoves == 0)
        return;
    try {
        plan.grounding = ground(rules, plan, mostMoves, stop);
    } catch (const RunError& refusal) {
        if (options.matcher)
            plan.whyNotGrounded = refusal.message;
    }
}

Triggers invariantTriggers(const RuleSet& rules, const Invariant& invariant) {
    Conditions all = invariant.scope;
    all.insert(all.end(), invariant.counted.begin(), invariant.counted.end());
    // Where any solution is one too many, the solutions need not be counted together.
    const Conditions& narrowed = invariant.most == 0 ? all : invariant.scope;
    return {rules, all, earlyVariables(rules, narrowed, invariant.variables.size())};
}

} // namespace

Simulation::Simulation(SharedRuleSet rules, SimulationOptions options, const std::stop_token& stop)
    : m_rules(std::move(rules)), m_options(std::move(options)), m_invariants(m_rules->predicates.size()) {
    if (!m_rules->start)
        throw RunError(message("These rules have no #trace line, so there is nothing to run."));
    for (const StageId stage : m_rules->stages.ids())
        chooseMatcher(*m_rules, m_options, m_plans.emplace_back(*m_rules, stage), stop);
    for (const InvariantId id : m_rules->invariants.ids())
        for (const Conditions* conditions : {&m_rules->invariants[id].scope, &m_rules->invariants[id].counted})
            for (const PredicateId predicate : predicatesRead(*m_rules, *conditions))
                m_invariants[predicate].push_back(id);
    for (const Invariant& invariant : m_rules->invariants)
        m_invariantTriggers.add(invariantTriggers(*m_rules, invariant));
}

Simulation::~Simulation() = default;

std::optional<std::int64_t> Simulation::stepBound() const {
    return m_options.stepBound ? m_options.stepBound : m_rules->start->stepBound;
}

MatcherKind Simulation::matcher(StageId stage) const {
    return plan(stage).grounding ? MatcherKind::Grounded : MatcherKind::General;
}

const Message& Simulation::whyNotGrounded(StageId stage) const {
    return plan(stage).whyNotGrounded;
}

const StagePlan& Simulation::plan(StageId stage) const {
    return m_plans[stage.index()];
}

} // namespace plotwright
