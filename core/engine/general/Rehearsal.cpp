#include "core/engine/general/Rehearsal.h"

#include "core/engine/StagePlan.h"

namespace plotwright {

Rehearsal::Rehearsal(const RuleSet& rules, const World& world, PersonId decider)
    : m_world(world), m_decider(decider), m_matcher(rules, world.plan()) {
    restart();
}

void Rehearsal::restart() {
    takeBack();
    m_matcher.rewindTo(*m_world.generalMatcher(), m_world.m_facts, m_decider);
}

std::span<const MoveList* const> Rehearsal::mostUrgent(PersonId actor) {
    m_matcher.findMostUrgent(m_world.m_facts, actor, m_lists);
    return m_lists;
}

std::optional<Move> Rehearsal::firstReaction() {
    for (const RuleId rule : m_world.plan().reactions)
        if (m_matcher.canFire(m_world.m_facts, rule, {}))
            return m_matcher.listOf(m_world.m_facts, rule, {})[0];
    return std::nullopt;
}

void Rehearsal::apply(const Effect& effect) {
    Facts& facts = m_world.m_facts;
    forEachChanged(effect, [&](const Fact& fact) { m_before.emplace_back(fact, facts.holding(fact)); });
    applyEffect(effect, facts, m_matcher);
}

void Rehearsal::takeBack() {
    for (; !m_before.empty(); m_before.pop_back()) {
        const auto& [fact, holding] = m_before.back();
        m_world.m_facts.put(fact, holding);
        m_matcher.noteChange(fact, holding);
    }
}

} // namespace plotwright
