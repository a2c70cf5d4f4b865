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

std::vector<PersonId> findWitnesses(const RuleSet& rules, const Facts& after, const Move& move, const Outcome& outcome,
                                    std::vector<PersonId> nearbyBefore, Random& random) {
    std::vector<PersonId> people = std::move(nearbyBefore);
    std::ranges::copy(peopleNearby(rules, after, actorOf(rules, move)), std::back_inserter(people));
    const bool inPlace = !people.empty();
    if (!inPlace && !random.chance(outcome.witnessChance.value_or(0)))
        return {};
    if (!inPlace)
        for (const PersonId person : rules.cast.ids())
            people.push_back(person);

    std::ranges::sort(people);
    people.erase(std::unique(people.begin(), people.end()), people.end());
    const PredicateId alive = rolePredicate(rules, "alive");
    std::erase_if(people, [&](PersonId person) {
        return std::ranges::count(move.bindings, rules.valueOf(person)) > 0 || !isAlive(rules, after, alive, person);
    });
    if (!inPlace)
        return people.empty() ? people : std::vector{people[random.below(people.size())]};
    std::vector<PersonId> witnesses;
    for (const PersonId person : people)
        if (random.chance(outcome.witnessChance.value_or(1)))
            witnesses.push_back(person);
    return witnesses;
}

} // namespace plotwright
