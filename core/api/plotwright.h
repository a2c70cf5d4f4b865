/* The C interface of Plotwright, for engines and languages that can't call C++. It mirrors Rules.h, Story.h and Game.h,
 * which say what each call and member means.
 *
 * A call that fails gives NULL or -1, and writes the cause to `error` unless that is NULL. A call that lists things
 * gives their number, and points its second argument at them. What a call on a story or a game points to belongs to
 * that story or game, and lasts until the next call of the same function on it. */
#pragma once

#include "Export.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* NOLINTBEGIN(modernize-use-using) */

typedef struct PwRules PwRules;
typedef struct PwStory PwStory;
typedef struct PwGame PwGame;

typedef struct {
    char text[2048];
} PwError;

typedef struct {
    int actors;
    const char* const* options; /* A name, its value, the next name, ..., and NULL. May be NULL. */
    bool attended;
    /* Gives a file's text, which must last until the next call, or NULL. If it is NULL, files come from the disk. */
    const char* (*read_file)(const char* path, void* context);
    void* context;
} PwSettings;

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
    const char* key;
    const char* name;
    const char* portrait;
    bool present;
} PwSuspect;

typedef struct {
    int kind; /* PW_WALK ... PW_ASK */
    const char* person;
    const char* label;
} PwAction;

typedef struct {
    const char* speaker;
    const char* text;
    int statement; /* Or PW_NO_STATEMENT */
    double stress;
} PwLine;

typedef struct {
    int result; /* PW_DONE ... PW_STOOD_FIRM */
    const char* prompt;
    const PwLine* lines;
    int line_count;
} PwReply;

typedef struct {
    bool right;
    const char* culprit;
    const char* truth; /* A paragraph a line. */
} PwVerdict;

/* NOLINTEND(modernize-use-using) */

enum { PW_RUNNING, PW_WAITING, PW_STOPPED, PW_QUIESCENT, PW_BOUND };
enum { PW_ANY_DIFFICULTY, PW_EASY, PW_MEDIUM, PW_HARD };
enum { PW_WALK, PW_EXAMINE_BODY, PW_SEARCH, PW_TAKE, PW_STORE, PW_FRISK, PW_ASK };
enum { PW_DONE, PW_IMPOSSIBLE, PW_REFUSED, PW_CAUGHT, PW_MISTAKEN, PW_STOOD_FIRM };
enum { PW_NO_STATEMENT = -1 };

/* `settings` may be NULL. Stories and games may outlive their rules. */
PLOTWRIGHT_EXPORT PwRules* pw_rules_load(const char* path, const PwSettings* settings, PwError* error);
PLOTWRIGHT_EXPORT void pw_rules_free(PwRules* rules);

PLOTWRIGHT_EXPORT PwStory* pw_story_start(const PwRules* rules, uint64_t seed, PwError* error);
PLOTWRIGHT_EXPORT PwStory* pw_story_copy(const PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT void pw_story_free(PwStory* story);
PLOTWRIGHT_EXPORT int pw_story_cast(PwStory* story, const PwPerson** people, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_facts(PwStory* story, const PwFact** facts, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_moves(PwStory* story, const PwMove** moves, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_event_count(const PwStory* story);
PLOTWRIGHT_EXPORT const PwEvent* pw_story_event(PwStory* story, int index, PwError* error);
/* These four give the status, PW_RUNNING ... PW_BOUND. `input`, `removed` and `added` may be NULL. */
PLOTWRIGHT_EXPORT int pw_story_status(const PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_apply(PwStory* story, int move, const char* input, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_step(PwStory* story, PwError* error);
PLOTWRIGHT_EXPORT int pw_story_change(PwStory* story, const char* removed, const char* added, PwError* error);

PLOTWRIGHT_EXPORT PwGame* pw_game_start(const PwRules* rules, uint64_t seed, int difficulty, PwError* error);
PLOTWRIGHT_EXPORT PwGame* pw_game_resume(const char* saved, PwError* error);
PLOTWRIGHT_EXPORT void pw_game_free(PwGame* game);
PLOTWRIGHT_EXPORT const char* pw_game_save(PwGame* game, PwError* error);
PLOTWRIGHT_EXPORT const char* pw_game_briefing(PwGame* game, PwError* error); /* A paragraph a line. */
PLOTWRIGHT_EXPORT const char* pw_game_room(PwGame* game, PwError* error);
PLOTWRIGHT_EXPORT const char* pw_game_hint(PwGame* game, PwError* error);
PLOTWRIGHT_EXPORT int pw_game_suspects(PwGame* game, const PwSuspect** suspects, PwError* error);
PLOTWRIGHT_EXPORT int pw_game_actions(PwGame* game, const PwAction** actions, PwError* error);
PLOTWRIGHT_EXPORT const PwReply* pw_game_perform(PwGame* game, int action, PwError* error);
PLOTWRIGHT_EXPORT const PwReply* pw_game_challenge(PwGame* game, int statement, int cited, PwError* error);
PLOTWRIGHT_EXPORT const PwReply* pw_game_press(PwGame* game, const char* person, int cited, PwError* error);
PLOTWRIGHT_EXPORT const PwVerdict* pw_game_accuse(PwGame* game, const char* person, PwError* error);

#ifdef __cplusplus
}
#endif
