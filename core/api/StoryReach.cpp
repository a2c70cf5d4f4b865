#include "core/api/detail/Errors.h"
#include "core/api/detail/StoryState.h"
#include "core/reach/Reach.h"
#include "core/story/MoveIds.h"
#include "core/story/saving/SavedStory.h"

namespace plotwright::api {
namespace {

static_assert(static_cast<int>(Destination::Kind::Breach) == static_cast<int>(Possibility::Subject::Breach));
static_assert(static_cast<int>(Prospect::Answer::Unknown) == static_cast<int>(reach::Verdict::Unknown));

reach::Question questionAbout(const RuleSet& rules, const Destination& destination) {
    if (destination.kind < Destination::Kind::Goal || destination.kind > Destination::Kind::Breach)
        fail(message("There is no kind of destination %1.", static_cast<int>(destination.kind)));
    if (destination.within.value_or(0) < 0)
        fail(message("A number of steps can't be below zero."));
    Result<reach::Question> question =
        reach::Question::of(rules, static_cast<Possibility::Subject>(destination.kind), destination.text);
    if (!question)
        fail(question.failure());
    question->within = destination.within;
    return *std::move(question);
}

reach::Budget budgetFrom(const SearchBudget& given) {
    if (given.effort < 0 || given.states < 0 || given.megabytes < 0)
        fail(message("A budget can't be below zero."));
    reach::Budget budget;
    if (given.effort > 0)
        budget.effort = std::min(given.effort, reach::Budget::endlessEffort);
    if (given.states > 0)
        budget.states = std::min(static_cast<std::size_t>(given.states), reach::Budget::mostStates);
    if (given.megabytes > 0)
        budget.bytes = static_cast<std::size_t>(given.megabytes) << 20U;
    return budget;
}

} // namespace

Prospect Story::reach(const Destination& destination, const SearchBudget& budget) const {
    m_state->failOnFault();
    const RuleSet& rules = m_state->rules();
    std::stop_source stop;
    const auto report = [&](const reach::Headway& headway) {
        if (budget.progress && !budget.progress(headway.effort))
            stop.request_stop();
    };
    const std::size_t events = wholeRun().events.size();
    const reach::Answer found =
        reach::search({wholeRun(), events}, questionAbout(rules, destination),
                      {.budget = budgetFrom(budget), .stop = stop.get_token(), .report = report});
    Prospect prospect{static_cast<Prospect::Answer>(found.verdict), found.reason.text(), {}, found.shortest};
    if (!found.story)
        return prospect;
    for (std::size_t event = events; event < found.story->events.size(); ++event)
        prospect.moves.push_back(idOf(rules, (*found.story)[EventId(event)].move));
    prospect.saved = saveStory(Teller(*found.story, found.story->events.size()));
    return prospect;
}

} // namespace plotwright::api
