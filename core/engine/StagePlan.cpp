#include "core/engine/StagePlan.h"

#include "core/engine/Query.h"

#include <algorithm>

namespace plotwright {
namespace {

std::vector<std::vector<RuleId>> tiersOf(const RuleSet& rules, std::vector<RuleId> turnRules, Turns turns) {
    const auto priority = [&](RuleId rule) { return rules.rules[rule].priority; };
    std::ranges::stable_sort(turnRules, std::greater(), priority);
    std::vector<std::vector<RuleId>> tiers;
    for (const RuleId rule : turnRules) {
        if (tiers.empty() || turns == Turns::Ordered || priority(tiers.back().back()) != priority(rule))
            tiers.emplace_back();
        tiers.back().push_back(rule);
    }
    return tiers;
}

} // namespace

StagePlan::StagePlan(const RuleSet& ruleSet, StageId id) : stage(id), rules(ruleSet.stages[id].rules) {
    std::ranges::sort(rules);
    const Turns turns = ruleSet.stages[id].turns;
    seated = (turns == Turns::Actors || turns == Turns::Rounds) && !ruleSet.cast.empty();

    std::vector<RuleId> turnRules;
    for (std::size_t place = 0; place < rules.size(); ++place) {
        const Rule& rule = ruleSet.rules[rules[place]];
        places.resize(rules[place].index() - rules.front().index() + 1, static_cast<std::uint32_t>(place));
        weighted = weighted || (rule.weight && rule.timing == Timing::Turn);
        for (const PredicateId predicate : predicatesRead(ruleSet, rule.premises)) {
            readers.resize(std::max(readers.size(), predicate.index() + 1));
            readers[predicate].push_back(place);
        }
        if (rule.timing == Timing::Turn) {
            turnRules.push_back(rules[place]);
            if (!rule.actor)
                turnsForAnyone.push_back(rules[place]);
        } else if (rule.timing == Timing::Reaction) {
            reactions.push_back(rules[place]);
        } else if (rule.timing == Timing::Transition) {
            transitions.push_back(rules[place]);
        } else if (!rule.actor) {
            roundEnds.push_back({rules[place], {}});
        } else {
            for (const PersonId person : ruleSet.cast.ids())
                roundEnds.push_back({rules[place], person});
        }
    }
    tiers = tiersOf(ruleSet, std::move(turnRules), turns);
    rulePlans.reserve(rules.size());
    for (const RuleId rule : rules) {
        const Timing timing = ruleSet.rules[rule].timing;
        rulePlans.emplace_back(ruleSet, rule,
                               timing == Timing::Transition || (timing == Timing::Turn && !seated && !weighted));
    }
}

} // namespace plotwright
