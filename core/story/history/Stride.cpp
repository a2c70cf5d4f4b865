#include "core/story/history/Stride.h"

namespace plotwright {
namespace {

bool completes(Stride stride, const RuleSet& rules, const Progress& from, const Event& event) {
    const Progress& now = event.after;
    const bool leftStage =
        now.stage != from.stage || (!event.isEdit() && rules.rules[event.move.rule].timing == Timing::Transition);
    switch (stride) {
    case Stride::Move:
        return true;
    case Stride::Round:
        if (rules.stages[from.stage].turns == Turns::Rounds)
            return leftStage || now.round != from.round;
        return leftStage || now.steps - from.steps >= std::ssize(rules.cast);
    case Stride::Stage:
        return leftStage;
    case Stride::Setup:
        return !rules.stages[now.stage].setup;
    case Stride::Story:
        break;
    }
    return false;
}

Halt::Reason reasonFor(Teller::Status status) {
    switch (status) {
    case Teller::Status::NeedsChoice:
        return Halt::Reason::NeedsChoice;
    case Teller::Status::NeedsInput:
        return Halt::Reason::NeedsInput;
    case Teller::Status::Ended:
        return Halt::Reason::Ended;
    case Teller::Status::Moved:
        break;
    }
    return Halt::Reason::Stopped;
}

} // namespace

Halt takeStride(Teller& teller, std::size_t events, Stride stride, Watch& watch, const std::stop_token& stop,
                const std::function<void(std::size_t)>& passed) {
    const Run& run = teller.run();
    const Progress from = events < run.events.size() ? run[EventId(events)].before : teller.position().progress();
    if (stride == Stride::Setup && !run.rules().stages[from.stage].setup)
        return {Halt::Reason::Arrived, events};
    while (!stop.stop_requested()) {
        if (events == run.events.size()) {
            const Teller::Status status = teller.step(stop);
            if (events == run.events.size())
                return {reasonFor(status), events};
        }
        const Event& event = run[EventId(events++)];
        if (Message reason = watch.pass(event); !reason.empty())
            return {Halt::Reason::Breakpoint, events, std::move(reason)};
        if (completes(stride, run.rules(), from, event))
            return {Halt::Reason::Arrived, events};
        if (passed)
            passed(events);
    }
    return {Halt::Reason::Stopped, events};
}

} // namespace plotwright
