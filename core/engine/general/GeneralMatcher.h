#pragma once

#include "core/engine/Matcher.h"
#include "core/engine/general/RuleMatches.h"

namespace plotwright {

struct StagePlan;

/// Runs any rule, by indexed joins and backward chaining. It matches a rule only when asked, and again only after a
/// change to a predicate that the rule reads.
class GeneralMatcher final : public Matcher {
public:
    GeneralMatcher(const RuleSet& rules, const StagePlan& plan);

    std::unique_ptr<Matcher> clone() const override;
    void noteChange(const Fact& fact, Holding now) override;
    bool canFire(const Facts& facts, RuleId rule, PersonId actor) override;
    void collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) override;

private:
    struct Cached {
        std::uint64_t version = 0;
        RuleMatches matches;
    };
    struct RuleState {
        std::uint64_t version = 1;
        std::vector<Cached> byActor; ///< For anyone, then for each person.
    };

    std::span<const RuleMatches::Entry> current(const Facts& facts, RuleId rule, PersonId actor);

    const RuleSet& m_rules;
    const StagePlan& m_plan;
    std::vector<RuleState> m_states; ///< By place in the stage.
    std::optional<Solver> m_solver;
    Bindings m_bindings;
};

} // namespace plotwright
