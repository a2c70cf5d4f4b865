#pragma once

#include "core/mystery/fair/Generator.h"
#include "studio/cli/StoryFlags.h"

namespace plotwright::cli {

/// --difficulty and --patience, for the verbs that look for fair cases.
struct FairFlags {
    std::string difficultyName;
    int patience = mystery::Effort().patience;
    std::string code;

    void addTo(CLI::App& verb) {
        verb.add_option("--difficulty", difficultyName, "Any, if left out")
            ->check(CLI::IsMember({"easy", "medium", "hard"}));
        verb.add_option("--patience", patience, "Give up after this many stories in a row without a case")
            ->check(CLI::PositiveNumber.description(""))
            ->capture_default_str();
    }

    /// For the verbs that deal with one case. Call it after the other flags are added.
    void addCodeTo(CLI::App& verb) {
        verb.add_option("--code", code, "The case with this code")
            ->excludes("--seed", "--difficulty", "--actors")
            ->check([](const std::string& text) {
                return mystery::CaseCode::parse(text) ? "" : "this is no case code, such as M8-4TQ7ZK";
            });
    }

    /// The case of the code, or else of the seed. Throws Failure if there is none.
    mystery::FairCase generate(StoryFlags story) const {
        std::optional<mystery::CaseCode> wanted = mystery::CaseCode::parse(code);
        if (wanted)
            story.compile.actors = wanted->castSize;
        const SharedSimulation simulation = story.simulation();
        if (!wanted)
            wanted = {story.seed(), difficulty()};
        mystery::FairCase fair =
            mystery::generateCase(simulation, wanted->seed, wanted->difficulty, {.patience = patience});
        failOn(fair.failure, fair.skipped);
        return fair;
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
