#include "core/api/c/StoryHandle.h"

namespace plotwright::api::bridge {
namespace {

static_assert(PW_BOUND == static_cast<int>(Status::Bound));

HostCondition conditionFrom(PwHostCondition answer, void* context) {
    if (!answer)
        return {};
    return [answer, context](const std::vector<std::string>& arguments) {
        Loan loan;
        return answer(loan.texts(arguments), countOf(arguments), context);
    };
}

/// Gives the status once the work is done.
template <typename Work>
int statusAfter(PwStory* story, PwError* error, Work work) {
    return guarded(story, error, [&] {
        work(story->story);
        return static_cast<int>(story->story.status());
    });
}

} // namespace

// Inside a namespace, GCC does not carry the header's visibility over to these.
#pragma GCC visibility push(default)
extern "C" {

PwStory* pw_story_start(const PwRules* rules, uint64_t seed, PwError* error) {
    return pw_story_start_with(rules, seed, nullptr, error);
}

PwStory* pw_story_start_with(const PwRules* rules, uint64_t seed, const PwNamedCondition* conditions, PwError* error) {
    return guarded(rules, error, [&] {
        HostConditions bound;
        for (const PwNamedCondition* condition = conditions; condition && condition->name; ++condition)
            bound[condition->name] = conditionFrom(condition->answer, condition->context);
        return new PwStory{Story(*rules, seed, bound)};
    });
}

PwStory* pw_story_copy(const PwStory* story, PwError* error) {
    return guarded(story, error, [&] { return new PwStory{story->story}; });
}

void pw_story_free(PwStory* story) {
    delete story;
}

const char* pw_story_save(PwStory* story, PwError* error) {
    return guarded(story, error, [&] { return story->saved.renew().text(story->story.save()); });
}

PwStory* pw_story_resume(const PwRules* rules, const char* saved, PwError* error) {
    return guarded(rules, error, [&] { return new PwStory{Story::resume(*rules, requiredText(saved, "saved"))}; });
}

int pw_story_misfits(PwStory* story, const char* const** misfits, PwError* error) {
    return guarded(story, error, [&] { return lendTexts(story->misfits, story->story.misfits(), misfits); });
}

int pw_story_status(const PwStory* story, PwError* error) {
    return guarded(story, error, [&] { return static_cast<int>(story->story.status()); });
}

int pw_story_apply(PwStory* story, int move, const char* input, PwError* error) {
    return statusAfter(story, error, [&](Story& told) { told.apply(move, textOrEmpty(input)); });
}

int pw_story_apply_by_id(PwStory* story, const char* id, const char* input, PwError* error) {
    return statusAfter(story, error, [&](Story& told) { told.applyById(requiredText(id, "id"), textOrEmpty(input)); });
}

int pw_story_step(PwStory* story, PwError* error) {
    return statusAfter(story, error, [](Story& told) { told.step(); });
}

int pw_story_forget(PwStory* story, PwError* error) {
    return statusAfter(story, error, [](Story& told) { told.forget(); });
}

int pw_story_change(PwStory* story, const char* removed, const char* added, PwError* error) {
    return statusAfter(story, error, [&](Story& told) { told.change(textOrEmpty(removed), textOrEmpty(added)); });
}

int pw_story_bind(PwStory* story, const char* condition, PwHostCondition answer, void* context, PwError* error) {
    return statusAfter(story, error, [&](Story& told) {
        told.bind(requiredText(condition, "condition"), conditionFrom(answer, context));
    });
}

} // extern "C"
#pragma GCC visibility pop

} // namespace plotwright::api::bridge
