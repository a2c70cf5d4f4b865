#pragma once

#include "core/language/Result.h"
#include "core/story/Teller.h"

namespace plotwright {

inline constexpr int savedStoryFormat = 2; ///< The newest.

/// JSON with the story so far, and without its rules: a game ships those, and may patch them. If the teller has
/// forgotten, it holds the present in place of the start.
std::string saveStory(const Teller& teller);

struct ResumedStory {
    Teller teller;
    std::vector<Message> misfits; ///< What the rules no longer have. None if they are the ones that it was saved under.
};

/// Under the same rules and settings, the story goes on as if it had never been saved. Under others it goes on from its
/// facts, and no move is made again. Events keep their ids. A story that met a fault is back where it was before that.
Result<ResumedStory> resumeStory(const SharedSimulation& simulation, std::string_view saved);

} // namespace plotwright
