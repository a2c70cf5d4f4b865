#include "core/mystery/Lists.h"
#include "core/mystery/scene/Observers.h"
#include "core/mystery/words/Names.h"

namespace plotwright::mystery {
namespace {

/// The history that made the motive, or else the last one that names both of its people.
EventId historyOf(const Scene& scene, const Fact& motive) {
    EventId latest;
    for (std::size_t index = scene.crime.event.index(); index-- > 0;) {
        const EventId id(index);
        const Outcome* outcome = scene.run.outcomeOf(id);
        if (!outcome || !has(outcome->presentation.tags, "history"))
            continue;
        const Event& event = scene.run[id];
        if (std::ranges::any_of(event.made, [&](const Copies& made) { return made.fact == motive; }))
            return id;
        if (!latest && has(event.move.bindings, motive.arguments[0]) && has(event.move.bindings, motive.arguments[1]))
            latest = id;
    }
    return latest;
}

void noteMotive(Scene& scene, const Fact& fact, const std::vector<Fact>& heard) {
    const RuleSet& rules = scene.rules();
    Motive motive{rules.personOf(fact.arguments[0]), thingOf(rules, fact.arguments[2]), historyOf(scene, fact)};
    motive.knownTo.push_back(motive.suspect);
    if (motive.history) {
        const Event& event = scene.run[motive.history];
        for (const PersonId person : peopleAmong(rules, event.move.bindings))
            addOnce(motive.knownTo, person);
        for (const PersonId person : event.witnesses)
            addOnce(motive.knownTo, person);
    }
    for (const Fact& rumour : heard)
        if (rumour.arguments[1] == fact.arguments[0])
            addOnce(motive.knownTo, rules.personOf(rumour.arguments[0]));
    if (motive.suspect == scene.crime.culprit)
        scene.crime.motiveKinds.push_back(static_cast<std::size_t>(
            std::ranges::find(scene.motiveKinds, fact.arguments[2], &Thing::value) - scene.motiveKinds.begin()));
    scene.motives.add(std::move(motive));
}

/// With no role for motives, each labelled way to commit the crime stands for one.
void takeCrimesForMotives(Scene& scene) {
    for (const Rule& rule : scene.rules().rules)
        for (const Outcome& outcome : rule.outcomes) {
            const Presentation& shown = outcome.presentation;
            if (!outcome.victim || shown.label.empty())
                continue;
            const auto kind = static_cast<std::size_t>(
                std::ranges::find(scene.motiveKinds, shown.label, &Thing::label) - scene.motiveKinds.begin());
            if (kind == scene.motiveKinds.size())
                scene.motiveKinds.push_back(
                    {.icon = shown.icon, .label = shown.label, .title = withCapital(shown.label)});
            if (&outcome == scene.run.outcomeOf(scene.crime.event))
                scene.crime.motiveKinds.push_back(kind);
        }
}

} // namespace

void observeMotives(Scene& scene) {
    const RuleSet& rules = scene.rules();
    if (!scene.roles.motive) {
        takeCrimesForMotives(scene);
        return;
    }
    const TypeId kinds = rules.predicates[scene.roles.motive].parameters[2];
    for (std::int64_t position = 0; position < *rules.countValues(kinds); ++position)
        scene.motiveKinds.push_back(thingOf(rules, rules.valueAt(kinds, position)));
    const std::vector<Fact> heard = factsOf(rules, scene.factsBefore, scene.roles.heard);
    for (const Fact& fact : factsOf(rules, scene.factsBefore, scene.roles.motive))
        if (rules.personOf(fact.arguments[1]) == scene.crime.victim &&
            scene.people[rules.personOf(fact.arguments[0])].alive)
            noteMotive(scene, fact, heard);
}

} // namespace plotwright::mystery
