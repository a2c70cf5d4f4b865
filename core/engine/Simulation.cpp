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

/// Grounding pays where playouts run, and in a small stage that asks at every step who is able to move.
void chooseMatcher(const RuleSet& rules, const SimulationOptions& options, StagePlan& plan,
                   const std::stop_token& stop) {
    constexpr std::size_t smallStage = 20'000;
    const Stage& stage = rules.stages[plan.stage];
    const bool wanted = options.matcher ? options.matcher == MatcherKind::Grounded : plansAhead(stage, options);
    if (!wanted && (options.matcher || stage.turns != Turns::Actors))
        return;
    try {
        plan.grounding = ground(rules, plan, wanted ? limits::groundMoves : smallStage, stop);
    } catch (const RunError& refusal) {
        if (wanted)
            plan.whyNotGrounded = refusal.message;
    }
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
