#include "core/engine/Query.h"

#include "core/engine/Limits.h"
#include "core/engine/general/Solver.h"

#include <algorithm>
#include <set>

namespace plotwright {
namespace {

template <typename Item>
void sortAndDropRepeats(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::unique(items.begin(), items.end()), items.end());
}

void collectPredicates(std::span<const Condition> conditions, std::vector<PredicateId>& stored,
                       std::vector<PredicateId>& derived) {
    for (const Condition& condition : conditions) {
        if (const auto* fact = std::get_if<FactCondition>(&condition.test))
            stored.push_back(fact->atom.predicate);
        else if (const auto* goal = std::get_if<Goal>(&condition.test))
            derived.push_back(goal->atom.predicate);
        else if (const auto* absence = std::get_if<Absence>(&condition.test))
            collectPredicates(absence->group, stored, derived);
    }
}

} // namespace

std::vector<Bindings> solutions(const RuleSet& rules, const Facts& facts, std::span<const Condition> conditions,
                                Bindings known) {
    std::vector<Bindings> found;
    Solver(rules).solve(facts, conditions, known, [&](double) {
        if (found.size() == limits::matchesOfRule)
            throw RunError(message("The matches of some conditions passed the limit of %1.", limits::matchesOfRule));
        found.push_back(known);
        return true;
    });
    sortAndDropRepeats(found);
    return found;
}

bool holds(const RuleSet& rules, const Facts& facts, std::span<const Condition> conditions, Bindings known) {
    return !Solver(rules).solve(facts, conditions, known, [](double) { return false; });
}

bool holdsFor(const RuleSet& rules, const Facts& facts, const Query& query, PersonId subject) {
    Bindings known(query.variables.size());
    if (query.subject && subject)
        known[query.subject.index()] = rules.valueOf(subject);
    return holds(rules, facts, query.conditions, std::move(known));
}

void forEachAnswer(const RuleSet& rules, const Facts& facts, const Fact& pattern,
                   const std::function<void(const Fact&)>& visit) {
    if (!rules.predicates[pattern.predicate].derived) {
        Facts::Candidates entries = facts.candidates(pattern.predicate, pattern.arguments);
        while (const Facts::Entry* entry = entries.next())
            if (agrees(entry->arguments(), pattern.arguments))
                visit(entry->fact);
        return;
    }
    Atom atom{pattern.predicate, {}};
    for (std::size_t place = 0; place < pattern.arguments.size(); ++place)
        atom.arguments.push_back({.kind = Term::Kind::Variable, .variable = VariableId(place)});
    const Condition condition{Goal{std::move(atom)}};
    for (Bindings& arguments : solutions(rules, facts, {&condition, 1}, pattern.arguments))
        visit({pattern.predicate, std::move(arguments)});
}

std::vector<Fact> ask(const RuleSet& rules, const Facts& facts, const Fact& pattern) {
    std::vector<Fact> found;
    forEachAnswer(rules, facts, pattern, [&](const Fact& answer) { found.push_back(answer); });
    std::ranges::sort(found);
    return found;
}

void bindActor(const RuleSet& rules, RuleId id, PersonId actor, Bindings& bindings) {
    const Rule& rule = rules.rules[id];
    bindings.assign(rule.variables.size(), Value());
    if (actor && rule.actor)
        bindings[rule.actor.index()] = rules.valueOf(actor);
}

std::vector<Move> movesOf(const RuleSet& rules, const Facts& facts, RuleId rule, PersonId actor) {
    Bindings known;
    bindActor(rules, rule, actor, known);
    return movesAgreeingWith(rules, facts, rule, std::move(known));
}

std::vector<Move> movesAgreeingWith(const RuleSet& rules, const Facts& facts, RuleId rule, Bindings known) {
    Solver solver(rules);
    std::vector<Move> moves;
    try {
        solver.solve(facts, rules.rules[rule].premises, known, [&](double) {
            if (moves.size() == limits::matchesOfRule)
                throw RunError(message("The matches of one rule passed the limit of %1.", limits::matchesOfRule));
            moves.push_back(solver.moveOf(rule, known));
            return true;
        });
    } catch (const RunError& error) {
        throw RunError(error.message, rule);
    }
    sortAndDropRepeats(moves);
    return moves;
}

std::vector<Fact> factsReadByProofs(const RuleSet& rules, const Facts& facts, const Move& move) {
    const Rule& rule = rules.rules[move.rule];
    const auto isGoal = [](const Condition& premise) { return std::holds_alternative<Goal>(premise.test); };
    if (std::ranges::none_of(rule.premises, isGoal))
        return {};
    Solver solver(rules);
    solver.traceProofs();
    Bindings known = move.bindings;
    known.resize(rule.variables.size());
    // Of several proofs the least in canonical order counts, so that the answer doesn't depend on the search.
    std::optional<std::vector<Fact>> least;
    solver.solve(facts, rule.premises, known, [&](double) {
        std::vector<Fact> read;
        for (const Solver::Claim& claim : solver.claims())
            if (claim.byProof && !claim.consumed)
                read.push_back(claim.entry->fact);
        sortAndDropRepeats(read);
        if (!least || read < *least)
            least = std::move(read);
        return true;
    });
    return least.value_or(std::vector<Fact>());
}

bool isKept(const RuleSet& rules, const Facts& facts, const Invariant& invariant, Bindings known) {
    known.resize(invariant.variables.size());
    return std::ranges::all_of(solutions(rules, facts, invariant.scope, known), [&](const Bindings& inScope) {
        const std::int64_t count = std::ssize(solutions(rules, facts, invariant.counted, inScope));
        return count >= invariant.least && count <= invariant.most;
    });
}

std::vector<PredicateId> predicatesRead(const RuleSet& rules, std::span<const Condition> conditions) {
    std::vector<PredicateId> stored;
    std::vector<PredicateId> pending;
    std::set<PredicateId> seen;
    collectPredicates(conditions, stored, pending);
    while (!pending.empty()) {
        const PredicateId derived = pending.back();
        pending.pop_back();
        if (seen.insert(derived).second)
            for (const Clause& clause : rules.predicates[derived].clauses)
                collectPredicates(clause.body, stored, pending);
    }
    sortAndDropRepeats(stored);
    return stored;
}

} // namespace plotwright
