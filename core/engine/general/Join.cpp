#include "core/engine/general/Join.h"

#include "core/engine/Limits.h"

#include <bit>

namespace plotwright {
namespace {

std::size_t firstIn(RulePlan::Mask mask) {
    return static_cast<std::size_t>(std::countr_zero(mask));
}

RulePlan::Mask without(RulePlan::Mask mask, std::size_t place) {
    return mask & ~(RulePlan::Mask{1} << place);
}

bool isReady(const RulePlan::Premise& premise, RulePlan::Mask pending, RulePlan::Mask bound) {
    return (premise.after & pending) == 0 && (premise.needs & ~bound) == 0;
}

/// It holds in one way or none.
bool isTest(const RulePlan::Premise& premise, RulePlan::Mask bound) {
    return (premise.reads & ~bound) == 0 || std::holds_alternative<Comparison>(premise.condition->test);
}

std::int64_t copiesWanted(const FactCondition& condition) {
    return condition.use == FactCondition::Use::Persistent ? 1 : condition.count;
}

} // namespace

bool Join::run(const Facts& facts, const RulePlan& plan, Bindings& bindings, const Found& found) {
    m_facts = &facts;
    m_plan = &plan;
    m_bindings = &bindings;
    m_found = &found;
    m_effort = 0;
    try {
        if (plan.keepsOrder)
            return solve(plan.rule->premises, found);
        if (m_supports.size() < plan.premises.size())
            m_supports.resize(plan.premises.size());
        Mask bound = 0;
        for (std::size_t place = 0; place < bindings.size(); ++place)
            bound |= bindings[place] ? Mask{1} << place : 0;
        const bool wentOn = extend((Mask{1} << plan.premises.size()) - 1, bound);
        m_trail.undo(0);
        return wentOn;
    } catch (const RunError& error) {
        m_trail.undo(0);
        m_solver.emplace(m_rules);
        m_grounds = nullptr;
        throw RunError(error.message, plan.id);
    }
}

bool Join::holds(const Facts& facts, const RulePlan& plan, Bindings& bindings, std::vector<Probe>& grounds) {
    m_grounds = &grounds;
    m_searched.clear();
    const bool isFound = !run(facts, plan, bindings, [](double) { return false; });
    m_grounds = nullptr;
    if (!isFound) {
        grounds.insert(grounds.end(), m_searched.begin(), m_searched.end());
        return false;
    }
    for (std::size_t place = 0; place < plan.premises.size(); ++place)
        if (plan.premises[place].fact)
            grounds.push_back(
                Probe::of(m_supports[place].entry->fact.predicate, m_supports[place].entry->fact.arguments));
    return true;
}

bool Join::extend(Mask pending, Mask bound) {
    for (Mask left = pending; left != 0; left &= left - 1) {
        const std::size_t place = firstIn(left);
        const RulePlan::Premise& premise = m_plan->premises[place];
        if (!isReady(premise, pending, bound) || !isTest(premise, bound))
            continue;
        if (!passes(place))
            return true;
        pending = without(pending, place);
        bound |= premise.binds;
    }
    if (pending == 0)
        return finish();
    const std::size_t place = firstIn(pending);
    const RulePlan::Premise& premise = m_plan->premises[place];
    if (std::holds_alternative<Goal>(premise.condition->test))
        return tryAnswers(place, without(pending, place), bound | premise.binds);
    return tryFacts(pending, bound);
}

bool Join::tryFacts(Mask pending, Mask bound) {
    // Looking for a shorter list costs about as much as going through this many.
    constexpr std::size_t few = 4;
    std::size_t best = firstIn(pending);
    Facts::Candidates candidates;
    const auto* const any = std::get_if<AnyValue>(&m_plan->premises[best].condition->test);
    std::size_t fewest = any ? static_cast<std::size_t>(m_rules.countValues(any->type).value_or(0)) : SIZE_MAX;
    for (Mask left = pending; left != 0 && fewest > few; left &= left - 1) {
        const RulePlan::Premise& premise = m_plan->premises[firstIn(left)];
        if (!premise.fact || !isReady(premise, pending, bound))
            continue;
        const Facts::Candidates its = m_facts->candidates(premise.fact->atom.predicate, knownOf(premise.fact->atom));
        if (its.mostLeft() < fewest) {
            best = firstIn(left);
            candidates = its;
            fewest = its.mostLeft();
        }
    }
    const RulePlan::Premise& premise = m_plan->premises[best];
    pending = without(pending, best);
    bound |= premise.binds;
    if (!premise.fact)
        return tryValues(std::get<AnyValue>(premise.condition->test), pending, bound);

    const Atom& atom = premise.fact->atom;
    if (m_grounds)
        m_searched.push_back(Probe::of(atom.predicate, knownOf(atom)));
    const std::int64_t wanted = copiesWanted(*premise.fact);
    const std::size_t mark = m_trail.mark();
    while (const Facts::Entry* entry = candidates.next()) {
        spendEffort(1);
        m_supports[best].entry = entry;
        if (entry->holding.total() >= wanted && match(atom, entry->arguments(), *m_bindings, m_trail) &&
            !extend(pending, bound))
            return false;
        m_trail.undo(mark);
    }
    return true;
}

bool Join::tryAnswers(std::size_t place, Mask pending, Mask bound) {
    const Condition& condition = *m_plan->premises[place].condition;
    const Atom& atom = std::get<Goal>(condition.test).atom;
    Support& support = m_supports[place];
    support.answers.clear();
    solve({&condition, 1}, [&](double ways) {
        support.answers.push_back({evaluate(atom, *m_bindings), ways});
        return true;
    });
    const std::size_t mark = m_trail.mark();
    for (const Answer& answer : support.answers) {
        support.ways = answer.ways;
        if (matchKnown(atom, answer.fact.arguments, *m_bindings, m_trail) && !extend(pending, bound))
            return false;
        m_trail.undo(mark);
    }
    return true;
}

bool Join::tryValues(const AnyValue& any, Mask pending, Mask bound) {
    const std::int64_t count = m_rules.countValues(any.type).value_or(0);
    const std::size_t mark = m_trail.mark();
    for (std::int64_t position = 0; position < count; ++position) {
        spendEffort(1);
        m_trail.bind((*m_bindings)[any.variable.index()], m_rules.valueAt(any.type, position));
        if (!extend(pending, bound))
            return false;
        m_trail.undo(mark);
    }
    return true;
}

/// Shares out the copies among the premises, in the order in which they are written.
bool Join::finish() {
    double ways = 1;
    const std::vector<RulePlan::Premise>& premises = m_plan->premises;
    for (std::size_t place = 0; (m_plan->countsWays || m_plan->sharesCopies) && place < premises.size(); ++place) {
        const FactCondition* const fact = premises[place].fact;
        if (!fact) {
            ways *= std::holds_alternative<Goal>(premises[place].condition->test) ? m_supports[place].ways : 1;
            continue;
        }
        std::int64_t available = m_supports[place].entry->holding.total();
        for (std::size_t earlier = 0; earlier < place && fact->use != FactCondition::Use::Persistent; ++earlier)
            if (const FactCondition* const other = premises[earlier].fact;
                other && other->use != FactCondition::Use::Persistent &&
                m_supports[earlier].entry == m_supports[place].entry)
                available -= other->count;
        if (available < copiesWanted(*fact))
            return true;
        ways = timesOrders(ways, available, copiesWanted(*fact));
    }
    return (*m_found)(m_plan->countsWays ? ways : 1);
}

bool Join::passes(std::size_t place) {
    const RulePlan::Premise& premise = m_plan->premises[place];
    Support& support = m_supports[place];
    if (premise.fact) {
        const Atom& atom = premise.fact->atom;
        support.entry = m_facts->entry(atom.predicate, knownOf(atom));
        if (m_grounds)
            m_searched.push_back(Probe::of(atom.predicate, knownOf(atom)));
        return support.entry && support.entry->holding.total() >= copiesWanted(*premise.fact);
    }
    if (premise.absent)
        return isAbsent(*premise.absent);
    if (const auto* comparison = std::get_if<Comparison>(&premise.condition->test)) {
        if (const std::optional<bool> isTrue = test(*comparison, *m_bindings, m_trail))
            return *isTrue;
        throw RunError(message("A comparison was reached before both of its sides were known."));
    }
    if (std::holds_alternative<AnyValue>(premise.condition->test))
        return true;
    support.ways = 0;
    solve({premise.condition, 1}, [&](double ways) {
        support.ways += ways;
        return true;
    });
    return support.ways > 0;
}

bool Join::isAbsent(const FactCondition& condition) {
    const Atom& atom = condition.atom;
    const std::span<const Value> known = knownOf(atom);
    if (m_grounds)
        m_grounds->push_back(Probe::of(atom.predicate, known));
    if (allBound(known)) {
        const Facts::Entry* const entry = m_facts->entry(atom.predicate, known);
        return !entry || entry->holding.total() < copiesWanted(condition);
    }
    Facts::Candidates candidates = m_facts->candidates(atom.predicate, known);
    const std::size_t mark = m_trail.mark();
    while (const Facts::Entry* entry = candidates.next()) {
        spendEffort(1);
        const bool isThere =
            entry->holding.total() >= copiesWanted(condition) && match(atom, entry->arguments(), *m_bindings, m_trail);
        m_trail.undo(mark);
        if (isThere)
            return false;
    }
    return true;
}

bool Join::solve(std::span<const Condition> conditions, const Found& found) {
    m_solver->logProbes(m_grounds);
    const bool wentOn = m_solver->solve(*m_facts, conditions, *m_bindings, found);
    spendEffort(m_solver->effort());
    return wentOn;
}

std::span<const Value> Join::knownOf(const Atom& atom) {
    const std::size_t count = atom.arguments.size();
    if (m_known.size() < count)
        m_known.resize(count);
    for (std::size_t place = 0; place < count; ++place) {
        if (const Term& argument = atom.arguments[place]; argument.kind == Term::Kind::Variable)
            m_known[place] = (*m_bindings)[argument.variable.index()];
        else
            m_known[place] = evaluate(argument, *m_bindings);
    }
    return {m_known.data(), count};
}

void Join::spendEffort(std::int64_t tries) {
    m_effort += tries;
    if (m_effort > limits::searchEffort)
        throwTooManyTries();
}

} // namespace plotwright
