#include "core/analysis/batch/Shards.h"
#include "studio/cli/BatchFlags.h"

namespace plotwright::cli {
namespace {

struct MergeSettings {
    std::vector<std::string> files;
    BatchOutput output;

    void addTo(CLI::App& verb) {
        verb.add_option("PART", files, "The JSON of every shard, in any order")->required();
        output.addTo(verb);
    }
};

void printMergedShards(const MergeSettings& settings) {
    std::vector<analysis::Shard> shards;
    shards.reserve(settings.files.size());
    for (const std::string& file : settings.files)
        shards.push_back({file, readBatch(file)});
    const analysis::BatchOrFailure merged = analysis::mergeShards(std::move(shards));
    if (!merged.failure.empty())
        throw Failure{merged.failure};
    settings.output.print(merged.batch, settings.output.baseline());
}

} // namespace

void addMergeVerb(CLI::App& program) {
    addVerb<MergeSettings>(program, "merge", "Join the shards of a batch", printMergedShards);
}

} // namespace plotwright::cli
