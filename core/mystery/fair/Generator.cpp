#include "core/mystery/fair/Generator.h"

#include "core/mystery/fair/Trials.h"

#include <algorithm>

namespace plotwright::mystery {

void Skips::add(const Message& reason, Seed story) {
    if (const auto entry = std::ranges::find(m_entries, reason, &Entry::reason); entry != m_entries.end())
        ++entry->stories;
    else
        m_entries.push_back({reason, 1, story});
    std::ranges::stable_sort(m_entries, std::greater(), &Entry::stories);
}

int Skips::total() const {
    int stories = 0;
    for (const Entry& entry : m_entries)
        stories += entry.stories;
    return stories;
}

FairCase generateCase(const SharedSimulation& simulation, Seed seed, std::optional<Difficulty> difficulty,
                      const Effort& effort) {
    FairCase result{.code = {seed, difficulty, simulation->rules().compileOptions.castSize}};
    if (!marksCrime(simulation->rules())) {
        result.failure = noCrimeMarked();
        return result;
    }
    runTrials(simulation, {seed, difficulty}, effort.stop, [&](Trial& trial) {
        if (trial.accepted) {
            result.mystery = std::move(trial.accepted);
            result.proof = std::move(trial.proof);
            return false;
        }
        result.skipped.add(trial.whyNot, trial.story);
        if (effort.progress)
            effort.progress(result.skipped.total());
        if (result.skipped.total() >= effort.patience)
            result.failure = givingUp(effort.patience, result.skipped);
        return result.failure.empty();
    });
    return result;
}

} // namespace plotwright::mystery
