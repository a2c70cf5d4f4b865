#include "core/engine/general/Solver.h"

#include "core/engine/Limits.h"

#include <algorithm>
#include <cassert>

namespace plotwright {

double timesOrders(double ways, std::int64_t available, std::int64_t taken) {
    for (std::int64_t copy = 0; copy < taken && ways < 1e100; ++copy)
        ways *= static_cast<double>(available - copy);
    return ways;
}

void throwTooManyTries() {
    throw RunError(message("The search for matches passed the limit of %1 tries.", limits::searchEffort));
}

bool Solver::solve(const Facts& facts, std::span<const Condition> conditions, Bindings& bindings, const Found& found) {
    assert(m_choices.empty() && m_waiting.empty());
    m_facts = &facts;
    m_queryBindings = &bindings;
    m_effort = 0;
    m_choices.reserve(conditions.size());
    open(Search::Purpose::Query, conditions, {});
    for (bool onward = true;;) {
        const bool isOutermost = m_search.purpose == Search::Purpose::Query;
        if (!onward) {
            if (isOutermost && m_choices.empty()) {
                close();
                return true;
            }
            onward = goBack();
        } else if (m_next != m_search.end) {
            onward = begin(*m_next++);
        } else {
            onward = false;
            if (m_search.purpose == Search::Purpose::Clause) {
                keepAnswer();
            } else if (!isOutermost) {
                close(); // What should be absent is there.
            } else if (!found(m_ways)) {
                close();
                return false;
            }
        }
    }
}

Move Solver::moveOf(RuleId id, const Bindings& bindings) const {
    const Rule& rule = m_rules.rules[id];
    Move move{.rule = id,
              .bindings = {bindings.begin(), bindings.begin() + static_cast<std::ptrdiff_t>(rule.moveVariables)},
              .awaitsInput = readsInput(rule.premises)};
    for (const VariableId variable : m_awaited)
        if (variable.index() < rule.moveVariables)
            move.bindings[variable.index()] = Value();
    for (const Claim& claim : m_claims)
        if (claim.byProof && claim.consumed)
            move.spentByProofs.insert(move.spentByProofs.end(), claim.exclusive, claim.entry->fact);
    std::ranges::sort(move.spentByProofs);
    return move;
}

bool Solver::begin(const Condition& condition) {
    if (const auto* fact = std::get_if<FactCondition>(&condition.test)) {
        m_known.clear();
        for (const Term& argument : fact->atom.arguments)
            m_known.push_back(evaluate(argument, bindings()));
        if (m_probes)
            m_probes->push_back(Probe::of(fact->atom.predicate, m_known));
        m_choices.push_back({&condition, checkpoint(), m_facts->candidates(fact->atom.predicate, m_known)});
        if (nextFact(*fact, m_choices.back()))
            return true;
        m_choices.pop_back();
        return false;
    }
    if (const auto* comparison = std::get_if<Comparison>(&condition.test)) {
        const std::optional<bool> holds = test(*comparison, bindings(), m_trail);
        if (!holds && m_awaited.empty())
            throw RunError(message("A comparison was reached before both of its sides were known."));
        return holds.value_or(true);
    }
    if (const auto* goal = std::get_if<Goal>(&condition.test))
        return beginProof(*goal, condition);
    if (const auto* absence = std::get_if<Absence>(&condition.test)) {
        open(Search::Purpose::Absence, absence->group, m_search.owner);
        return true;
    }
    if (const auto* any = std::get_if<AnyValue>(&condition.test)) {
        if (bindings()[any->variable.index()])
            return true;
        m_choices.push_back({&condition, checkpoint()});
        return goBack();
    }
    for (const Term& argument : std::get<Input>(condition.test).atom.arguments)
        collectUnbound(argument, bindings(), m_awaited);
    return true;
}

bool Solver::goBack() {
    if (m_choices.size() > m_search.firstChoice) {
        if (retry(m_choices.back()))
            return true;
        m_choices.pop_back();
        return false;
    }
    // The search has no way left: an absence holds, and a clause has given all its answers.
    const bool isAbsence = m_search.purpose == Search::Purpose::Absence;
    close();
    return isAbsence || beginNextClause();
}

bool Solver::retry(Choice& choice) {
    restore(choice.start);
    if (const auto* fact = std::get_if<FactCondition>(&choice.condition->test))
        return nextFact(*fact, choice);
    if (const auto* goal = std::get_if<Goal>(&choice.condition->test))
        return nextAnswer(*goal, choice);
    return nextValue(std::get<AnyValue>(choice.condition->test), choice);
}

bool Solver::nextFact(const FactCondition& condition, Choice& choice) {
    const bool shares = condition.use == FactCondition::Use::Persistent;
    const std::int64_t wanted = shares ? 1 : condition.count;
    while (const Facts::Entry* entry = choice.candidates.next()) {
        spendEffort();
        if (match(condition.atom, entry->arguments(), bindings(), m_trail)) {
            const std::int64_t available = shares ? entry->holding.total() : unclaimed(*entry);
            if (available >= wanted) {
                m_ways = timesOrders(m_ways, available, wanted);
                m_claims.push_back({entry, shares ? 0 : wanted, condition.use != FactCondition::Use::Keep});
                return true;
            }
        }
        m_trail.undo(choice.start.trail);
    }
    return false;
}

bool Solver::nextAnswer(const Goal& goal, Choice& choice) {
    const std::vector<Answer>& answers = m_proofs[newestProof()].answers;
    while (choice.tried < std::ssize(answers)) {
        const Answer& answer = answers[static_cast<std::size_t>(choice.tried++)];
        if (match(goal.atom, answer.arguments, bindings(), m_trail) && claimAll(answer)) {
            m_ways *= answer.ways;
            return true;
        }
        restore(choice.start);
    }
    return false;
}

bool Solver::nextValue(const AnyValue& any, Choice& choice) {
    if (choice.tried == m_rules.countValues(any.type).value_or(0))
        return false;
    spendEffort();
    m_trail.bind(bindings()[any.variable.index()], m_rules.valueAt(any.type, choice.tried++));
    return true;
}

/// As in Ceptre, all answers are found before any is used. Going back to the goal's choice then takes the first.
bool Solver::beginProof(const Goal& goal, const Condition& condition) {
    if (m_proofCount == m_proofs.size())
        m_proofs.add({});
    Proof& proof = m_proofs[ProofId(m_proofCount++)];
    proof.question = evaluate(goal.atom, bindings());
    proof.clausesTried = 0;
    proof.answers.clear();
    if (++m_depth > limits::proofDepth)
        throw RunError(message("The proof of %1 went past the limit of %2 nested goals.",
                               m_rules.predicates[mostOftenOpen()].name, limits::proofDepth));
    m_choices.push_back({&condition, checkpoint()});
    return beginNextClause();
}

/// The goal that goes round in a circle, and not whichever of its helpers happened to come last.
PredicateId Solver::mostOftenOpen() const {
    Table<PredicateId, int> counts(m_rules.predicates.size());
    for (const Search& search : m_waiting)
        if (search.purpose == Search::Purpose::Clause)
            ++counts[m_proofs[search.owner].question.predicate];
    return PredicateId(std::ranges::max_element(counts) - counts.begin());
}

bool Solver::beginNextClause() {
    Proof& proof = m_proofs[newestProof()];
    const std::vector<Clause>& clauses = m_rules.predicates[proof.question.predicate].clauses;
    if (proof.clausesTried == clauses.size()) {
        --m_depth;
        foldAnswers(proof.answers);
        return false;
    }
    spendEffort();
    const Clause& clause = clauses[proof.clausesTried++];
    proof.bindings.resize(std::max(proof.bindings.size(), clause.variables.size()));
    open(Search::Purpose::Clause, clause.body, newestProof());
    return matchKnown(clause.head, proof.question.arguments, proof.bindings, m_trail);
}

void Solver::open(Search::Purpose purpose, std::span<const Condition> conditions, ProofId owner) {
    if (purpose != Search::Purpose::Query)
        m_waiting.push_back(m_search);
    m_search = {purpose, conditions.data() + conditions.size(), owner, checkpoint(), m_choices.size()};
    m_next = conditions.data();
    m_ways = 1;
}

void Solver::close() {
    m_choices.resize(m_search.firstChoice);
    restore(m_search.start);
    if (m_search.purpose != Search::Purpose::Query) {
        m_search = m_waiting.back();
        m_waiting.pop_back();
    }
}

Solver::Checkpoint Solver::checkpoint() const {
    return {m_next, m_ways, m_trail.mark(), m_claims.size(), m_awaited.size(), m_proofCount};
}

void Solver::restore(const Checkpoint& checkpoint) {
    m_next = checkpoint.next;
    m_ways = checkpoint.ways;
    m_trail.undo(checkpoint.trail);
    while (m_claims.size() > checkpoint.claims)
        m_claims.pop_back();
    while (m_awaited.size() > checkpoint.awaited)
        m_awaited.pop_back();
    m_proofCount = checkpoint.proofs;
}

void Solver::keepAnswer() {
    Proof& proof = m_proofs[m_search.owner];
    const Predicate& predicate = m_rules.predicates[proof.question.predicate];
    Answer answer{evaluate(predicate.clauses[proof.clausesTried - 1].head, proof.bindings).arguments, {}, m_ways};
    // Half an answer is none. The review warns of such a goal where it is written.
    if (!allBound(answer.arguments))
        return;
    for (const Claim& claim : std::span(m_claims).subspan(m_search.start.claims)) {
        if (claim.consumed && claim.entry->holding.linear > 0)
            answer.claims.push_back({claim.entry, std::max<std::int64_t>(claim.exclusive, 1), true, true});
        else if (m_tracing)
            answer.claims.push_back({claim.entry, 0, false, true});
    }
    if (proof.answers.size() == limits::matchesOfRule)
        throw RunError(message("The answers of %1 passed the limit of %2.", predicate.name, limits::matchesOfRule));
    proof.answers.push_back(std::move(answer));
}

/// Answers with the same result become one.
void Solver::foldAnswers(std::vector<Answer>& answers) {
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
}

bool Solver::claimAll(const Answer& answer) {
    for (const Claim& claim : answer.claims) {
        if (claim.exclusive > 0 && unclaimed(*claim.entry) < claim.exclusive)
            return false;
        m_claims.push_back(claim);
    }
    return true;
}

std::int64_t Solver::unclaimed(const Facts::Entry& entry) const {
    std::int64_t left = entry.holding.total();
    for (std::size_t index = m_search.start.claims; index < m_claims.size(); ++index)
        if (m_claims[index].entry == &entry)
            left -= m_claims[index].exclusive;
    return left;
}

void Solver::spendEffort() {
    if (++m_effort > limits::searchEffort)
        throwTooManyTries();
}

} // namespace plotwright
