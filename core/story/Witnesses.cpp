#include "core/story/Witnesses.h"

#include "core/engine/Query.h"
#include "core/story/Narrator.h"

#include <algorithm>

namespace plotwright {
namespace {

/// `alive` is the predicate with that role, or none.
bool isAlive(const RuleSet& rules, const Facts& facts, PredicateId alive, PersonId person) {
    if (!alive || rules.predicates[alive].parameters.size() != 1)
        return true;
    const Value who = rules.valueOf(person);
    return rules.predicates[alive].derived ? !ask(rules, facts, {alive, {who}}).empty()
                                           : facts.entry(alive, {&who, 1}) != nullptr;
}

} // namespace

std::vector<PersonId> peopleNearby(const RuleSet& rules, const Facts& facts, PersonId actor) {
    const PredicateId place = rolePredicate(rules, "place");
    std::vector<PersonId> people;
    if (!actor || !place || rules.predicates[place].parameters.size() != 2)
        return people;
    const auto add = [&](const Fact& whereabouts) {
        if (const PersonId person = rules.personOf(whereabouts.arguments[0]))
            people.push_back(person);
    };
    for (const Fact& own : ask(rules, facts, {place, {rules.valueOf(actor), Value()}}))
        forEachAnswer(rules, facts, {place, {Value(), own.arguments[1]}}, add);
    return people;
}

std::vector<PersonId> Witnesses::find(const Facts& after, const Move& move, const Outcome& outcome,
                                      std::vector<PersonId> nearbyBefore, Random& random) {
    const RuleSet& rules = *m_rules;
    std::vector<PersonId> people = std::move(nearbyBefore);
    std::ranges::copy(peopleNearby(rules, after, actorOf(rules, move)), std::back_inserter(people));
    if (people.empty())
        return random.chance(outcome.witnessChance.value_or(0)) ? drawBystander(after, move, random) : people;

    std::ranges::sort(people);
    people.erase(std::unique(people.begin(), people.end()), people.end());
    const PredicateId alive = rolePredicate(rules, "alive");
    std::vector<PersonId> witnesses;
    for (const PersonId person : people)
        if (std::ranges::count(move.bindings, rules.valueOf(person)) == 0 && isAlive(rules, after, alive, person) &&
            random.chance(outcome.witnessChance.value_or(1)))
            witnesses.push_back(person);
    return witnesses;
}

std::vector<PersonId> Witnesses::drawBystander(const Facts& after, const Move& move, Random& random) {
    const RuleSet& rules = *m_rules;
    if (m_livingEdition != m_watch.edition()) {
        const PredicateId alive = rolePredicate(rules, "alive");
        m_living = PersonSet(rules.cast.size());
        for (const PersonId person : rules.cast.ids())
            m_living.set(person, isAlive(rules, after, alive, person));
        m_livingEdition = m_watch.edition();
    }
    PersonSet bystanders = m_living;
    for (const Value& bound : move.bindings)
        if (const PersonId person = rules.personOf(bound))
            bystanders.set(person, false);
    if (bystanders.size() == 0)
        return {};
    return {bystanders.nth(random.below(bystanders.size()))};
}

} // namespace plotwright
