#pragma once

#include "core/mystery/fair/Generator.h"
#include "studio/cli/StoryFlags.h"

namespace plotwright::cli {

/// Which fair cases a verb looks for, and for how long.
struct FairFlags {
    std::string difficultyName;
    int patience = mystery::Effort().patience;
    std::string motive;
    std::string code;

    void addTo(CLI::App& verb);
    /// --motive and --code, for the verbs that deal with one case. Call it after the other flags are added.
    void addChoiceTo(CLI::App& verb);

    /// The case of the code, or else of the seed. Throws Failure if there is none.
    mystery::FairCase generate(StoryFlags story) const;
    std::optional<mystery::Difficulty> difficulty() const { return mystery::findDifficulty(difficultyName); }
    /// Throws Failure, unless the generator's `failure` is empty.
    void failOn(const Message& failure, const mystery::Skips& skipped) const;
};

} // namespace plotwright::cli
