#include "core/analysis/why/Nearest.h"

#include "core/analysis/why/Conditions.h"
#include "core/engine/Limits.h"
#include "core/engine/Query.h"

#include <algorithm>

namespace plotwright::analysis {
namespace {

/// A beam search through the premises, in which each may be met or passed over. The engine tests every premise together
/// with those met before it, so copies that two premises compete for are counted as they are in a story.
class NearestSearch {
public:
    NearestSearch(const RuleSet& rules, const Facts& facts, RuleId rule)
        : m_rules(rules), m_facts(facts), m_rule(rules.rules[rule]) {}

    std::vector<Attempt> explore(const Bindings& known, const std::stop_token& stop) const {
        std::vector<Attempt> beam{{known}};
        for (std::size_t premise = 0; premise < m_rule.premises.size(); ++premise) {
            std::vector<Attempt> longer;
            for (const Attempt& attempt : beam) {
                if (stop.stop_requested())
                    return {};
                extend(attempt, longer);
                if (longer.size() > 4 * beamWidth)
                    keepNearest(longer, beamWidth);
            }
            keepNearest(longer, beamWidth);
            beam = std::move(longer);
        }
        return beam;
    }

    /// Tests the premises again, as a later one may have bound what an earlier one was passed over without.
    Attempt judge(const Bindings& bindings) const {
        Attempt attempt{bindings};
        while (attempt.premises.size() < m_rule.premises.size()) {
            std::vector<Attempt> longer;
            extend(attempt, longer);
            attempt = std::move(*std::ranges::min_element(longer, {}, &Attempt::distance));
        }
        return attempt;
    }

    static void keepNearest(std::vector<Attempt>& attempts, std::size_t most) {
        std::ranges::stable_sort(attempts, {}, &Attempt::distance);
        attempts.resize(std::min(attempts.size(), most));
    }

private:
    static constexpr std::size_t beamWidth = 600;

    static Attempt followed(Attempt attempt, Attempt::Premise premise, double distance) {
        attempt.premises.push_back(premise);
        attempt.distance += distance;
        return attempt;
    }

    static Attempt rebound(Attempt attempt, Bindings bindings) {
        attempt.bindings = std::move(bindings);
        return attempt;
    }

    std::vector<Bindings> solve(const Attempt& attempt, const Condition& next) const {
        Conditions conditions;
        for (std::size_t index = 0; index < attempt.premises.size(); ++index) {
            const Condition& earlier = m_rule.premises[index];
            const bool takesCopies =
                std::holds_alternative<FactCondition>(earlier.test) || std::holds_alternative<Goal>(earlier.test);
            if (takesCopies && attempt.premises[index].standing == Standing::Met)
                conditions.push_back(earlier);
        }
        conditions.push_back(next);
        std::vector<Bindings> found = solutions(m_rules, m_facts, conditions, attempt.bindings);
        found.resize(std::min(found.size(), beamWidth));
        return found;
    }

    /// Whether the premise reads a variable that should have a value by now and has none.
    bool lacksValues(const Attempt& attempt) const {
        const auto next = m_rule.premises.begin() + std::ssize(attempt.premises);
        return std::ranges::any_of(unboundIn(*next, attempt.bindings), [&](VariableId variable) {
            return variable.index() < m_rule.moveVariables &&
                   std::any_of(
                       m_rule.premises.begin(), next,
                       [&](const Condition& earlier) {
                           return std::ranges::count(unboundIn(earlier, attempt.bindings), variable) > 0;
                       });
        });
    }

    void extend(const Attempt& attempt, std::vector<Attempt>& longer) const {
        const Condition& premise = m_rule.premises[attempt.premises.size()];
        const auto* fact = std::get_if<FactCondition>(&premise.test);
        if (std::holds_alternative<Input>(premise.test) || (!fact && lacksValues(attempt))) {
            longer.push_back(followed(attempt, {Standing::Open}, attempt.distance > 0 && !premise.implied ? 0.5 : 0));
            return;
        }
        const std::vector<Bindings> ways = solve(attempt, premise);
        for (const Bindings& bindings : ways)
            longer.push_back(followed(rebound(attempt, bindings), {Standing::Met}, 0));
        if (!ways.empty() && unboundIn(premise, attempt.bindings).empty())
            return;
        if (fact && fact->count > 1)
            addShortfalls(attempt, premise, longer);
        // Making one person play two parts explains little, so it comes last.
        longer.push_back(followed(attempt, {Standing::Unmet}, premise.implied ? 100 : 1));
    }

    /// The bindings for which some of the copies are there.
    void addShortfalls(const Attempt& attempt, Condition premise, std::vector<Attempt>& longer) const {
        std::int64_t& count = std::get<FactCondition>(premise.test).count;
        const std::int64_t needed = std::exchange(count, 1);
        for (const Bindings& bindings : solve(attempt, premise)) {
            const Attempt partial = rebound(attempt, bindings);
            std::int64_t available = 1;
            for (std::int64_t tooMany = needed + 1; available + 1 < tooMany;) {
                count = available + (tooMany - available) / 2;
                (solve(partial, premise).empty() ? tooMany : available) = count;
            }
            const double share = static_cast<double>(available) / static_cast<double>(needed);
            if (available < needed)
                longer.push_back(followed(partial, {Standing::Unmet, available}, 1 - share / 2));
        }
    }

    const RuleSet& m_rules;
    const Facts& m_facts;
    const Rule& m_rule;
};

} // namespace

std::vector<Attempt> nearestAttempts(const RuleSet& rules, const Facts& facts, RuleId id, std::size_t most,
                                     Bindings known, const std::stop_token& stop) {
    const Rule& rule = rules.rules[id];
    known.resize(rule.variables.size());
    std::vector<Attempt> nearest;
    // The beam is narrow enough to lose a full match, so those are asked for outright.
    if (!readsInput(rule.premises))
        for (Bindings& bindings : solutions(rules, facts, rule.premises, known))
            if (nearest.size() < most)
                nearest.push_back({std::move(bindings), std::vector<Attempt::Premise>(rule.premises.size())});
    if (!nearest.empty())
        return nearest;

    const NearestSearch search(rules, facts, id);
    std::vector<Attempt> candidates = search.explore(known, stop);
    NearestSearch::keepNearest(candidates, 8 * most);
    for (const Attempt& candidate : candidates) {
        Attempt judged = search.judge(candidate.bindings);
        if (std::ranges::count(nearest, judged.bindings, &Attempt::bindings) == 0)
            nearest.push_back(std::move(judged));
    }
    NearestSearch::keepNearest(nearest, most);
    std::erase_if(nearest, [bound = nearest.empty() ? 0 : nearest.front().distance + 2](const Attempt& attempt) {
        return attempt.distance >= bound;
    });
    return nearest;
}

} // namespace plotwright::analysis
