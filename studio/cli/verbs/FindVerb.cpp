#include "core/analysis/batch/Finder.h"
#include "studio/cli/BatchFlags.h"
#include "studio/cli/ProgressBar.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace plotwright::cli {
namespace {

struct FindSettings {
    BatchFlags batch;
    std::string pattern;
    std::int64_t limit = analysis::mostStories;
    bool json = false;

    void addTo(CLI::App& verb) {
        batch.addTo(verb);
        verb.add_option("PATTERN", pattern, "The name of a #pattern, or one spelt out: \"steal A B then murder B A\"")
            ->required();
        verb.add_option("--limit", limit, "Stop after this many seeds")
            ->check(CLI::Range(std::int64_t{1}, analysis::mostStories));
        verb.add_flag("--json", json, "Print the seeds as JSON");
    }
};

void listMatchingSeeds(const FindSettings& settings) {
    const analysis::StorySearch search = analysis::searchFor(settings.batch.story.simulation(), settings.pattern);
    if (!search.failure.empty())
        throw Failure{search.failure};

    const analysis::BatchPlan plan{settings.batch.story.seed(), settings.batch.stories};
    ProgressBar bar(plan.stories, "stories");
    std::vector<Seed> seeds;
    std::int64_t tried = 0, found = 0;
    findStories(search, plan, {settings.batch.jobs, {}}, [&](Seed seed, bool isMatch) {
        bar.show(++tried);
        if (!isMatch)
            return true;
        bar.wipe();
        if (settings.json)
            seeds.push_back(seed);
        else
            fmt::print("{}\n", seed);
        return ++found < settings.limit;
    });
    bar.wipe();
    if (settings.json)
        fmt::print("{{\"format\": 1, \"stories\": {}, \"seeds\": [{}]}}\n", tried, fmt::join(seeds, ", "));
    std::fflush(stdout);
    fmt::print(stderr, "{} of {} stories match.\n", found, tried);
}

} // namespace

void addFindVerb(CLI::App& program) {
    addVerb<FindSettings>(program, "find", "List the seeds whose story matches a pattern", listMatchingSeeds);
}

} // namespace plotwright::cli
