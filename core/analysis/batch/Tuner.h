#pragma once

#include "core/analysis/batch/Expectations.h"

namespace plotwright::analysis {

struct TuningPlan {
    Seed seed = 1;
    std::int64_t stories = 1000; ///< For each set of values that looks promising. The others get a quarter.
    int trials = 80;             ///< The most sets of values to try.
};

struct TunedValue {
    std::size_t tunable = 0; ///< Among the rule set's.
    std::string text;        ///< The new value, as it is to be written.
};

struct Tuning {
    enum class Result {
        Unneeded,  ///< The expectations hold as it is.
        Confirmed, ///< The values meet them all, on seeds that the search never saw.
        Closer,    ///< The values are the best found, but something still fails.
        Stuck,     ///< Nothing that was tried did better.
        Stopped,
    };
    Result result = Result::Stopped;
    int trials = 0;
    std::vector<TunedValue> changes;
    std::vector<Verdict> before;
    std::vector<Verdict> after; ///< With the changes, and on fresh seeds unless it was stopped or stuck.
    Seed freshSeed = 0;         ///< The first of them.

    /// The result, in a sentence or two.
    Message summary() const;
};

std::vector<TextEdit> editsOf(const RuleSet& rules, std::span<const TunedValue> changes);

/// Why these rules can't be tuned. Empty if they can.
Message whyNotTunable(const RuleSet& rules);

/// "steal[caught] fulfilment" or "gamble[won] chance"
std::string nameOf(const RuleSet& rules, const Tunable& tunable);

/// Searches the tunables' ranges for values that meet the expectations, and prefers few changes. The same plan
/// gives the same result. `progress` gets the best so far after each trial.
Tuning tune(const SharedSimulation& simulation, const TuningPlan& plan, const Running& running = {},
            const std::function<void(const Tuning&)>& progress = {});

} // namespace plotwright::analysis
