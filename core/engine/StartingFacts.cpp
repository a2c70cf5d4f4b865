#include "core/engine/StartingFacts.h"

#include "core/engine/HostFacts.h"
#include "core/engine/Limits.h"
#include "core/engine/Query.h"
#include "core/engine/Simulation.h"
#include "core/language/Spelling.h"

#include <algorithm>

namespace plotwright {
namespace {

/// How many people have each value of an attribute.
using Holders = std::map<Value, std::size_t>;

Holders holdersOf(const RuleSet& rules, const Facts& facts, PredicateId attribute) {
    Holders holders;
    for (const PersonId person : rules.cast.ids())
        ++holders[facts.attribute(attribute, rules.valueOf(person))];
    return holders;
}

/// A distinct draw picks among the values that the fewest people have, so a short list repeats only once it is used up.
std::vector<double> weightsOfChoices(const CastDraw& draw, const Holders& holders) {
    std::vector<double> weights;
    weights.reserve(draw.choices.size());
    std::size_t fewest = SIZE_MAX;
    for (const CastDraw::Choice& choice : draw.choices) {
        const auto found = draw.distinct ? holders.find(choice.value) : holders.end();
        const std::size_t count = found == holders.end() ? 0 : found->second;
        if (count < fewest)
            std::ranges::fill(weights, 0);
        fewest = std::min(fewest, count);
        weights.push_back(count == fewest ? choice.weight : 0);
    }
    return weights;
}

} // namespace

Message tooManyStartingCopies(const RuleSet& rules, const Fact& fact) {
    return message("The story starts with more copies of “%1” than the limit of %2.", spell(rules, fact),
                   limits::copiesOfFact);
}

Facts startingFacts(const Simulation& simulation, Seed seed) {
    const std::optional<std::vector<Copies>>& given = simulation.options().start;
    return startingFacts(simulation.rules(), given ? *given : simulation.rules().start->facts, seed);
}

Facts startingFacts(const RuleSet& rules, std::span<const Copies> written, Seed seed) {
    Facts facts;
    for (const Copies& copies : written) {
        if (facts.add(asHeld(rules, copies)).linear > limits::copiesOfFact)
            throw RunError(tooManyStartingCopies(rules, copies.fact));
        if (facts.distinct() > limits::distinctFacts)
            throw RunError(message("The number of different facts passed the limit of %1.", limits::distinctFacts));
    }

    std::map<PredicateId, Holders> holders;
    for (const CastDraw& draw : rules.castDraws)
        if (!holders.contains(draw.attribute))
            holders[draw.attribute] = holdersOf(rules, facts, draw.attribute);

    // Person by person, so that a larger cast keeps the people of a smaller one.
    for (const PersonId person : rules.cast.ids()) {
        Random random(seed, Stream::Cast, person.index());
        const Value owner = rules.valueOf(person);
        for (const CastDraw& draw : rules.castDraws) {
            if (draw.choices.empty() || facts.attribute(draw.attribute, owner) ||
                (draw.only && !holdsFor(rules, facts, *draw.only, person)))
                continue;
            const Value& value = draw.choices[random.pick(weightsOfChoices(draw, holders[draw.attribute]))].value;
            ++holders[draw.attribute][value];
            facts.add(asHeld(rules, {{draw.attribute, {owner, value}}}));
        }
    }
    return facts;
}

} // namespace plotwright
