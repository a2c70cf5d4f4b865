#pragma once

#include "RunSettings.h"

namespace plotwright::api {

struct Person {
    std::string key;
    std::string name;
    std::string portrait; ///< An emoji. May be empty.
};

struct Fact {
    std::string spelling; ///< `anger a0 a1`, `!dead a2`
    std::string text;     ///< Its `@say` sentence. May be empty.
    std::int64_t count = 1;
};

struct Move {
    std::string rule;
    std::string spelling;    ///< `fight a0 a1`
    std::string title;       ///< For a menu.
    std::string actor;       ///< Empty if nobody acts.
    bool needsInput = false; ///< It reads a line that the player types.
};

struct Event {
    std::string rule; ///< This and the spelling are empty where the game changed the facts.
    std::string spelling;
    std::string actor;
    std::string text;                ///< Its sentence. Empty in set-up, and for what the story does not tell.
    std::vector<std::size_t> causes; ///< The earlier events that made what it needed.
};

/// A variable of a rule or a query, and its value.
struct Binding {
    std::string variable; ///< `A`
    std::string value;    ///< As it is spelt: `a0`, `3`
    std::string name;     ///< As a reader would see it: "Ada"
};

struct MoveDetails : Move {
    /// Tells it from the stage's other moves by names alone, so it outlives a save, a translation and most patches.
    std::string id;
    std::vector<Binding> bindings;
};

struct StageDetails {
    std::string key;           ///< Its name in the rules.
    std::string title;         ///< Its `@label`, or else its name.
    int round = 0;             ///< From 0. It advances only where turns go by rounds.
    std::optional<int> minute; ///< After the first midnight, if the stage has a `#clock`.
};

struct EventDetails : Event {
    std::string move;              ///< The id of its move. Empty where the game changed the facts.
    std::vector<Binding> bindings; ///< The values that chance drew are among them.
    int outcome = 0;               ///< Which of the rule's outcomes came about, from 0.
    std::string outcomeName;       ///< Its `@name`. May be empty.
    std::vector<std::string> tags;
    std::vector<FactDetails> consumed;
    std::vector<FactDetails> made;
    std::vector<std::string> witnesses; ///< Those who saw it, but for the people that it names.
    StageDetails stage;                 ///< When it happened.
    bool setup = false;
};

/// Which instances of the rules' `#pattern`s to list.
struct Sieve {
    std::string pattern;   ///< Its name. Empty for all.
    bool underWay = false; ///< Those that have begun, in place of those that are complete.
    std::size_t since = 0; ///< Only those whose latest event has this index or a later one.
    std::size_t limit = 0; ///< The most to list of each pattern. 0 for no limit.
};

/// A sentence of an instance's short story.
struct InstanceLine {
    std::size_t event = 0;
    std::string text;
    bool isCause = false; ///< It led to one of the pattern's events, and is not one itself.
};

/// Some people, and the events in which they have followed a `#pattern`.
struct PatternInstance {
    std::string pattern;
    std::string title;           ///< "Revenge: Ada and Bo"
    std::vector<Binding> people; ///< By the pattern's variables.
    std::vector<InstanceLine> lines;
    int stepsLeft = 0;   ///< How many more events it needs.
    std::string awaited; ///< The next of them: `murder Bo, Ada`. Empty once it is complete.
    int completions = 0; ///< How often the story has completed this pattern.
};

} // namespace plotwright::api
