#pragma once

#include "core/analysis/batch/Batch.h"

namespace plotwright::analysis {

struct Shard {
    std::string name; ///< What a refusal calls it.
    Batch batch;
};

/// A batch, or why there is none.
struct BatchOrFailure {
    Batch batch;
    Message failure;
};

/// The batch as it would have been in one piece. Refuses shards that are missing, repeated, unfinished, or from other
/// rules, settings or seeds. They may come in any order, and there must be at least one.
BatchOrFailure mergeShards(std::vector<Shard> shards);

} // namespace plotwright::analysis
