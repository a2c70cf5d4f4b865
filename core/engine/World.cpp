#include "core/engine/World.h"

#include "core/engine/Limits.h"
#include "core/engine/Simulation.h"
#include "core/engine/StagePlan.h"
#include "core/engine/general/GeneralMatcher.h"
#include "core/engine/grounded/GroundedMatcher.h"

#include <algorithm>

namespace plotwright {
namespace {

void addCopies(const Copies& copies, Facts& facts, Matcher& matcher) {
    const Holding now = facts.add(copies);
    if (now.linear > limits::copiesOfFact)
        throw RunError(message("The copies of one fact passed the limit of %1.", limits::copiesOfFact));
    matcher.noteChange(copies.fact, now);
}

} // namespace

void applyEffect(const Effect& effect, Facts& facts, Matcher& matcher) {
    if (facts.distinct() + effect.made.size() > limits::distinctFacts)
        throw RunError(message("The number of different facts passed the limit of %1.", limits::distinctFacts));
    for (const Demand& demand : effect.demands)
        if (demand.consumed > 0)
            matcher.noteChange(demand.fact, facts.remove(demand.fact, demand.consumed));
    for (const Copies& copies : effect.made)
        addCopies(copies, facts, matcher);
}

World::World(const Simulation& simulation, StageId stage, Facts facts)
    : m_simulation(&simulation), m_facts(std::move(facts)) {
    enter(stage);
}

World::World(const World& other)
    : m_simulation(other.m_simulation),
      m_plan(other.m_plan),
      m_facts(other.m_facts),
      m_matcher(other.m_matcher->clone()),
      m_inputClosed(other.m_inputClosed) {}

GeneralMatcher* World::generalMatcher() const {
    return m_plan->grounding ? nullptr : static_cast<GeneralMatcher*>(m_matcher.get());
}

bool World::canFire(RuleId rule, PersonId actor) const {
    return m_matcher->canFire(m_facts, rule, actor);
}

bool World::hasTurnMove(PersonId actor) const {
    if (!actor && m_plan->seated && generalMatcher())
        return ablePeople().size() > 0;
    return std::ranges::any_of(m_plan->tiers, [&](const std::vector<RuleId>& tier) {
        return std::ranges::any_of(tier, [&](RuleId rule) { return canFire(rule, actor); });
    });
}

const PersonSet& World::ablePeople() const {
    if (GeneralMatcher* const general = generalMatcher())
        return general->ablePeople(m_facts);
    m_able = PersonSet(m_simulation->rules().cast.size());
    for (const PersonId person : m_simulation->rules().cast.ids())
        m_able.set(person, hasTurnMove(person));
    return m_able;
}

RuleId World::firstReaction() const {
    const auto found = std::ranges::find_if(m_plan->reactions, [this](RuleId rule) { return canFire(rule, {}); });
    return found == m_plan->reactions.end() ? RuleId() : *found;
}

void World::collect(RuleId rule, PersonId actor, std::vector<Match>& matches) const {
    m_matcher->collect(m_facts, rule, actor, matches);
}

void World::collectMostUrgent(PersonId actor, std::vector<Match>& matches) const {
    const std::size_t before = matches.size();
    for (auto tier = m_plan->tiers.begin(); tier != m_plan->tiers.end() && matches.size() == before; ++tier)
        for (const RuleId rule : *tier)
            collect(rule, actor, matches);
}

void World::collectEveryonesMoves(std::vector<Match>& matches) const {
    matches.clear();
    if (!m_plan->seated)
        return collectMostUrgent({}, matches);
    for (const PersonId person : m_simulation->rules().cast.ids())
        collectMostUrgent(person, matches);
    // A move that names nobody is offered to everybody.
    const auto moveOf = [](const Match& match) -> const Move& { return *match.move; };
    std::ranges::sort(matches, {}, moveOf);
    matches.erase(std::ranges::unique(matches, {}, moveOf).begin(), matches.end());
}

void World::enter(StageId stage) {
    if (m_plan && m_plan->stage == stage)
        return;
    m_plan = &m_simulation->plan(stage);
    if (m_plan->grounding)
        m_matcher = std::make_unique<GroundedMatcher>(m_simulation->rules(), *m_plan, m_facts);
    else
        m_matcher = std::make_unique<GeneralMatcher>(m_simulation->rules(), *m_plan);
    if (m_inputClosed)
        m_matcher->closeInput();
}

void World::closeInput() {
    m_inputClosed = true;
    m_matcher->closeInput();
}

void World::add(const Copies& copies) {
    addCopies(copies, m_facts, *m_matcher);
}

void World::remove(const Copies& copies) {
    m_matcher->noteChange(copies.fact, m_facts.remove(copies));
}

} // namespace plotwright
