/* Stories from C. It mirrors Story.h. plotwright.h says how calls fail and how long their results last. */
#pragma once

#include "pw_rules.h"

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using) */

typedef struct PwStory PwStory;

typedef struct {
    const char* key;
    const char* name;
    const char* portrait;
} PwPerson;

typedef struct {
    const char* spelling;
    const char* text;
    int64_t count;
} PwFact;

typedef struct {
    const char* rule;
    const char* spelling;
    const char* title;
    const char* actor;
    bool needs_input;
} PwMove;

typedef struct {
    const char* rule;
    const char* spelling;
    const char* actor;
    const char* text;
    const size_t* causes;
    int cause_count;
} PwEvent;

typedef struct {
    const char* variable;
    const char* value;
    const char* name;
} PwBinding;

typedef struct {
    const PwBinding* bindings;
    int binding_count;
} PwMatch;

typedef struct {
    PwMove move;
    const char* id;
    const PwBinding* bindings;
    int binding_count;
} PwMoveDetails;

typedef struct {
    const char* key;
    const char* title;
    int round;
    int minute; /* Or PW_NO_CLOCK */
} PwStageDetails;

typedef struct {
    PwEvent event;
    const char* move;
    const PwBinding* bindings;
    int binding_count;
    int outcome;
    const char* outcome_name;
    const char* const* tags;
    int tag_count;
    const PwFactDetails* consumed;
    int consumed_count;
    const PwFactDetails* made;
    int made_count;
    const char* const* witnesses;
    int witness_count;
    PwStageDetails stage;
    bool setup;
} PwEventDetails;

typedef struct {
    int event;
    const char* text;
    bool is_cause;
} PwInstanceLine;

typedef struct {
    const char* pattern;
    const char* title;
    const PwBinding* people;
    int person_count;
    const PwInstanceLine* lines;
    int line_count;
    int steps_left;
    const char* awaited;
    int completions;
} PwPatternInstance;

/* The context must last as long as the story and its copies. The arguments last until the function returns. */
typedef bool (*PwHostCondition)(const char* const* arguments, int count, void* context);

typedef struct {
    const char* name;
    PwHostCondition answer;
    void* context;
} PwNamedCondition;

/* NOLINTEND(modernize-use-using) */

enum { PW_RUNNING, PW_WAITING, PW_STOPPED, PW_QUIESCENT, PW_BOUND };
enum { PW_NO_CLOCK = -1 };

PLOTWRIGHT_EXPORT PwStory* pw_story_start(const PwRules* rules, uint64_t seed, PwError* error);
/* The conditions end with one whose name is NULL. */
PLOTWRIGHT_EXPORT PwStory* pw_story_start_with(const PwRules* rules, uint64_t seed, const PwNamedCondition* conditions,
                                               PwError* error);
PLOTWRIGHT_EXPORT PwStory* pw_story_copy(const PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT void pw_story_free(PwStory* story);

PLOTWRIGHT_EXPORT const char* pw_story_save(PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT PwStory* pw_story_resume(const PwRules* rules, const char* saved, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_misfits(PwStory* story, const char* const** misfits, PwError* error);

PLOTWRIGHT_EXPORT const PwStageDetails* pw_story_stage(PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_cast(PwStory* story, const PwPerson** people, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_facts(PwStory* story, const PwFact** facts, PwError* error);
/* `given` is a variable, its value, the next variable, ..., and NULL. It may be NULL. */
PLOTWRIGHT_EXPORT int pw_story_query(PwStory* story, const char* pattern, const char* const* given,
                                     const PwMatch** matches, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_moves(PwStory* story, const PwMove** moves, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_move_details(PwStory* story, const PwMoveDetails** moves, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_event_count(const PwStory* story);
PLOTWRIGHT_EXPORT const PwEvent* pw_story_event(PwStory* story, int index, PwError* error);
PLOTWRIGHT_EXPORT const PwEventDetails* pw_story_event_details(PwStory* story, int index, PwError* error);
/* The arguments are the members of a Sieve. `pattern` may be NULL. */
PLOTWRIGHT_EXPORT int pw_story_sift(PwStory* story, const char* pattern, bool underWay, int since, int limit,
                                    const PwPatternInstance** instances, PwError* error);

/* These give the status, PW_RUNNING ... PW_BOUND. `input`, `removed`, `added` and `answer` may be NULL. */
PLOTWRIGHT_EXPORT int pw_story_status(const PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_apply(PwStory* story, int move, const char* input, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_apply_by_id(PwStory* story, const char* id, const char* input, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_step(PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_forget(PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_change(PwStory* story, const char* removed, const char* added, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_bind(PwStory* story, const char* condition, PwHostCondition answer, void* context,
                                    PwError* error);

#ifdef __cplusplus
}
#endif
