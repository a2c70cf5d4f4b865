#include "core/engine/general/GeneralMatcher.h"

#include "core/engine/Query.h"
#include "core/engine/StagePlan.h"

#include <algorithm>

namespace plotwright {
namespace {

/// In a crowd, a person's moves are out of date by their next turn, so they are not kept.
constexpr std::size_t largestSmallCast = 16;
constexpr std::int64_t journalLength = 4096;
constexpr std::int64_t leastEffortMended = 32;

} // namespace

GeneralMatcher::GeneralMatcher(const RuleSet& rules, const StagePlan& plan)
    : m_rules(rules), m_plan(plan), m_states(plan.rules.size()), m_workshop(rules) {
    if (rules.cast.size() > largestSmallCast)
        m_mentions.emplace(rules, plan.rulePlans);
}

std::unique_ptr<Matcher> GeneralMatcher::clone() const {
    // Matching again is cheaper than copying matches that the next step may outdate.
    auto copy = std::make_unique<GeneralMatcher>(m_rules, m_plan);
    copy->m_inputClosed = m_inputClosed;
    return copy;
}

void GeneralMatcher::noteChange(const Fact& fact, Holding) {
    if (fact.predicate.index() >= m_plan.readers.size() || m_plan.readers[fact.predicate].empty())
        return;
    if (m_journalStart) {
        const auto place = static_cast<std::size_t>((m_changes - *m_journalStart) % journalLength);
        (place < m_journal.size() ? m_journal[place] : m_journal.emplace_back()) = fact;
    }
    ++m_changes;
    for (const std::size_t place : m_plan.readers[fact.predicate])
        m_states[place].lastChange = m_changes;
    if (m_mentions)
        m_mentions->noteChange(fact);
    if (m_able)
        m_able->noteChange(fact);
    forgetSpelt();
}

void GeneralMatcher::closeInput() {
    m_inputClosed = true;
    m_able.reset();
}

bool GeneralMatcher::canFire(const Facts& facts, RuleId rule, PersonId actor) {
    return movesBy(facts, m_plan.placeOf(rule), actor) != nullptr;
}

void GeneralMatcher::collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) {
    if (!canFire(facts, rule, actor))
        return;
    const HeldList& held = current(facts, m_plan.placeOf(rule), actor);
    const auto [first, isNew] = m_firstSpelt.try_emplace({rule, held.actor}, m_speltCount);
    m_speltCount += isNew ? held.list.size() : 0;
    m_spelt.resize(std::max(m_spelt.size(), m_speltCount));
    std::size_t next = first->second;
    for (const Rows& block : held.list.rows().blocks()) {
        for (std::size_t index = 0; index < block.size(); ++index) {
            Move& move = m_spelt[next++];
            if (isNew)
                held.list.read(block[index], move);
            matches.push_back({&move, block.share(index).ways});
        }
    }
}

const MoveList& GeneralMatcher::listOf(const Facts& facts, RuleId rule, PersonId actor) {
    return current(facts, m_plan.placeOf(rule), actor).list;
}

void GeneralMatcher::findMostUrgent(const Facts& facts, PersonId actor, std::vector<const MoveList*>& lists) {
    lists.clear();
    for (auto tier = m_plan.tiers.begin(); tier != m_plan.tiers.end() && lists.empty(); ++tier)
        for (const RuleId rule : *tier)
            if (const MoveList* const list = movesBy(facts, m_plan.placeOf(rule), actor))
                lists.push_back(list);
}

const PersonSet& GeneralMatcher::ablePeople(const Facts& facts) {
    const auto isOpenToAll = [&](RuleId rule) { return canFire(facts, rule, {}); };
    if (std::ranges::any_of(m_plan.turnsForAnyone, isOpenToAll)) {
        if (m_everybody.size() == 0) {
            m_everybody = PersonSet(m_rules.cast.size());
            for (const PersonId person : m_rules.cast.ids())
                m_everybody.set(person, true);
        }
        return m_everybody;
    }
    if (!m_able) {
        std::vector<const RulePlan*> plans;
        for (const RulePlan& plan : m_plan.rulePlans)
            if (plan.rule->timing == Timing::Turn && plan.rule->actor && !isBarred(plan))
                plans.push_back(&plan);
        m_able.emplace(m_rules, std::move(plans));
    }
    return m_able->current(m_workshop.join, facts);
}

