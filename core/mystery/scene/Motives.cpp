#include "core/mystery/Lists.h"
#include "core/mystery/MotiveKinds.h"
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
    scene.motives.add(std::move(motive));
}

void noteKinds(Scene& scene) {
    const RuleSet& rules = scene.rules();
    const Event& crime = scene.run[scene.crime.event];
    const std::vector<std::string> behind = motivesBehind(rules, scene.factsBefore, crime.move, crime.roll);
    scene.motiveKinds = motiveKindsOf(rules);
    for (std::size_t kind = 0; kind < scene.motiveKinds.size(); ++kind)
        if (has(behind, motiveName(rules, scene.motiveKinds[kind])))
            scene.crime.motiveKinds.push_back(kind);
}

} // namespace

void observeMotives(Scene& scene) {
    const RuleSet& rules = scene.rules();
    noteKinds(scene);
    const std::vector<Fact> heard = factsOf(rules, scene.factsBefore, scene.roles.heard);
    for (const Fact& fact : factsOf(rules, scene.factsBefore, scene.roles.motive))
        if (rules.personOf(fact.arguments[1]) == scene.crime.victim &&
            scene.people[rules.personOf(fact.arguments[0])].alive)
            noteMotive(scene, fact, heard);
}

} // namespace plotwright::mystery
