#include "core/engine/Chance.h"

#include "core/engine/Limits.h"
#include "core/engine/Random.h"
#include "core/engine/Terms.h"

#include <algorithm>

namespace plotwright {

double thresholdOf(const Rule& rule, OutcomeId outcome) {
    double upTo = 0;
    double after = 0;
    for (const OutcomeId other : rule.outcomes.ids())
        (other <= outcome ? upTo : after) += rule.outcomes[other].chance;
    // The last possible outcome takes whatever rounding has left over.
    return after > 0 ? upTo : 1;
}

double weightOf(const Rule& rule, std::span<const Value> bindings) {
    const Value thousandths = rule.weight ? evaluate(*rule.weight, bindings) : Value();
    return thousandths ? std::max(static_cast<double>(thousandths.number()) / 1000, 0.0) : 1;
}

std::uint64_t countChoices(const RuleSet& rules, const Move& move, const Draw& draw) {
    const std::int64_t count =
        draw.fromType ? rules.countValues(rules.rules[move.rule].variables[draw.variable].type).value_or(1)
                      : evaluate(draw.high, move.bindings).number() - evaluate(draw.low, move.bindings).number() + 1;
    return static_cast<std::uint64_t>(std::max<std::int64_t>(count, 1));
}

Value choiceAt(const RuleSet& rules, const Move& move, const Draw& draw, std::uint64_t position) {
    const auto offset = static_cast<std::int64_t>(position);
    if (!draw.fromType)
        return Value::ofNumber(evaluate(draw.low, move.bindings).number() + offset);
    const TypeId type = rules.rules[move.rule].variables[draw.variable].type;
    if (rules.countValues(type).value_or(0) == 0)
        throw RunError(message("The type %1 has no value to draw.", rules.types[type].name), move.rule);
    return rules.valueAt(type, offset);
}

std::vector<Roll> everyRoll(const RuleSet& rules, const Move& move, std::size_t most) {
    const Rule& rule = rules.rules[move.rule];
    std::vector<Roll> rolls;
    for (const OutcomeId outcome : rule.outcomes.ids()) {
        if (rule.outcomes[outcome].chance <= 0)
            continue;
        const std::vector<Draw>& draws = rule.outcomes[outcome].draws;
        for (std::uint64_t combination = 0; rolls.size() <= most; ++combination) {
            Roll next{outcome, std::vector<Value>(draws.size())};
            std::uint64_t digits = combination;
            for (std::size_t place = draws.size(); place-- > 0;) {
                const std::uint64_t choices = countChoices(rules, move, draws[place]);
                next.drawn[place] = choiceAt(rules, move, draws[place], digits % choices);
                digits /= choices;
            }
            if (digits > 0)
                break;
            rolls.push_back(std::move(next));
        }
    }
    return rolls;
}

Roll roll(const RuleSet& rules, const Move& move, Random& random, OutcomeId forced) {
    const Rule& rule = rules.rules[move.rule];
    Roll result{OutcomeId(0), {}};
    for (const double drawn = random.unit(); drawn >= thresholdOf(rule, result.outcome);)
        result.outcome = OutcomeId(result.outcome.index() + 1);
    if (forced)
        result.outcome = forced;

    // Draws are the digits of one fraction, so a single product picks the same combination from a list of them all.
    constexpr double choicesInFraction = 0x1p32;
    std::uint64_t fraction = 0;
    double spent = choicesInFraction;
    for (const Draw& draw : rule.outcomes[result.outcome].draws) {
        const std::uint64_t choices = countChoices(rules, move, draw);
        spent *= static_cast<double>(choices);
        if (spent > choicesInFraction) {
            fraction = random.next();
            spent = static_cast<double>(choices);
        }
        result.drawn.push_back(choiceAt(rules, move, draw, Random::scale(fraction, choices)));
        fraction *= choices;
    }
    return result;
}

} // namespace plotwright
