#include "core/engine/general/RulePlan.h"

#include "core/engine/Query.h"

#include <algorithm>
#include <set>

namespace plotwright {
namespace {

using Mask = RulePlan::Mask;

bool canSpendInProofs(const RuleSet& rules, const Rule& rule) {
    std::vector<PredicateId> pending;
    std::set<PredicateId> seen;
    const auto followGoal = [&](const Condition& condition) {
        if (const auto* goal = std::get_if<Goal>(&condition.test); goal && seen.insert(goal->atom.predicate).second)
            pending.push_back(goal->atom.predicate);
    };
    std::ranges::for_each(rule.premises, followGoal);
    while (!pending.empty()) {
        const Predicate& derived = rules.predicates[pending.back()];
        pending.pop_back();
        for (const Clause& clause : derived.clauses) {
            for (const Condition& condition : clause.body) {
                followGoal(condition);
                if (const auto* fact = std::get_if<FactCondition>(&condition.test);
                    fact && fact->use != FactCondition::Use::Keep)
                    return true;
            }
        }
    }
    return false;
}

bool hasGoal(const Condition& condition) {
    const auto* absence = std::get_if<Absence>(&condition.test);
    return absence ? std::ranges::any_of(absence->group, hasGoal) : std::holds_alternative<Goal>(condition.test);
}

/// `bound` has the variables that the premises before it bind.
RulePlan::Premise planPremise(const Condition& condition, Mask bound) {
    RulePlan::Premise premise{&condition, std::get_if<FactCondition>(&condition.test)};
    const auto* const absence = std::get_if<Absence>(&condition.test);
    const bool looksUp = premise.fact || std::holds_alternative<AnyValue>(condition.test);
    if (absence && absence->group.size() == 1)
        premise.absent = std::get_if<FactCondition>(&absence->group.front().test);
    forEachMention(condition, [&](VariableId variable, bool isPattern) {
        const Mask bit = Mask{1} << variable.index();
        premise.reads |= absence ? bit & bound : bit;
        premise.binds |= isPattern && !absence ? bit : 0;
        premise.needs |= isPattern && looksUp ? 0 : bit & bound;
    });
    return premise;
}

std::vector<RulePlan::Premise> planPremises(const Rule& rule, const VariableSet& early) {
    std::vector<RulePlan::Premise> premises;
    Table<VariableId, Mask> mentionedBy(rule.variables.size());
    Mask bound = 0;
    for (const Condition& condition : rule.premises) {
        const Mask self = Mask{1} << premises.size();
        RulePlan::Premise premise = planPremise(condition, bound);
        // The premises before a goal may be all that keeps its proof from going on for ever.
        premise.after = hasGoal(condition) ? self - 1 : 0;
        forEachMention(condition, [&](VariableId variable, bool) {
            premise.after |= early[variable] ? 0 : mentionedBy[variable] & ~self;
            mentionedBy[variable] |= self;
        });
        bound |= premise.binds;
        premises.push_back(premise);
    }
    return premises;
}

bool repeatsPredicate(std::span<const RulePlan::Premise> premises) {
    std::set<PredicateId> seen;
    return std::ranges::any_of(premises, [&](const RulePlan::Premise& premise) {
        return premise.fact && !seen.insert(premise.fact->atom.predicate).second;
    });
}

} // namespace

RulePlan::RulePlan(const RuleSet& rules, RuleId ruleId, bool byWays)
    : id(ruleId),
      rule(&rules.rules[ruleId]),
      countsWays(byWays),
      awaitsInput(readsInput(rule->premises)),
      proofsSpend(canSpendInProofs(rules, *rule)) {
    constexpr std::size_t bitsInMask = 64;
    VariableSet early = earlyVariables(rules, rule->premises, rule->variables.size());
    keepsOrder =
        awaitsInput || proofsSpend || rule->premises.size() >= bitsInMask || rule->variables.size() > bitsInMask;
    if (!keepsOrder)
        premises = planPremises(*rule, early);
    sharesCopies = repeatsPredicate(premises);
    for (std::size_t place = rule->moveVariables; place < early.size(); ++place)
        early[VariableId(place)] = false;
    triggers = Triggers(rules, rule->premises, early);
}

} // namespace plotwright
