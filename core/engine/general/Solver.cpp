#include "core/engine/general/Solver.h"

#include "core/engine/Limits.h"

#include <algorithm>

namespace plotwright {

bool Solver::solve(const Facts& facts, std::span<const Condition> conditions, Bindings& bindings, const Found& found) {
    m_facts = &facts;
    m_effort = 0;
    return proceed({conditions, bindings, m_claims.size(), found}, 0, 1);
}

bool Solver::proceed(const Frame& frame, std::size_t next, double ways) {
    if (next == frame.conditions.size())
        return frame.found(ways);
    return std::visit([&](const auto& condition) { return test(condition, frame, next + 1, ways); },
                      frame.conditions[next].test);
}

bool Solver::test(const FactCondition& condition, const Frame& frame, std::size_t next, double ways) {
    // Deeper calls may reuse this buffer, since it is read only before the first candidate.
    m_known.clear();
    for (const Term& argument : condition.atom.arguments)
        m_known.push_back(evaluate(argument, frame.bindings));

    const bool shares = condition.use == FactCondition::Use::Persistent;
    const std::int64_t wanted = shares ? 1 : condition.count;
    return m_facts->forEachCandidate(condition.atom.predicate, m_known, [&](const Facts::Entry& entry) {
        spendEffort();
        const std::size_t mark = m_trail.mark();
        bool goOn = true;
        if (match(condition.atom, entry.fact.arguments, frame.bindings, m_trail)) {
            const std::int64_t available = shares ? entry.holding.total() : unclaimed(entry, frame);
            if (available >= wanted) {
                double choices = ways;
                for (std::int64_t copy = 0; copy < wanted && choices < 1e100; ++copy)
                    choices *= static_cast<double>(available - copy);
                m_claims.push_back({&entry, shares ? 0 : wanted, condition.use != FactCondition::Use::Keep});
                goOn = proceed(frame, next, choices);
                m_claims.pop_back();
            }
        }
        m_trail.undo(mark);
        return goOn;
    });
}

bool Solver::test(const Goal& goal, const Frame& frame, std::size_t next, double ways) {
    const std::size_t mark = m_trail.mark();
    const std::size_t claimed = m_claims.size();
    for (const Answer& answer : prove(evaluate(goal.atom, frame.bindings))) {
        bool goOn = true;
        if (match(goal.atom, answer.arguments, frame.bindings, m_trail) && claimAll(answer, frame))
            goOn = proceed(frame, next, ways * answer.ways);
        m_claims.resize(claimed);
        m_trail.undo(mark);
        if (!goOn)
            return false;
    }
    return true;
}

bool Solver::test(const Absence& absence, const Frame& frame, std::size_t next, double ways) {
    const Found stopAtOnce = [](double) { return false; };
    const bool absent = proceed({absence.group, frame.bindings, m_claims.size(), stopAtOnce}, 0, 1);
    return !absent || proceed(frame, next, ways);
}

bool Solver::test(const Comparison& comparison, const Frame& frame, std::size_t next, double ways) {
    const std::size_t mark = m_trail.mark();
    const std::optional<bool> holds = plotwright::test(comparison, frame.bindings, m_trail);
    if (!holds && m_awaited.empty())
        throw RunError(message("A comparison was reached before both of its sides were known."));
    const bool goOn = !holds.value_or(true) || proceed(frame, next, ways);
    m_trail.undo(mark);
    return goOn;
}

bool Solver::test(const AnyValue& any, const Frame& frame, std::size_t next, double ways) {
    Value& variable = frame.bindings[any.variable.index()];
    if (variable)
        return proceed(frame, next, ways);
    const std::int64_t count = m_rules.countValues(any.type).value_or(0);
    bool goOn = true;
    for (std::int64_t position = 0; goOn && position < count; ++position) {
        spendEffort();
        variable = m_rules.valueAt(any.type, position);
        goOn = proceed(frame, next, ways);
    }
    variable = Value();
    return goOn;
}

bool Solver::test(const Input& input, const Frame& frame, std::size_t next, double ways) {
    const std::size_t before = m_awaited.size();
    for (const Term& argument : input.atom.arguments)
        collectUnbound(argument, frame.bindings, m_awaited);
    const bool goOn = proceed(frame, next, ways);
    m_awaited.resize(before);
    return goOn;
}

/// As in Ceptre, all proofs are found before any is used. Those with the same result are folded.
std::vector<Solver::Answer> Solver::prove(const Fact& question) {
    const Predicate& predicate = m_rules.predicates[question.predicate];
    if (++m_depth > limits::proofDepth)
        throw RunError(
            message("The proof of %1 went past the limit of %2 nested goals.", predicate.name, limits::proofDepth));
    std::vector<Answer> answers;
    Bindings bindings;
    for (const Clause& clause : predicate.clauses)
        proveBy(clause, question, bindings, answers);
    --m_depth;

    const auto result = [](const Answer& answer) { return std::tie(answer.arguments, answer.claims); };
    std::ranges::sort(answers, {}, result);
    std::size_t kept = 0;
    for (std::size_t index = 1; index < answers.size(); ++index) {
        if (result(answers[index]) == result(answers[kept]))
            answers[kept].ways += answers[index].ways;
        else if (++kept != index)
            answers[kept] = std::move(answers[index]);
    }
    answers.resize(std::min(answers.size(), kept + 1));
    return answers;
}

void Solver::proveBy(const Clause& clause, const Fact& question, Bindings& bindings, std::vector<Answer>& answers) {
    spendEffort();
    bindings.resize(std::max(bindings.size(), clause.variables.size()));
    const std::size_t mark = m_trail.mark();
    const std::size_t firstClaim = m_claims.size();
    const auto collect = [&](double ways) {
        Answer answer{evaluate(clause.head, bindings).arguments, {}, ways};
        // Half an answer is none. The review warns of such a goal where it is written.
        if (!allBound(answer.arguments))
            return true;
        for (const Claim& claim : std::span(m_claims).subspan(firstClaim)) {
            if (claim.consumed && claim.entry->holding.linear > 0)
                answer.claims.push_back({claim.entry, std::max<std::int64_t>(claim.exclusive, 1), true, true});
            else if (m_tracing)
                answer.claims.push_back({claim.entry, 0, false, true});
        }
        if (answers.size() == limits::matchesOfRule)
            throw RunError(message("The answers of %1 passed the limit of %2.",
                                   m_rules.predicates[question.predicate].name, limits::matchesOfRule));
        answers.push_back(std::move(answer));
        return true;
    };
    if (matchKnown(clause.head, question.arguments, bindings, m_trail))
        proceed({clause.body, bindings, firstClaim, std::cref(collect)}, 0, 1);
    m_trail.undo(mark);
}

bool Solver::claimAll(const Answer& answer, const Frame& frame) {
    for (const Claim& claim : answer.claims) {
        if (claim.exclusive > 0 && unclaimed(*claim.entry, frame) < claim.exclusive)
            return false;
        m_claims.push_back(claim);
    }
    return true;
}

std::int64_t Solver::unclaimed(const Facts::Entry& entry, const Frame& frame) const {
    std::int64_t left = entry.holding.total();
    for (std::size_t index = frame.firstClaim; index < m_claims.size(); ++index)
        if (m_claims[index].entry == &entry)
            left -= m_claims[index].exclusive;
    return left;
}

void Solver::spendEffort() {
    if (++m_effort > limits::searchEffort)
        throw RunError(message("The search for matches passed the limit of %1 tries.", limits::searchEffort));
}

} // namespace plotwright