void GeneralMatcher::rewindTo(GeneralMatcher& origin, const Facts& facts, PersonId actor) {
    m_inputClosed = origin.m_inputClosed;
    m_journalStart = ++m_changes;
    m_able.reset();
    forgetSpelt();
    for (std::size_t place = 0; place < m_states.size(); ++place) {
        m_states[place].lastChange = m_changes;
        const RulePlan& plan = m_plan.rulePlans[place];
        if ((plan.rule->timing != Timing::Turn && plan.rule->timing != Timing::Reaction) || isBarred(plan))
            continue;
        const PersonId whose = plan.rule->timing == Timing::Turn && plan.rule->actor ? actor : PersonId();
        HeldList& held = heldFor(place, whose);
        if (!held.isAsInOrigin)
            held = origin.current(facts, place, whose);
        held.isAsInOrigin = true;
        held.seen = m_changes;
    }
}

const MoveList* GeneralMatcher::movesBy(const Facts& facts, std::size_t place, PersonId actor) {
    if ((actor && m_mentions && !m_mentions->mayFire(facts, place, actor)) || isBarred(m_plan.rulePlans[place]))
        return nullptr;
    const MoveList& list = current(facts, place, actor).list;
    return list.empty() ? nullptr : &list;
}

GeneralMatcher::HeldList& GeneralMatcher::heldFor(std::size_t place, PersonId actor) {
    std::vector<HeldList>& lists = m_states[place].lists;
    const std::size_t index = !actor ? 0 : m_mentions ? 1 : 1 + actor.index();
    if (index >= lists.size())
        lists.resize(index + 1, {MoveList(m_plan.rulePlans[place])});
    return lists[index];
}

GeneralMatcher::HeldList& GeneralMatcher::current(const Facts& facts, std::size_t place, PersonId actor) {
    actor = m_plan.rulePlans[place].rule->actor ? actor : PersonId();
    HeldList& held = heldFor(place, actor);
    // If the search throws, the list is left as one that knows nothing.
    const ChangeCount seen = std::exchange(held.seen, -1);
    const bool isSamePerson = std::exchange(held.actor, actor) == actor;
    if (!isSamePerson || seen < m_states[place].lastChange) {
        bindActor(m_rules, m_plan.rules[place], actor, m_bindings);
        if (!isSamePerson || !mend(facts, held, seen)) {
            held.isAsInOrigin = false;
            held.list.findAll(m_workshop, facts, m_bindings);
            held.effort = m_workshop.join.effort();
            if (!m_journalStart && held.effort >= leastEffortMended)
                m_journalStart = m_changes;
        }
    }
    held.seen = m_changes;
    return held;
}

/// Goes through the changes that the list has missed. False if it is better found afresh.
bool GeneralMatcher::mend(const Facts& facts, HeldList& held, ChangeCount seen) {
    if (!m_journalStart || seen < *m_journalStart || held.effort < leastEffortMended ||
        m_changes - seen > std::min(journalLength, held.effort))
        return false;
    m_trail.drop();
    bool reachesAll = false;
    for (; seen < m_changes && !reachesAll; ++seen) {
        const Fact& changed = m_journal[static_cast<std::size_t>((seen - *m_journalStart) % journalLength)];
        held.list.plan().triggers.forEachNarrowing(changed, m_bindings, m_trail, [&] {
            reachesAll = reachesAll || m_trail.mark() == 0;
            held.isAsInOrigin = false;
            if (!reachesAll)
                held.list.findAgain(m_workshop, facts, m_bindings);
        });
    }
    return !reachesAll;
}

void GeneralMatcher::forgetSpelt() {
    if (std::exchange(m_speltCount, 0) > 0)
        m_firstSpelt.clear();
}

} // namespace plotwright
