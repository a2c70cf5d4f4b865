#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Terms.h"
#include "core/language/RuleSet.h"

#include <functional>

namespace plotwright {

/// Searches depth first for the ways in which conditions hold among some facts. It throws RunError past a limit, and
/// is of no use afterwards.
class Solver {
public:
    /// Copies of a fact that the solution in hand relies on.
    struct Claim {
        const Facts::Entry* entry = nullptr;
        std::int64_t exclusive = 0; ///< How many copies no other condition may count on.
        bool consumed = false;
        bool byProof = false;

        auto operator<=>(const Claim&) const = default;
    };

    /// Is told how many of Ceptre's matches the solution stands for, and returns whether to go on.
    using Found = std::function<bool(double ways)>;

    explicit Solver(const RuleSet& rules) : m_rules(rules) {}

    /// Also keep claims on what proofs only read.
    void traceProofs() { m_tracing = true; }

    /// Calls `found` with each solution in `bindings`, which it leaves as they were. Returns false if it was stopped.
    /// Input conditions are passed over.
    bool solve(const Facts& facts, std::span<const Condition> conditions, Bindings& bindings, const Found& found);

    /// During `found`: what the solution claims, and the variables that a line of input is to bind.
    std::span<const Claim> claims() const { return m_claims; }
    std::span<const VariableId> awaited() const { return m_awaited; }

private:
    /// One list of conditions being solved. Its conditions share out copies among themselves only.
    struct Frame {
        std::span<const Condition> conditions;
        Bindings& bindings;
        std::size_t firstClaim;
        const Found& found;
    };

    struct Answer {
        std::vector<Value> arguments;
        std::vector<Claim> claims;
        double ways = 1;
    };

    bool proceed(const Frame& frame, std::size_t next, double ways);
    bool test(const FactCondition& condition, const Frame& frame, std::size_t next, double ways);
    bool test(const Goal& goal, const Frame& frame, std::size_t next, double ways);
    bool test(const Absence& absence, const Frame& frame, std::size_t next, double ways);
    bool test(const Comparison& comparison, const Frame& frame, std::size_t next, double ways);
    bool test(const AnyValue& any, const Frame& frame, std::size_t next, double ways);
    bool test(const Input& input, const Frame& frame, std::size_t next, double ways);

    std::vector<Answer> prove(const Fact& question);
    void proveBy(const Clause& clause, const Fact& question, Bindings& bindings, std::vector<Answer>& answers);
    bool claimAll(const Answer& answer, const Frame& frame);
    std::int64_t unclaimed(const Facts::Entry& entry, const Frame& frame) const;
    void spendEffort();

    const RuleSet& m_rules;
    const Facts* m_facts = nullptr;
    Trail m_trail;
    std::vector<Claim> m_claims;
    std::vector<VariableId> m_awaited;
    std::vector<Value> m_known;
    std::int64_t m_effort = 0;
    int m_depth = 0;
    bool m_tracing = false;
};

} // namespace plotwright
