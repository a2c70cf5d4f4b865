#pragma once

#include "core/engine/Triggers.h"
#include "core/language/Message.h"

#include <functional>
#include <stop_token>

namespace plotwright {

class Position;
class Random;
struct Move;
struct StagePlan;

enum class MatcherKind { General, Grounded };

/// An agent from outside the core. It gives the index of the move to make, and may be called from any thread.
using Chooser = std::function<std::size_t(const Position&, PersonId actor, std::span<const Move>, Random&)>;

struct SimulationOptions {
    std::optional<MatcherKind> matcher;       ///< If left out, the engine picks for each stage.
    std::optional<AgentKind> agent;           ///< For every stage but set-up, in place of what the rules say.
    std::optional<SearchSettings> search;     ///< In place of what the rules say.
    std::optional<std::int64_t> stepBound;    ///< In place of the bound of `#trace`.
    std::optional<std::vector<Copies>> start; ///< In place of the starting context.
    bool attended = false;                    ///< If not, the designer's choices are random and there is no input.
    std::map<std::string, Chooser> choosers;  ///< For `#agents STAGE plugin "name"`.
    std::string plugin;                       ///< Which of them, if `agent` is a plugin.
};

/// Rules made ready to run. Making one does the costly work; it is then immutable, and all seeds and threads share it.
class Simulation {
public:
    /// Throws RunError if the rules have no `#trace`. A stop cuts grounding short, which leaves the general matcher.
    explicit Simulation(SharedRuleSet rules, SimulationOptions options = {}, const std::stop_token& stop = {});
    ~Simulation();

    const RuleSet& rules() const { return *m_rules; }
    const SharedRuleSet& sharedRules() const { return m_rules; }
    const SimulationOptions& options() const { return m_options; }
    std::optional<std::int64_t> stepBound() const;

    MatcherKind matcher(StageId stage) const;
    /// Why a stage is not grounded though the options ask for that. Empty otherwise.
    const Message& whyNotGrounded(StageId stage) const;

    const StagePlan& plan(StageId stage) const;
    const std::vector<InvariantId>& invariantsReading(PredicateId predicate) const { return m_invariants[predicate]; }
    const Triggers& triggersOf(InvariantId invariant) const { return m_invariantTriggers[invariant]; }

private:
    SharedRuleSet m_rules;
    SimulationOptions m_options;
    std::vector<StagePlan> m_plans;
    Table<PredicateId, std::vector<InvariantId>> m_invariants;
    Table<InvariantId, Triggers> m_invariantTriggers;
};

using SharedSimulation = std::shared_ptr<const Simulation>;

} // namespace plotwright
