#pragma once

#include "core/story/Narrator.h"
#include "core/story/sifting/Sifter.h"

namespace plotwright {

// An instance of a pattern in words, the same in the studio, on the command line and for a game.

struct ShortStoryLine {
    EventId event;
    std::int64_t step = 0; ///< From 1 after the set-up, and 0 within it.
    RuleId rule;
    std::string text;
    bool isCause = false; ///< It led to one of the pattern's events, and is not one itself.
};

/// Its events and their causes, each once and in the order of the story.
std::vector<ShortStoryLine> shortStoryOf(const Narrator& narrator, const Instance& instance);

/// "Blood for blood", for the pattern `blood_for_blood`.
std::string titleOf(const StoryPattern& pattern);
/// "Revenge: Ada and Bo"
std::string titleOf(const Narrator& narrator, const Instance& instance);

/// Its next step as the pattern spells it, with the names of those who are cast. Empty once it is complete.
std::string awaitedBy(const Narrator& narrator, const Instance& instance);

} // namespace plotwright
