#pragma once

#include "core/mystery/fair/Generator.h"
#include "studio/cli/Verb.h"

namespace plotwright::cli {

/// --difficulty and --patience, for the verbs that look for fair cases.
struct FairFlags {
    std::string difficultyName;
    int patience = mystery::Effort().patience;

    void addTo(CLI::App& verb) {
        verb.add_option("--difficulty", difficultyName, "Any, if left out")
            ->check(CLI::IsMember({"easy", "medium", "hard"}));
        verb.add_option("--patience", patience, "Give up after this many stories in a row without a case")
            ->check(CLI::PositiveNumber.description(""))
            ->capture_default_str();
    }

    std::optional<mystery::Difficulty> difficulty() const { return mystery::findDifficulty(difficultyName); }

    /// Throws Failure, unless the generator's `failure` is empty.
    void failOn(const Message& failure, const mystery::Skips& skipped) const {
        if (!failure.empty())
            throw Failure{skipped.total() < patience ? failure
                                                     : message("%1 --patience raises the limit.", failure.text())};
    }
};

} // namespace plotwright::cli
