#include "core/reach/search/Retelling.h"

#include "core/reach/search/Walk.h"
#include "core/story/Teller.h"
#include "core/story/sifting/PatternMatcher.h"

namespace plotwright::reach {
namespace {

bool showsPattern(const Run& run, const StoryPattern& pattern) {
    PatternMatcher matcher(run.rules(), pattern);
    for (const auto& event : run.events)
        if (!event->isEdit() && matcher.isCompletedBy(event->move, event->roll.outcome))
            return true;
    return false;
}

} // namespace

Run retell(const Origin& origin, std::span<const Step> steps) {
    Teller teller(origin.run, origin.events);
    for (const Step& step : steps) {
        if (teller.status() == Teller::Status::Ended)
            break;
        const Rule& rule = origin.run.rules().rules[step.move.rule];
        teller.play(step.move, step.roll, rule.timing == Timing::Turn ? AgentKind::Designer : AgentKind::Random,
                    rule.outcomes.size() > 1);
    }
    return teller.run();
}

std::optional<Run> confirm(const Origin& origin, const Task& task, std::span<const Step> steps) {
    Walk walk(task);
    for (const Step& step : steps)
        if (!walk.allows(step.move) || !walk.take(step))
            return std::nullopt;
    if (!walk.hasArrived())
        return std::nullopt;
    Run run = retell(origin, steps);
    if (run.events.size() != origin.events + steps.size() ||
        (task.pattern && !showsPattern(run, task.pattern->pattern())))
        return std::nullopt;
    return run;
}

} // namespace plotwright::reach
