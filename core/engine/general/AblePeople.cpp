#include "core/engine/general/AblePeople.h"

#include "core/engine/Query.h"

#include <algorithm>

namespace plotwright {
namespace {

/// A long search is watched by its predicates alone, or a crowd's watches could outnumber its facts.
void coarsenIfMany(std::vector<Probe>& probes) {
    constexpr std::size_t mostWatched = 256;
    const auto dropRepeats = [&] {
        std::ranges::sort(probes);
        probes.erase(std::ranges::unique(probes).begin(), probes.end());
    };
    dropRepeats();
    if (probes.size() <= mostWatched)
        return;
    for (Probe& probe : probes)
        probe = Probe::of(probe.predicate, {});
    dropRepeats();
}

} // namespace

AblePeople::AblePeople(const RuleSet& rules, std::vector<const RulePlan*> plans)
    : m_rules(rules),
      m_plans(std::move(plans)),
      m_watches(rules.cast.size(), rules.predicates.size()),
      m_able(rules.cast.size()),
      m_isInDoubt(rules.cast.size()) {
    // A short rule is the likeliest to fire, and to go on doing so.
    std::ranges::stable_sort(m_plans, {}, [](const RulePlan* plan) { return plan->rule->premises.size(); });
    for (const PersonId person : rules.cast.ids()) {
        m_isInDoubt.set(person, true);
        m_inDoubt.push_back(person);
    }
}

void AblePeople::noteChange(const Fact& fact) {
    m_watches.forEachWatcher(fact, [this](PersonId person) {
        if (m_isInDoubt.contains(person))
            return;
        m_isInDoubt.set(person, true);
        m_inDoubt.push_back(person);
    });
}

const PersonSet& AblePeople::current(Join& join, const Facts& facts) {
    for (; !m_inDoubt.empty(); m_inDoubt.pop_back()) {
        const PersonId person = m_inDoubt.back();
        m_able.set(person, findMove(join, facts, person));
        coarsenIfMany(m_grounds);
        m_watches.watch(person, m_grounds);
        m_isInDoubt.set(person, false);
    }
    return m_able;
}

bool AblePeople::findMove(Join& join, const Facts& facts, PersonId person) {
    m_grounds.clear();
    for (const RulePlan* const plan : m_plans) {
        const auto ofFailedRules = std::ssize(m_grounds);
        bindActor(m_rules, plan->id, person, m_bindings);
        if (join.holds(facts, *plan, m_bindings, m_grounds)) {
            m_grounds.erase(m_grounds.begin(), m_grounds.begin() + ofFailedRules);
            return true;
        }
    }
    return false;
}

} // namespace plotwright
