#pragma once

#include "core/engine/Random.h"
#include "core/engine/Simulation.h"
#include "core/language/Diagnostic.h"

#include <stop_token>

namespace plotwright::analysis {

/// What becomes of one rule over many stories.
struct Survey {
    enum class Fate { Unreachable, NeverValid, NeverChosen, Fires };
    struct Sighting {
        Seed seed = 0;
        std::size_t events = 0; ///< How many had happened, those of the set-up included.
        std::int64_t steps = 0;
    };
    struct Blocker {
        std::string premise; ///< As it is written.
        SourceRange range;
        std::size_t stories = 0;
    };

    Fate fate = Fate::NeverValid;
    Message summary;
    std::vector<Note> reasons; ///< Why it is unreachable.
    std::size_t stories = 0;
    std::size_t validIn = 0;
    std::size_t firedIn = 0;
    std::optional<Sighting> example; ///< Right after it first fired or, failing that, where it was first valid.
    /// Of the stories in which it was never valid: what its nearest binding lacked at the end. The commonest first.
    std::vector<Blocker> blockers;
};

struct SurveyPlan {
    Seed firstSeed = 1;
    std::size_t stories = 100;
    std::function<void(std::size_t)> reportProgress;
};

/// The same, with the designer's choices made at random, as in a survey.
SharedSimulation unattended(const SharedSimulation& simulation);

/// Tells no story if the rule is unreachable. If it is asked to stop, it
/// covers the stories that it has finished.
Survey survey(const SharedSimulation& simulation, RuleId rule, const SurveyPlan& plan,
              const std::stop_token& stop = {});

} // namespace plotwright::analysis
