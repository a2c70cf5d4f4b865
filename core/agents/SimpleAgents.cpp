#include "core/agents/SimpleAgents.h"

#include "core/engine/Chance.h"
#include "core/engine/StagePlan.h"

namespace plotwright {
namespace {

/// Makes each rule's weights add up to their mean.
void shareOutByRule(std::span<const Match> offers, std::vector<double>& weights) {
    for (std::size_t first = 0, end = 0; first < offers.size(); first = end) {
        while (end < offers.size() && offers[end].move->rule == offers[first].move->rule)
            ++end;
        for (std::size_t index = first; index < end; ++index)
            weights[index] /= static_cast<double>(end - first);
    }
}

double expectedReward(const RuleSet& rules, const Move& move, PersonId decider, const NeedScores& weights) {
    const Rule& rule = rules.rules[move.rule];
    double expected = 0;
    for (const Outcome& outcome : rule.outcomes) {
        for (const Reward& reward : outcome.rewards)
            if (goesTo(rules, move, reward, decider))
                expected += outcome.chance * reward.amount * weights[reward.need.index()];
    }
    return expected;
}

} // namespace

bool goesTo(const RuleSet& rules, const Move& move, const Reward& reward, PersonId decider) {
    return !decider || !reward.receiver ||
           (reward.receiver.index() < move.bindings.size() && rules.personOf(move[reward.receiver]) == decider);
}

const Move& pickAtRandom(const Position& position, std::span<const Match> offers, Random& random) {
    if (offers.size() == 1)
        return *offers.front().move;
    const bool byWays = position.world().plan().planOf(offers.front().move->rule).countsWays;
    std::vector<double> weights;
    weights.reserve(offers.size());
    for (const Match& offer : offers)
        weights.push_back(weightOf(position.rules().rules[offer.move->rule], offer.move->bindings) * offer.ways);
    if (!byWays)
        shareOutByRule(offers, weights);
    return *offers[random.pick(weights)].move;
}

const Move& pickGreedily(const RuleSet& rules, std::span<const Match> offers, PersonId decider,
                         const NeedScores& weights, Random& random) {
    std::vector<const Move*> best;
    double highest = 0;
    for (const Match& offer : offers) {
        const double expected = expectedReward(rules, *offer.move, decider, weights);
        if (best.empty() || expected > highest) {
            best.clear();
            highest = expected;
        }
        if (expected == highest)
            best.push_back(offer.move);
    }
    return *best[random.below(best.size())];
}

} // namespace plotwright
