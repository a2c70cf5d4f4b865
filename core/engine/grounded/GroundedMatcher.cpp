#include "core/engine/grounded/GroundedMatcher.h"

#include "core/engine/StagePlan.h"
#include "core/engine/general/GeneralMatcher.h"

namespace plotwright {
namespace {

SlotCount slotCountOf(Holding holding) {
    return static_cast<SlotCount>(2 * std::min(holding.linear, limits::copiesOfFact) + (holding.persistent ? 1 : 0));
}

} // namespace

GroundedMatcher::GroundedMatcher(const RuleSet& rules, const StagePlan& plan, const Facts& facts)
    : m_rules(rules),
      m_plan(plan),
      m_grounding(*plan.grounding),
      m_transitions(std::make_unique<GeneralMatcher>(rules, plan)) {
    std::vector<SlotCount> counts(m_grounding.slotCount);
    for (const auto& [fact, slot] : m_grounding.slots)
        counts[slot.index()] = slotCountOf(facts.holding(fact));
    for (const Gate& gate : m_grounding.gates)
        if (std::ranges::all_of(gate.needs,
                                [&](const SlotNeed& need) { return need.isMet(counts[need.slot.index()]); }))
            counts[gate.tally.index()] += 2;
    m_grounding.whole.load(counts, m_state);
}

GroundedMatcher::GroundedMatcher(const GroundedMatcher& other)
    : m_rules(other.m_rules),
      m_plan(other.m_plan),
      m_grounding(other.m_grounding),
      m_state(other.m_state),
      m_transitions(other.m_transitions->clone()) {}

std::unique_ptr<Matcher> GroundedMatcher::clone() const {
    return std::make_unique<GroundedMatcher>(*this);
}

void GroundedMatcher::noteChange(const Fact& fact, Holding now) {
    m_transitions->noteChange(fact, now);
    if (const auto found = m_grounding.slots.find(fact); found != m_grounding.slots.end())
        m_grounding.whole.set(m_state, found->second, slotCountOf(now));
}

template <typename Visit>
bool GroundedMatcher::forEachMove(RuleId rule, PersonId actor, const Visit& visit) const {
    std::span ranges = m_grounding.nodesOfRule[m_plan.placeOf(rule)];
    if (!m_rules.rules[rule].actor) {
        ranges = ranges.first(1);
        actor = {};
    } else if (actor && ranges.size() > 1) {
        ranges = ranges.subspan(actor.index(), 1);
        actor = {};
    }
    return std::ranges::all_of(ranges, [&](const Grounding::NodeRange& range) {
        return Network::forEachValid(m_state, range.begin, range.end, [&](NodeId node) {
            const Move& move = m_grounding.moves[m_grounding.whole.moveAt(node)];
            return (actor && actorOf(m_rules, move) != actor) || visit(move);
        });
    });
}

bool GroundedMatcher::canFire(const Facts& facts, RuleId rule, PersonId actor) {
    if (m_rules.rules[rule].timing == Timing::Transition)
        return m_transitions->canFire(facts, rule, actor);
    return !forEachMove(rule, actor, [](const Move&) { return false; });
}

void GroundedMatcher::collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) {
    if (m_rules.rules[rule].timing == Timing::Transition)
        return m_transitions->collect(facts, rule, actor, matches);
    const bool waysMatter = m_plan.planOf(rule).countsWays;
    const std::ptrdiff_t first = std::ssize(matches);
    forEachMove(rule, actor, [&](const Move& move) {
        matches.push_back({&move, waysMatter ? waysOf(facts, move) : 1});
        return true;
    });
    // The table of moves is in canonical order, but seats cut across it.
    if (!actor)
        std::ranges::sort(matches.begin() + first, matches.end(), {}, &Match::move);
}

double GroundedMatcher::waysOf(const Facts& facts, const Move& move) const {
    const Rule& rule = m_rules.rules[move.rule];
    Bindings bindings = move.bindings;
    bindings.resize(rule.variables.size());
    double total = 0;
    Solver(m_rules).solve(facts, rule.premises, bindings, [&](double ways) {
        total += ways;
        return true;
    });
    return total;
}

} // namespace plotwright
