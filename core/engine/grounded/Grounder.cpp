#include "core/engine/grounded/Grounder.h"

#include "core/engine/Chance.h"
#include "core/engine/Limits.h"
#include "core/engine/StagePlan.h"
#include "core/engine/grounded/NeedFinder.h"

#include <algorithm>

namespace plotwright {
namespace {

constexpr std::uint64_t mostVariants = 1024;
constexpr std::int64_t effortPerMove = 20;

[[noreturn]] void throwTooManyMoves(std::size_t mostMoves) {
    throw RunError(message("it could have more than %1 moves", mostMoves));
}

/// Refuses a hopeless stage before any work is done. Tables of backward facts may rule out most bindings, so a rule
/// that has goals gets the benefit of the doubt.
void checkEstimate(const RuleSet& rules, const StagePlan& plan, std::size_t mostMoves) {
    double moves = 0;
    for (const RuleId id : plan.rules) {
        const Rule& rule = rules.rules[id];
        const auto isGoal = [](const Condition& premise) { return std::holds_alternative<Goal>(premise.test); };
        if (rule.timing == Timing::Transition || std::ranges::any_of(rule.premises, isGoal))
            continue;
        double bindings = 1;
        for (std::size_t place = 0; place < rule.moveVariables; ++place)
            bindings *= static_cast<double>(rules.countValues(rule.variables[VariableId(place)].type).value_or(1));
        // Each person's playouts get a copy of the reactions, at about a sixth of the cost of listing them.
        const bool isCopied = rule.timing == Timing::Reaction && plan.seated;
        moves += bindings * (isCopied ? 1 + static_cast<double>(rules.cast.size()) / 6 : 1);
    }
    if (moves > static_cast<double>(mostMoves))
        throwTooManyMoves(mostMoves);
}

std::vector<SlotChange> changesOf(const Effect& effect, NeedFinder& finder) {
    std::vector<SlotChange> changes;
    for (const Demand& demand : effect.demands)
        if (demand.consumed > 0)
            changes.push_back({finder.slotOf(demand.fact), static_cast<SlotCount>(-2 * demand.consumed)});
    for (const Copies& made : effect.made) {
        const SlotChange change{finder.slotOf(made.fact), made.persistent ? 0 : static_cast<SlotCount>(2 * made.count),
                                made.persistent};
        // Gains add up. A loss stays apart from them, since it may meet a persistent copy and take nothing.
        const auto same = std::ranges::find_if(changes, [&](const SlotChange& other) {
            return other.slot == change.slot && other.amount >= 0 &&
                   other.amount < limits::copiesOfFact - change.amount;
        });
        if (same == changes.end())
            changes.push_back(change);
        else
            *same = {change.slot, same->amount + change.amount, same->persists || change.persists};
    }
    return changes;
}

GroundOutcome groundOutcome(const RuleSet& rules, const Move& move, OutcomeId id, NeedFinder& finder) {
    const Rule& rule = rules.rules[move.rule];
    const std::vector<Draw>& draws = rule.outcomes[id].draws;
    std::uint64_t variants = 1;
    for (const Draw& draw : draws) {
        variants *= std::min(countChoices(rules, move, draw), mostVariants + 1);
        if (variants > mostVariants)
            throw RunError(message("%1 can draw more than %2 different ways", rule.name, mostVariants));
    }
    GroundOutcome outcome{thresholdOf(rule, id)};
    for (std::uint64_t variant = 0; variant < variants; ++variant) {
        Roll roll{id, std::vector<Value>(draws.size())};
        std::uint64_t digits = variant;
        for (std::size_t place = draws.size(); place-- > 0;) {
            const std::uint64_t choices = countChoices(rules, move, draws[place]);
            roll.drawn[place] = choiceAt(rules, move, draws[place], digits % choices);
            digits /= choices;
        }
        Effect effect = effectOf(rules, move, roll);
        outcome.variants.push_back({changesOf(effect, finder), std::move(effect.payments)});
    }
    return outcome;
}

} // namespace

GroundRules listGroundRules(const RuleSet& rules, const StagePlan& plan, std::size_t mostMoves,
                            const std::stop_token& stop) {
    checkEstimate(rules, plan, mostMoves);
    GroundRules ground;
    NeedFinder finder(rules, ground, static_cast<std::int64_t>(mostMoves) * effortPerMove, stop);
    std::size_t variants = 0;
    for (const RuleId id : plan.rules) {
        const Rule& rule = rules.rules[id];
        const std::size_t first = ground.moves.size();
        Bindings bindings(rule.variables.size());
        const auto addMove = [&](SlotNeeds needs) {
            Move move{id, {bindings.begin(), bindings.begin() + static_cast<std::ptrdiff_t>(rule.moveVariables)}};
            GroundMove grounded{move, actorOf(rules, move), std::move(needs)};
            for (const OutcomeId outcome : rule.outcomes.ids())
                variants += grounded.outcomes.emplace_back(groundOutcome(rules, move, outcome, finder)).variants.size();
            ground.moves.add(std::move(grounded));
            if (ground.moves.size() > mostMoves || variants > 4 * mostMoves)
                throwTooManyMoves(mostMoves);
        };
        if (rule.timing != Timing::Transition)
            finder.find(rule.premises, rule.variables, bindings, addMove);
        std::ranges::sort(ground.moves.begin() + static_cast<std::ptrdiff_t>(first), ground.moves.end(), {},
                          &GroundMove::move);
        ground.movesOfRule.emplace_back(first, ground.moves.size());
    }
    return ground;
}

} // namespace plotwright
