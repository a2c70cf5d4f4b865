#include "core/reach/search/Reasons.h"

#include "core/engine/Terms.h"

#include <algorithm>

namespace plotwright::reach {
namespace {

Message causeOfGivingUp(const Meter& meter, BreadthFirst::Status status) {
    const Budget& budget = meter.options().budget;
    if (meter.isStopped())
        return message("The search was stopped.");
    switch (status) {
    case BreadthFirst::Status::OutOfStates:
        return message("The search reached its limit on states.");
    case BreadthFirst::Status::OutOfMemory:
        return message("The search reached its limit of %1 MiB of memory.", budget.bytes >> 20);
    case BreadthFirst::Status::Going:
        return message("The search reached its limit on effort.");
    default:
        return meter.doubt().empty() ? message("A story was still going at the limit of %1 steps.", limits::steps)
                                     : meter.doubt();
    }
}

} // namespace

Message describeStory(const Answer& answer) {
    if (answer.moves == 0)
        return message("It is so already.");
    if (answer.moves == 1)
        return message("It takes one move.");
    if (answer.shortest)
        return message("The shortest story takes %1 moves.", answer.moves);
    if (answer.headway.depth < 2)
        return message("This story takes %1 moves. There may be a shorter one.", answer.moves);
    return message("This story takes %1 moves. There may be a shorter one, but none with fewer than %2.", answer.moves,
                   answer.headway.depth);
}

Message describeExhaustion(const Task& task, const Headway& headway, bool metBound, bool isReduced) {
    const bool counts = task.question.kind == Question::Kind::All;
    if (!counts && task.progress.ending == Ending::Stop)
        return message("The story has ended.");
    if (!counts && metBound && task.stepsLeft == 0)
        return message("The story has no steps left.");
    Message visited =
        metBound
            ? message("Every state up to step %1 from here was visited, %2 in all.", *task.stepsLeft, headway.states)
            : message("Every state that the story can reach was visited, %1 in all.", headway.states);
    if (counts)
        return visited;
    const Message found =
        metBound ? message("%1 It happens in none of them, though a longer story was not ruled out.", visited)
                 : message("%1 It happens in none of them.", visited);
    return isReduced ? message("%1 States that differ only in what can't matter count as one.", found) : found;
}

Message withAssumptions(const Task& task, Message reason) {
    const auto isBarred = [&](RuleId rule) {
        return task.isFollowed[rule] && readsInput(task.rules.rules[rule].premises);
    };
    if ((task.progress.inputClosed || !task.simulation->options().attended) &&
        std::ranges::any_of(task.rulesAhead, isBarred))
        reason = message("%1 That holds while nobody types a line.", reason);
    for (const PredicateId predicate : task.rules.predicates.ids())
        if (task.matters[predicate] && task.rules.predicates[predicate].hosted)
            return message("%1 That holds while the game's answers, such as “%2”, stay as they are.", reason,
                           task.rules.predicates[predicate].name);
    return reason;
}

Message describeGivingUp(const Task& task, const Meter& meter, BreadthFirst::Status status, const Headway& headway) {
    const Message cause = causeOfGivingUp(meter, status);
    if (task.question.kind == Question::Kind::All || headway.depth < 2)
        return message("%1 States visited: %2.", cause, headway.states);
    return message("%1 States visited: %2. If it can happen, it takes at least %3 moves.", cause, headway.states,
                   headway.depth);
}

} // namespace plotwright::reach
