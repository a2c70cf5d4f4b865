#pragma once

#include "core/engine/Matcher.h"
#include "core/engine/grounded/Grounding.h"

namespace plotwright {

/// Reads the valid moves off a network of counters. Transitions fire too seldom to be worth grounding, and may hold
/// what can't be grounded, so a general matcher finds those.
class GroundedMatcher final : public Matcher {
public:
    GroundedMatcher(const RuleSet& rules, const StagePlan& plan, const Facts& facts);
    GroundedMatcher(const GroundedMatcher& other);

    std::unique_ptr<Matcher> clone() const override;
    void noteChange(const Fact& fact, Holding now) override;
    void closeInput() override { m_transitions->closeInput(); }
    bool canFire(const Facts& facts, RuleId rule, PersonId actor) override;
    void collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) override;

    const Grounding& grounding() const { return m_grounding; }
    const Network::State& state() const { return m_state; }

private:
    template <typename Visit>
    bool forEachMove(RuleId rule, PersonId actor, const Visit& visit) const;
    double waysOf(const Facts& facts, const Move& move) const;

    const RuleSet& m_rules;
    const StagePlan& m_plan;
    const Grounding& m_grounding;
    Network::State m_state;
    std::unique_ptr<Matcher> m_transitions;
};

} // namespace plotwright
