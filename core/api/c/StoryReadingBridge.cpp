#include "core/api/c/SettingsBridge.h"
#include "core/api/c/StoryHandle.h"
#include "core/api/detail/Errors.h"

namespace plotwright::api::bridge {
namespace {

PwPerson viewOf(Loan& loan, const Person& person) {
    return {loan.text(person.key), loan.text(person.name), loan.text(person.portrait)};
}

PwFact viewOf(Loan& loan, const Fact& fact) {
    return {loan.text(fact.spelling), loan.text(fact.text), fact.count};
}

PwStageDetails viewOf(Loan& loan, const StageDetails& stage) {
    return {loan.text(stage.key), loan.text(stage.title), stage.round, stage.minute.value_or(PW_NO_CLOCK)};
}

PwMatch viewOf(Loan& loan, const std::vector<Binding>& bindings) {
    const auto lendBinding = [&](const Binding& binding) {
        return PwBinding{loan.text(binding.variable), loan.text(binding.value), loan.text(binding.name)};
    };
    return {loan.list(bindings, lendBinding), countOf(bindings)};
}

PwMove viewOf(Loan& loan, const Move& move) {
    return {loan.text(move.rule), loan.text(move.spelling), loan.text(move.title), loan.text(move.actor),
            move.needsInput};
}

PwMoveDetails viewOf(Loan& loan, const MoveDetails& details) {
    const Move& move = details;
    return {viewOf(loan, move), loan.text(details.id), viewOf(loan, details.bindings).bindings,
            countOf(details.bindings)};
}

PwEvent viewOf(Loan& loan, const Event& event) {
    return {loan.text(event.rule),
            loan.text(event.spelling),
            loan.text(event.actor),
            loan.text(event.text),
            loan.list(event.causes, [](std::size_t cause) { return cause; }),
            countOf(event.causes)};
}

PwEventDetails viewOf(Loan& loan, const EventDetails& details) {
    const Event& event = details;
    return {.event = viewOf(loan, event),
            .move = loan.text(details.move),
            .bindings = viewOf(loan, details.bindings).bindings,
            .binding_count = countOf(details.bindings),
            .outcome = details.outcome,
            .outcome_name = loan.text(details.outcomeName),
            .tags = loan.texts(details.tags),
            .tag_count = countOf(details.tags),
            .consumed = lendFacts(loan, details.consumed),
            .consumed_count = countOf(details.consumed),
            .made = lendFacts(loan, details.made),
            .made_count = countOf(details.made),
            .witnesses = loan.texts(details.witnesses),
            .witness_count = countOf(details.witnesses),
            .stage = viewOf(loan, details.stage),
            .setup = details.setup};
}

PwPatternInstance viewOf(Loan& loan, const PatternInstance& instance) {
    const auto lendLine = [&](const InstanceLine& line) {
        return PwInstanceLine{static_cast<int>(line.event), loan.text(line.text), line.isCause};
    };
    return {.pattern = loan.text(instance.pattern),
            .title = loan.text(instance.title),
            .people = viewOf(loan, instance.people).bindings,
            .person_count = countOf(instance.people),
            .lines = loan.list(instance.lines, lendLine),
            .line_count = countOf(instance.lines),
            .steps_left = instance.stepsLeft,
            .awaited = loan.text(instance.awaited),
            .completions = instance.completions};
}

template <typename Item>
auto lendView(Loan& loan, const Item& item) {
    return loan.keep(viewOf(loan.renew(), item));
}

template <typename Item, typename View>
int lendViews(Loan& loan, const std::vector<Item>& items, const View** place) {
    return listed(items, loan.renew().list(items, [&](const Item& item) { return viewOf(loan, item); }), place);
}

} // namespace

// Inside a namespace, GCC does not carry the header's visibility over to these.
#pragma GCC visibility push(default)
extern "C" {

const PwStageDetails* pw_story_stage(PwStory* story, PwError* error) {
    return guarded(story, error, [&] { return lendView(story->stage, story->story.stage()); });
}

int pw_story_cast(PwStory* story, const PwPerson** people, PwError* error) {
    return guarded(story, error, [&] { return lendViews(story->cast, story->story.cast(), people); });
}

int pw_story_facts(PwStory* story, const PwFact** facts, PwError* error) {
    return guarded(story, error, [&] { return lendViews(story->facts, story->story.facts(), facts); });
}

int pw_story_query(PwStory* story, const char* pattern, const char* const* given, const PwMatch** matches,
                   PwError* error) {
    return guarded(story, error, [&] {
        return lendViews(story->matches, story->story.query(requiredText(pattern, "pattern"), valuesByName(given)),
                         matches);
    });
}

int pw_story_moves(PwStory* story, const PwMove** moves, PwError* error) {
    return guarded(story, error, [&] { return lendViews(story->moves, story->story.moves(), moves); });
}

int pw_story_move_details(PwStory* story, const PwMoveDetails** moves, PwError* error) {
    return guarded(story, error, [&] { return lendViews(story->moveDetails, story->story.moveDetails(), moves); });
}

int pw_story_event_count(const PwStory* story) {
    return guarded(story, nullptr, [&] { return static_cast<int>(story->story.eventCount()); });
}

const PwEvent* pw_story_event(PwStory* story, int index, PwError* error) {
    return guarded(story, error, [&] { return lendView(story->event, story->story.event(index)); });
}

const PwEventDetails* pw_story_event_details(PwStory* story, int index, PwError* error) {
    return guarded(story, error, [&] { return lendView(story->eventDetails, story->story.eventDetails(index)); });
}

int pw_story_sift(PwStory* story, const char* pattern, bool underWay, int since, int limit,
                  const PwPatternInstance** instances, PwError* error) {
    return guarded(story, error, [&] {
        if (since < 0 || limit < 0)
            fail(message("Neither “since” nor “limit” can be below 0."));
        const Sieve sieve{textOrEmpty(pattern), underWay, static_cast<std::size_t>(since),
                          static_cast<std::size_t>(limit)};
        return lendViews(story->instances, story->story.sift(sieve), instances);
    });
}

} // extern "C"
#pragma GCC visibility pop

} // namespace plotwright::api::bridge
