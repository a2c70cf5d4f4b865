#include "core/analysis/batch/Tuner.h"

#include "core/analysis/batch/Appraisal.h"
#include "core/analysis/batch/Variant.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace plotwright::analysis {
namespace {

using TunedValues = std::vector<double>;

/// How far the figures are from meeting the expectations with `margin` standard errors to spare. Zero if they do.
double shortfall(std::span<const Verdict> verdicts, double margin) {
    double total = 0;
    for (const Verdict& verdict : verdicts) {
        if (!verdict.figure) {
            total += 1;
            continue;
        }
        const Expectation& wanted = verdict.expectation;
        const Estimate& found = verdict.figure->estimate;
        const bool isShare = infoOf(verdict.key.measure).isShare;
        const double spare = std::min(margin * found.error, (wanted.high - wanted.low) / 3);
        // No margin can be had at the ends of a share's range.
        const double low = isShare && (wanted.low <= 0 || wanted.low >= 1) ? wanted.low : wanted.low + spare;
        const double high = isShare && (wanted.high <= 0 || wanted.high >= 1) ? wanted.high : wanted.high - spare;
        const double miss = std::max({wanted.low - found.value, found.value - wanted.high, 0.0});
        const double missWithSpare = std::max({low - found.value, found.value - high, 0.0});
        const double scale = isShare ? 1 : std::max(std::abs(std::clamp(found.value, low, high)), 20.0);
        // Room to spare on what holds must not outweigh progress on what fails.
        total += (miss + 0.1 * missWithSpare) / scale + (verdict.holds ? 0 : 0.01);
    }
    return total;
}

bool isAboutCases(const Verdict& verdict) {
    return infoOf(verdict.key.measure).ofCases;
}

/// Those that need no proofs, which cost more than all the stories.
std::vector<Verdict> storyVerdicts(const RuleSet& rules, const Figures& figures) {
    std::vector<Verdict> verdicts = judge(rules, figures);
    std::erase_if(verdicts, isAboutCases);
    return verdicts;
}

/// Within the range, and with no more digits than a designer would write.
double roundedFor(const Tunable& tunable, double value) {
    const double span = tunable.high - tunable.low;
    double perUnit = 1e6;
    while (span * perUnit > 200)
        perUnit /= 10;
    return std::clamp(std::round(value * perUnit) / perUnit + 0.0, tunable.low, tunable.high);
}

std::string spellTuned(const Tunable& tunable, double value) {
    std::string text = fmt::format("{:.6f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    // A chance that stands alone is told from a count by its decimal point.
    if (text.ends_with('.') && tunable.kind == Tunable::Kind::Chance)
        text += '0';
    else if (text.ends_with('.'))
        text.pop_back();
    return text;
}

bool makesFactOf(const Rule& rule, ConstructorId constant) {
    for (const Outcome& outcome : rule.outcomes)
        for (const Conclusion& conclusion : outcome.conclusions)
            for (const Term& argument : conclusion.atom.arguments)
                if (argument.kind == Term::Kind::Ground && argument.value.isConstant() &&
                    argument.value.constructor() == constant)
                    return true;
    return false;
}

/// Whether an expectation names the rule, or a motive that the rule gives.
bool isAbout(const Verdict& verdict, const RuleSet& rules, RuleId rule) {
    if (verdict.expectation.arguments.empty())
        return false;
    const Argument& subject = verdict.expectation.arguments.front();
    return verdict.key.measure == Measure::Motive ? makesFactOf(rules.rules[rule], subject.constant)
                                                  : std::ranges::count(subject.rules, rule) > 0;
}

/// A compass search: it moves each value in turn, alone and then with the others that helped, in shorter strides when
/// nothing helps, and tries random leaps when the strides run out. It starts with the values of the rules that fail.
/// All trials use the same seeds.
class TuningSearch {
public:
    TuningSearch(SharedSimulation simulation, const TuningPlan& plan, Running running,
                 std::function<void(const Tuning&)> progress)
        : m_simulation(std::move(simulation)),
          m_tunables(m_simulation->rules().tunables),
          m_plan(plan),
          m_running(std::move(running)),
          m_progress(std::move(progress)),
          m_random(plan.seed),
          m_freshSeed(plan.seed) {
        std::ranges::transform(m_tunables, std::back_inserter(m_values), &Tunable::value);
        m_tried.insert(m_values);
    }

    Tuning run() {
        m_tuning.after = m_tuning.before = verdictsFor(m_simulation, m_plan.seed, m_plan.stories);
        if (allHold(m_tuning.before) && confirm(m_simulation))
            return finished(Tuning::Result::Unneeded);
        m_best = m_simulation;
        m_bestVerdicts = m_tuning.before;
        m_glancesAtCases = std::ranges::any_of(
            m_bestVerdicts, [](const Verdict& verdict) { return isAboutCases(verdict) && !verdict.holds; });
        m_bestGlance = glanceOf(m_simulation);
        for (double stride = 0.5; hasBudget() && stride >= shortestStride;)
            stride /= stepAround(stride, Reach::FailingRules) ? 1 : 2;
        // With little to spare, these may still do, and a designer would rather leave the other rules alone.
        m_confirmed = m_confirmed || (!m_tuning.changes.empty() && allHold(m_bestVerdicts) && confirm(m_best));
        for (double stride = 0.5; hasBudget() && m_idleRounds < 100;) {
            const int trialsBefore = m_tuning.trials;
            if (stride < shortestStride)
                stride = leap() ? 0.25 : stride;
            else if (!stepAround(stride, Reach::AllRules))
                stride /= 2;
            m_idleRounds = m_tuning.trials == trialsBefore ? m_idleRounds + 1 : 0;
        }
        if (m_confirmed || (!m_tuning.changes.empty() && confirm(m_best)))
            return finished(Tuning::Result::Confirmed);
        return finished(m_tuning.changes.empty() ? Tuning::Result::Stuck : Tuning::Result::Closer);
    }

private:
    enum class Reach { FailingRules, AllRules };
    static constexpr double shortestStride = 0.03; ///< As a share of a value's range.

    bool hasBudget() const {
        return !m_confirmed && m_tuning.trials < m_plan.trials && !m_running.stop.stop_requested();
    }

    struct Trial {
        TunedValues values;
        SharedSimulation simulation;
        double glance = 0; ///< The shortfall on a few stories.
    };

    /// Glances at each value a stride up and down, and gives the most promising moves a full batch.
    bool stepAround(double stride, Reach reach) {
        constexpr std::size_t mostFullBatches = 3;
        std::vector<Trial> trials;
        for (std::size_t index = 0; index < m_tunables.size(); ++index) {
            const Tunable& tunable = m_tunables[index];
            if (reach == Reach::FailingRules && !belongsToFailingRule(tunable))
                continue;
            for (const double direction : {1.0, -1.0}) {
                TunedValues values = m_values;
                values[index] = roundedFor(tunable, values[index] + direction * stride * (tunable.high - tunable.low));
                if (auto trial = glanceAt(std::move(values)))
                    trials.push_back(std::move(*trial));
            }
        }
        std::ranges::stable_sort(trials, {}, &Trial::glance);
        std::ranges::move(combinationsOf(trials), std::back_inserter(trials));
        // In a tie, the move of one value stays ahead.
        std::ranges::stable_sort(trials, {}, &Trial::glance);
        // A glance is noisy, so a value of the very rule that fails is never judged by one.
        std::vector<Trial> promising;
        for (std::size_t rank = 0; rank < trials.size(); ++rank)
            if (rank < mostFullBatches || movesFailingRule(trials[rank]))
                promising.push_back(std::move(trials[rank]));
        bool improved = false;
        for (const Trial& trial : promising)
            improved = (!m_confirmed && adopt(trial)) || improved;
        return improved;
    }

    bool belongsToFailingRule(const Tunable& tunable) const {
        return std::ranges::any_of(m_bestVerdicts, [&](const Verdict& verdict) {
            return !verdict.holds && isAbout(verdict, m_simulation->rules(), tunable.rule);
        });
    }

    bool movesFailingRule(const Trial& trial) const {
        for (std::size_t index = 0; index < m_tunables.size(); ++index)
            if (trial.values[index] != m_values[index] && belongsToFailingRule(m_tunables[index]))
                return true;
        return false;
    }

    /// The best two of some sorted moves at once, and the best three, as far as each of them helped.
    std::vector<Trial> combinationsOf(std::span<const Trial> moves) {
        constexpr std::size_t mostCombined = 3;
        std::vector<Trial> combinations;
        TunedValues values = m_values;
        for (const Trial& move : moves.first(std::min(moves.size(), mostCombined))) {
            if (move.glance >= m_bestGlance)
                break;
            for (std::size_t index = 0; index < values.size(); ++index)
                values[index] = values[index] == m_values[index] ? move.values[index] : values[index];
            if (auto trial = glanceAt(values))
                combinations.push_back(std::move(*trial));
        }
        return combinations;
    }

    bool leap() {
        TunedValues values;
        for (const Tunable& tunable : m_tunables)
            values.push_back(roundedFor(tunable, tunable.low + m_random.unit() * (tunable.high - tunable.low)));
        const auto trial = glanceAt(std::move(values));
        return trial && trial->glance < m_bestGlance && adopt(*trial);
    }

    /// Nothing if the values are not new, or are not allowed.
    std::optional<Trial> glanceAt(TunedValues values) {
        if (!hasBudget() || !m_tried.insert(values).second)
            return {};
        ++m_tuning.trials;
        const RuleSet& rules = m_simulation->rules();
        const Variant variant = makeVariant(edited(rules.sources, editsOf(rules, changesTo(values))),
                                            rules.compileOptions, m_simulation->options(), m_running.stop);
        std::optional<Trial> trial;
        if (variant.simulation)
            trial = {std::move(values), variant.simulation, glanceOf(variant.simulation)};
        report();
        return trial;
    }

    /// A quarter of the stories have twice the error, so half the margin is the same room to spare.
    double glanceOf(const SharedSimulation& simulation) const {
        const BatchPlan plan{m_plan.seed, (m_plan.stories + 3) / 4};
        Figures figures = figuresOf(runBatch(simulation, plan, m_running));
        if (!m_glancesAtCases)
            return shortfall(storyVerdicts(simulation->rules(), figures), m_margin / 2);
        addCaseFigures(figures, simulation, plan, {m_running.stop});
        return shortfall(judge(simulation->rules(), figures), m_margin / 2);
    }

    /// Makes the trial the best so far, if it does better on all the stories.
    bool adopt(const Trial& trial) {
        const BatchPlan plan{m_plan.seed, m_plan.stories};
        const double toBeat = shortfall(m_bestVerdicts, m_margin);
        Figures figures = figuresOf(runBatch(trial.simulation, plan, m_running));
        if (shortfall(storyVerdicts(trial.simulation->rules(), figures), m_margin) >= toBeat)
            return false;
        addCaseFigures(figures, trial.simulation, plan, {m_running.stop});
        std::vector<Verdict> verdicts = judge(trial.simulation->rules(), figures);
        if (m_running.stop.stop_requested() || shortfall(verdicts, m_margin) >= toBeat)
            return false;
        m_best = trial.simulation;
        m_bestGlance = trial.glance;
        m_tuning.after = m_bestVerdicts = std::move(verdicts);
        m_values = trial.values;
        m_tuning.changes = changesTo(trial.values);
        report();
        m_confirmed = allHold(m_bestVerdicts) && shortfall(m_bestVerdicts, m_margin / 2) == 0 && confirm(m_best);
        return true;
    }

    /// Every confirmation has seeds of its own. After one that fails, the search wants more to spare.
    bool confirm(const SharedSimulation& simulation) {
        m_freshSeed += static_cast<Seed>(m_plan.stories);
        std::vector<Verdict> verdicts = verdictsFor(simulation, m_freshSeed, m_plan.stories);
        if (m_running.stop.stop_requested())
            return false;
        m_tuning.freshSeed = m_freshSeed;
        m_tuning.after = std::move(verdicts);
        m_margin += 1;
        return allHold(m_tuning.after);
    }

    std::vector<Verdict> verdictsFor(const SharedSimulation& simulation, Seed seed, std::int64_t stories) const {
        return judge(simulation->rules(), appraise(simulation, {seed, stories}, m_running));
    }

    std::vector<TunedValue> changesTo(const TunedValues& values) const {
        std::vector<TunedValue> changes;
        for (std::size_t index = 0; index < values.size(); ++index)
            if (values[index] != m_tunables[index].value)
                changes.push_back({index, spellTuned(m_tunables[index], values[index])});
        return changes;
    }

    void report() const {
        if (m_progress)
            m_progress(m_tuning);
    }

    Tuning finished(Tuning::Result result) {
        m_tuning.result = m_running.stop.stop_requested() ? Tuning::Result::Stopped : result;
        return m_tuning;
    }

    SharedSimulation m_simulation;
    const std::vector<Tunable>& m_tunables;
    TuningPlan m_plan;
    Running m_running;
    std::function<void(const Tuning&)> m_progress;
    Random m_random;
    Seed m_freshSeed;
    double m_margin = 3;
    int m_idleRounds = 0; ///< In a row with nothing new to try, as when the ranges are tiny.
    bool m_confirmed = false;
    bool m_glancesAtCases = false;
    std::set<TunedValues> m_tried;
    TunedValues m_values;
    SharedSimulation m_best;
    std::vector<Verdict> m_bestVerdicts;
    double m_bestGlance = 0;
    Tuning m_tuning;
};

} // namespace

Message Tuning::summary() const {
    switch (result) {
    case Result::Unneeded:
        return message("Every expectation holds as it is, on fresh seeds too.");
    case Result::Confirmed:
        return message("These values meet every expectation, on fresh seeds too (from %1).", freshSeed);
    case Result::Closer:
        return message("None of the %1 sets of values tried meets every expectation. These come closest.", trials);
    case Result::Stuck:
        return message("None of the %1 sets of values tried does better. Widen the ranges, or mark other values as "
                       "adjustable.",
                       trials);
    case Result::Stopped:
        break;
    }
    return message("The search was stopped, so nothing has been confirmed on fresh seeds.");
}

std::vector<TextEdit> editsOf(const RuleSet& rules, std::span<const TunedValue> changes) {
    std::vector<TextEdit> edits;
    for (const TunedValue& change : changes)
        edits.push_back({rules.tunables[change.tunable].range, change.text});
    return edits;
}

Message whyNotTunable(const RuleSet& rules) {
    if (rules.expectations.empty())
        return message("There is nothing to aim for. Add a line such as “#expect stopped >= 0.95.”");
    if (rules.tunables.empty())
        return message("Nothing is marked as adjustable. Put a range after a reward or a chance, as in "
                       "“@reward fulfilment 80 (40 .. 120)” or “[0.7 (0.5 .. 0.9)]”.");
    return {};
}

std::string nameOf(const RuleSet& rules, const Tunable& tunable) {
    const Rule& rule = rules.rules[tunable.rule];
    std::string name = rule.name;
    if (rule.outcomes.size() > 1) {
        const std::string& outcome = rule.outcomes[tunable.outcome].name;
        name += fmt::format("[{}]", outcome.empty() ? std::to_string(tunable.outcome.index() + 1) : outcome);
    }
    return name + ' ' + (tunable.kind == Tunable::Kind::Chance ? "chance" : rules.needs[tunable.need]);
}

Tuning tune(const SharedSimulation& simulation, const TuningPlan& plan, const Running& running,
            const std::function<void(const Tuning&)>& progress) {
    return TuningSearch(simulation, plan, running, progress).run();
}

} // namespace plotwright::analysis
