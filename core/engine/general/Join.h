#pragma once

#include "core/engine/general/RulePlan.h"
#include "core/engine/general/Solver.h"

namespace plotwright {

/// Finds the ways in which a rule's premises hold. It tests each premise as soon as it can, and goes on from whichever
/// has the fewest facts to try. So `$alive B * $friend A B` costs as much as A has friends, however many are alive.
/// Each function may throw RunError.
class Join {
public:
    /// Is told how many of Ceptre's matches a solution stands for, and returns whether to go on.
    using Found = Solver::Found;

    explicit Join(const RuleSet& rules) : m_rules(rules), m_solver(rules) {}

    /// Calls `found` with each solution in `bindings`, which has a place for each variable, and is left as it was.
    /// Only the actor and early variables may be bound in it. Returns false if it was stopped.
    bool run(const Facts& facts, const RulePlan& plan, Bindings& bindings, const Found& found);

    /// Whether there is a solution. Appends the look-ups on which that answer rests.
    bool holds(const Facts& facts, const RulePlan& plan, Bindings& bindings, std::vector<Probe>& grounds);

    /// During `found`, for a rule that keeps its order.
    const Solver& solver() const { return *m_solver; }
    /// How many facts and clauses the last run tried.
    std::int64_t effort() const { return m_effort; }

private:
    using Mask = RulePlan::Mask;

    struct Answer {
        Fact fact;
        double ways = 1;
    };
    /// How one premise holds in the solution in hand.
    struct Support {
        const Facts::Entry* entry = nullptr;
        double ways = 1;
        std::vector<Answer> answers;
    };

    // These return false once the search is to stop.
    bool extend(Mask pending, Mask bound);
    bool tryFacts(Mask pending, Mask bound);
    bool tryAnswers(std::size_t place, Mask pending, Mask bound);
    bool tryValues(const AnyValue& any, Mask pending, Mask bound);
    bool finish();

    bool passes(std::size_t place);
    bool isAbsent(const FactCondition& condition);
    bool solve(std::span<const Condition> conditions, const Found& found);
    std::span<const Value> knownOf(const Atom& atom);
    void spendEffort(std::int64_t tries);

    const RuleSet& m_rules;
    std::optional<Solver> m_solver;
    const Facts* m_facts = nullptr;
    const RulePlan* m_plan = nullptr;
    Bindings* m_bindings = nullptr;
    const Found* m_found = nullptr;
    std::vector<Support> m_supports; ///< By premise.
    Trail m_trail;
    std::vector<Value> m_known;
    std::int64_t m_effort = 0;

    std::vector<Probe>* m_grounds = nullptr; ///< During holds(): the look-ups of absences and proofs.
    std::vector<Probe> m_searched;           ///< The other ones, which matter only if there is no solution.
};

} // namespace plotwright
