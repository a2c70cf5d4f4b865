#include "studio/project/StoryWork.h"

#include "studio/files/Files.h"
#include "studio/files/RunFiles.h"

#include <chrono>

namespace plotwright::studio {
namespace {

/// Takes snapshots of a growing run, and spends at most a fifth of the time on them.
class Snapshots {
    using Clock = std::chrono::steady_clock;

public:
    Snapshots(const Teller& teller, SharedTimeline last) : m_teller(teller), m_last(std::move(last)) {}

    bool isDue() const { return Clock::now() >= m_due; }

    StoryUpdate take(std::size_t events, std::optional<Halt> halt = {}) {
        const Clock::time_point began = Clock::now();
        const Run& run = m_teller.run();
        if (run.events.size() > m_last->size() || (m_last->run().ending == Ending::None && run.ending != Ending::None))
            m_last = std::make_shared<Timeline>(run, m_last.get());
        StoryUpdate update{m_last, m_last->momentAt(events), std::move(halt)};
        m_due = Clock::now() + std::max<Clock::duration>(interval, 4 * (Clock::now() - began));
        return update;
    }

private:
    static constexpr std::chrono::milliseconds interval{100};

    const Teller& m_teller;
    SharedTimeline m_last;
    Clock::time_point m_due = Clock::now() + interval;
};

PreparedStory atItsCursor(SavedRun story, std::optional<analysis::Mismatch> mismatch = {}) {
    Moment moment = story.history[story.branch].timeline->momentAt(story.cursor);
    return {std::move(story), std::move(moment), std::move(mismatch)};
}

} // namespace

StoryUpdate tellFromStart(const SharedRuleSet& rules, SimulationOptions options, Seed seed, Stride stride,
                          const UpdateSink& sink, const std::stop_token& stop) {
    try {
        const auto simulation = std::make_shared<Simulation>(rules, std::move(options), stop);
        const auto blank = std::make_shared<const Timeline>(Teller(simulation, seed).run());
        bool isFirst = true;
        const auto marked = [&](StoryUpdate update) {
            update.opensStory = std::exchange(isFirst, false);
            return update;
        };
        const auto markAndSend = [&](StoryUpdate update) { sink(marked(std::move(update))); };
        return marked(tellOnward(blank, nullptr, 0, stride, {}, markAndSend, stop));
    } catch (const RunError& error) {
        return {.refusal = error.message, .opensStory = true};
    }
}

StoryUpdate tellOnward(const SharedTimeline& timeline, std::shared_ptr<Teller> spare, std::size_t events, Stride stride,
                       std::span<const Breakpoint> breakpoints, const UpdateSink& sink, const std::stop_token& stop) {
    if (!spare || spare->run().events != timeline->run().events || timeline->size() == 0)
        spare = std::make_shared<Teller>(timeline->run(), timeline->size());
    Teller& teller = *spare;
    Watch watch(timeline->rules(), breakpoints, timeline->momentAt(events).facts);
    Snapshots snapshots(teller, timeline);
    const Halt halt = takeStride(teller, events, stride, watch, stop, [&](std::size_t reached) {
        if (snapshots.isDue())
            sink(snapshots.take(reached));
    });
    StoryUpdate update = snapshots.take(halt.events, halt);
    if (teller.status() == Teller::Status::Moved)
        update.teller = std::move(spare);
    return update;
}

StoryUpdate tellOtherwise(const Timeline& timeline, std::size_t events, const std::function<Message(Teller&)>& change) {
    Teller teller(timeline.run(), events);
    try {
        if (Message refusal = change(teller); !refusal.empty())
            return {.refusal = std::move(refusal)};
    } catch (const RunError& error) {
        return {.refusal = error.message};
    }
    if (teller.run().fault && teller.run().events.size() == events)
        return {.refusal = teller.run().fault->message};
    const auto changed = std::make_shared<const Timeline>(teller.run(), &timeline);
    return {changed, changed->momentAt(changed->size())};
}

Message playByHand(Teller& teller, const Move& move, OutcomeId forced, const std::string& input) {
    if (std::ranges::count(teller.position().moves(), move) == 0)
        return message("That move is not on offer here.");
    const std::optional<Move> whole = move.needsInput() ? teller.position().withInput(move, input) : move;
    if (!whole)
        return message("The rules have no use for \"%1\" here.", input);
    teller.play(*whole, forced);
    return {};
}

PreparedStory retell(const SavedRun& recorded, const SharedRuleSet& rules, const std::stop_token& stop) {
    try {
        const Timeline& before = *recorded.history[recorded.branch].timeline;
        Replay replayed =
            replay(recorded.history, recorded.branch, simulationLike(*before.run().simulation, rules, stop), stop);
        auto mismatch = analysis::explainMismatch(before, replayed);
        const std::size_t length = replayed.history[replayed.branch].timeline->size();
        const std::size_t cursor = mismatch ? replayed.divergence->event.index() : std::min(recorded.cursor, length);
        return atItsCursor({std::move(replayed.history), replayed.branch, cursor}, std::move(mismatch));
    } catch (const RunError& error) {
        return {.failure = error.message};
    }
}

PreparedStory loadStory(const QString& path, const std::map<std::string, Chooser>& choosers) {
    ReadRun read = openRunFile(path, choosers);
    if (read.isDamaged && isSavedRun(path))
        read.failure = setAside(path, read.failure);
    return read.saved ? atItsCursor(std::move(*read.saved)) : PreparedStory{.failure = std::move(read.failure)};
}

} // namespace plotwright::studio
