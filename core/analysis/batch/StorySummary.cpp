#include "core/analysis/batch/StorySummary.h"

#include "core/agents/Director.h"
#include "core/mystery/MotiveKinds.h"
#include "core/mystery/fair/InOrder.h"
#include "core/story/Teller.h"
#include "core/story/sifting/PatternMatcher.h"

#include <algorithm>
#include <cmath>

namespace plotwright::analysis {
namespace {

/// Follows a story step by step, and keeps its summary.
class Summariser {
public:
    Summariser(const RuleSet& rules, Seed seed)
        : m_rules(rules), m_lastDeeds(rules.cast.size() + 1), m_scores(rules.cast.size()) {
        m_summary.seed = seed;
        m_summary.fired.resize(rules.rules.size());
        m_summary.patterns.resize(rules.patterns.size());
        m_matchers.reserve(rules.patterns.size());
        for (const StoryPattern& pattern : rules.patterns)
            m_matchers.emplace_back(rules, pattern);
    }

    void preview(const Step& step, const Position& before) {
        if (!m_summary.motives && m_rules.rules[step.move.rule].outcomes[step.roll.outcome].isCrime)
            m_summary.motives = mystery::motivesBehind(m_rules, before.facts(), step.move, step.roll);
    }

    void note(const Step& step, const Position& after) {
        const Rule& rule = m_rules.rules[step.move.rule];
        const PersonId actor = actorOf(m_rules, step.move);
        ++m_summary.fired[step.move.rule];
        if (rule.timing == Timing::Turn && !m_rules.stages[rule.stage].setup)
            noteDeed(step.move, actor);
        if (!m_rules.stages[rule.stage].setup)
            noteSentence(rule.outcomes[step.roll.outcome]);
        if (m_summary.deeds < curveHorizon && !rule.outcomes[step.roll.outcome].rewards.empty())
            noteScores(after.scores());
        for (std::size_t pattern = 0; pattern < m_matchers.size(); ++pattern)
            if (!m_summary.patterns[pattern])
                m_summary.patterns[pattern] = m_matchers[pattern].isCompletedBy(step.move, step.roll.outcome);
        m_summary.breaches.insert(after.breaches().begin(), after.breaches().end());
        if (after.ending() == Ending::Stop) {
            m_summary.stopRule = step.move.rule;
            m_summary.stopper = actor;
        }
    }

    StorySummary finish(const Position& end) {
        noteScores(end.scores());
        m_summary.ending = end.ending();
        if (end.fault())
            m_summary.fault = end.fault()->message;
        return std::move(m_summary);
    }

private:
    void noteDeed(const Move& move, PersonId actor) {
        ++m_summary.deeds;
        m_summary.plot = combineHashes(m_summary.plot, move.rule.index() + 1);
        m_summary.repeats = m_summary.repeats || !m_deedsDone.insert(move).second;
        RuleId& last = actor ? m_lastDeeds[actor.index()] : m_lastDeeds.back();
        if (last)
            m_summary.sequences.emplace(last, move.rule);
        last = move.rule;
    }

    /// A story uses all wordings of an outcome before it repeats one, so counting tells without writing any sentence.
    void noteSentence(const Outcome& outcome) {
        const auto said = outcome.presentation.wordings.find("say");
        if (said == outcome.presentation.wordings.end())
            return;
        ++m_summary.sentences;
        if (++m_timesTold[&outcome] > said->second.size())
            ++m_summary.repeatedSentences;
    }

    void noteScores(const Scores& scores) {
        for (const PersonId person : m_scores.ids()) {
            if (scores[person] == m_scores[person])
                continue;
            std::int64_t totalBefore = 0, totalAfter = 0;
            for (const NeedId need : m_rules.needs.ids()) {
                const std::int64_t before = inUnits(m_scores[person][need.index()]);
                const std::int64_t after = inUnits(scores[person][need.index()]);
                noteChange(person, need, before, after);
                totalBefore += before;
                totalAfter += after;
            }
            noteChange(person, {}, totalBefore, totalAfter);
            m_scores[person] = scores[person];
        }
    }

    void noteChange(PersonId person, NeedId need, std::int64_t from, std::int64_t to) {
        if (from != to)
            m_summary.scoreChanges.push_back({std::min(m_summary.deeds, curveHorizon), person, need, from, to});
    }

    /// Clamped, so that the squares of any number of stories fit their sum.
    static std::int64_t inUnits(double score) { return std::llround(std::clamp(score / scoreUnit, -1e12, 1e12)); }

    const RuleSet& m_rules;
    StorySummary m_summary;
    std::vector<RuleId> m_lastDeeds; ///< For each person, and last for the deeds of nobody.
    std::set<Move> m_deedsDone;
    std::map<const Outcome*, std::size_t> m_timesTold;
    Scores m_scores;
    std::vector<PatternMatcher> m_matchers;
};

/// Stories that one thread runs in one go.
struct StoryParcel {
    Seed first = 0;
    std::int64_t count = 0;
    std::vector<StorySummary> stories;
};

/// Small at the start, for early figures, and at the end, so that all threads finish together.
std::int64_t parcelSize(std::int64_t dealt, std::int64_t left, int threads) {
    return std::clamp<std::int64_t>(std::min(dealt / 32, left / (4 * threads)), 1, 64);
}

} // namespace

std::optional<StorySummary> summarise(const SharedSimulation& simulation, Seed seed, const std::stop_token& stop) {
    Position position(simulation, seed);
    Summariser summariser(simulation->rules(), seed);
    const std::function<void(const Step&)> preview = [&](const Step& step) { summariser.preview(step, position); };
    std::optional<Teller> record;
    if (simulation->rules().casebook.isInUse())
        record.emplace(simulation, seed);
    try {
        while (!stop.stop_requested()) {
            const std::optional<Step> step = advance(position, seed, stop, preview);
            if (!step)
                break;
            summariser.note(*step, position);
            if (record)
                record->play(step->move, step->roll, AgentKind::Random);
        }
    } catch (const RunError& error) {
        position.fail(error);
    }
    if (stop.stop_requested())
        return {};
    StorySummary summary = summariser.finish(position);
    if (record && summary.ending != Ending::None && summary.ending != Ending::Fault)
        summary.lawBreaches = mystery::breachesOf(record->run());
    return summary;
}

void forEachStory(const SharedSimulation& simulation, Seed first, std::int64_t count, int jobs,
                  const std::stop_token& stop, const std::function<bool(const StorySummary&)>& take) {
    const int threads = mystery::threadsFor(jobs);
    std::stop_source halt;
    const std::stop_callback passOn(stop, [&] { halt.request_stop(); });
    std::int64_t dealt = 0;

    const auto deal = [&]() -> std::optional<StoryParcel> {
        if (dealt >= count || halt.stop_requested())
            return std::nullopt;
        StoryParcel parcel{first + static_cast<Seed>(dealt), parcelSize(dealt, count - dealt, threads), {}};
        dealt += parcel.count;
        return parcel;
    };
    const auto run = [&](StoryParcel parcel) {
        for (std::int64_t story = 0; story < parcel.count && !halt.stop_requested(); ++story)
            if (auto summary = summarise(simulation, parcel.first + static_cast<Seed>(story), halt.get_token()))
                parcel.stories.push_back(std::move(*summary));
        return parcel;
    };
    const auto gather = [&](const StoryParcel& parcel) {
        for (const StorySummary& story : parcel.stories)
            if (!halt.stop_requested() && !take(story))
                halt.request_stop();
    };
    mystery::workInOrder(threads, 8 * threads, deal, run, gather);
}

} // namespace plotwright::analysis
