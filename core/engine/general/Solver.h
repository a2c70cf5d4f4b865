#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"
#include "core/engine/Terms.h"
#include "core/engine/general/Probe.h"
#include "core/language/RuleSet.h"

#include <functional>

namespace plotwright {

/// Multiplies by the number of orders in which copies can be taken. It stops growing long before it could overflow.
double timesOrders(double ways, std::int64_t available, std::int64_t taken);

[[noreturn]] void throwTooManyTries();

/// Searches depth first for the ways in which conditions hold among some facts. It throws RunError past a limit, and
/// is of no use afterwards.
///
/// It does not recurse. The places to go back to are kept in lists, so a proof goes as deep on a thread with a small
/// stack as on any other.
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
    /// From now on it appends each look-up there, or nowhere for null.
    void logProbes(std::vector<Probe>* probes) { m_probes = probes; }

    /// Calls `found` with each solution in `bindings`, which it leaves as they were. Returns false if it was stopped.
    /// Input conditions are passed over.
    bool solve(const Facts& facts, std::span<const Condition> conditions, Bindings& bindings, const Found& found);

    /// During `found`: what the solution claims, and the move that it is if the conditions are a rule's premises.
    std::span<const Claim> claims() const { return m_claims; }
    Move moveOf(RuleId id, const Bindings& bindings) const;

    /// How many facts and clauses the last search tried.
    std::int64_t effort() const { return m_effort; }

private:
    using ProofId = Id<struct SolverProofTag>;

    /// All that it takes to put the solver back as it was.
    struct Checkpoint {
        const Condition* next = nullptr;
        double ways = 1;
        std::size_t trail = 0;
        std::size_t claims = 0;
        std::size_t awaited = 0;
        std::size_t proofs = 0;
    };

    /// A condition that may hold in further ways: a fact, a goal or a choice of value.
    struct Choice {
        const Condition* condition = nullptr;
        Checkpoint start;
        Facts::Candidates candidates;
        std::int64_t tried = 0; ///< Of a goal's answers, or of a type's values.
    };

    /// One list of conditions being solved. Its conditions share out copies among themselves only.
    struct Search {
        enum class Purpose { Query, Absence, Clause };
        Purpose purpose = Purpose::Query;
        const Condition* end = nullptr;
        ProofId owner; ///< Whose bindings it uses. None for those of the query.
        Checkpoint start;
        std::size_t firstChoice = 0;
    };

    struct Answer {
        std::vector<Value> arguments;
        std::vector<Claim> claims;
        double ways = 1;
    };

    /// The work on one goal. It lasts until all of its answers have been tried.
    struct Proof {
        Fact question;
        Bindings bindings; ///< The trail points into these, which stay in place when the proof is moved.
        std::size_t clausesTried = 0;
        std::vector<Answer> answers;
    };

    // Each of these returns true if the search can go on to the next condition, and false if it must go back.
    bool begin(const Condition& condition);
    bool goBack();
    bool retry(Choice& choice);
    bool nextFact(const FactCondition& condition, Choice& choice);
    bool nextAnswer(const Goal& goal, Choice& choice);
    bool nextValue(const AnyValue& any, Choice& choice);
    bool beginProof(const Goal& goal, const Condition& condition);
    bool beginNextClause();

    void open(Search::Purpose purpose, std::span<const Condition> conditions, ProofId owner);
    void close();
    Checkpoint checkpoint() const;
    void restore(const Checkpoint& checkpoint);
    Bindings& bindings() { return m_search.owner ? m_proofs[m_search.owner].bindings : *m_queryBindings; }
    ProofId newestProof() const { return ProofId(m_proofCount - 1); }

    PredicateId mostOftenOpen() const;
    void keepAnswer();
    static void foldAnswers(std::vector<Answer>& answers);
    bool claimAll(const Answer& answer);
    std::int64_t unclaimed(const Facts::Entry& entry) const;
    void spendEffort();

    const RuleSet& m_rules;
    const Facts* m_facts = nullptr;
    Bindings* m_queryBindings = nullptr;

    Search m_search;
    std::vector<Search> m_waiting; ///< The searches that the one in hand is a part of, the outermost first.
    std::vector<Choice> m_choices;
    Table<ProofId, Proof> m_proofs; ///< Those from `m_proofCount` on are kept only for their memory.
    std::size_t m_proofCount = 0;
    const Condition* m_next = nullptr;
    double m_ways = 1;

    Trail m_trail;
    std::vector<Claim> m_claims;
    std::vector<VariableId> m_awaited;
    std::vector<Value> m_known;
    std::int64_t m_effort = 0;
    int m_depth = 0;
    bool m_tracing = false;
    std::vector<Probe>* m_probes = nullptr;
};

} // namespace plotwright
