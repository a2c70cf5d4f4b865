#pragma once

#include "core/agents/Mcts.h"
#include "core/story/history/Timeline.h"

namespace plotwright::analysis {

/// How an event's move came to be chosen. Runs record none of this: it is worked out again from the seed.
struct Decision {
    Message summary;
    /// Set if the agent would now choose otherwise, as after an edit to the rules.
    Message dissent;
    NeedScores weights{};
    /// Its children are the candidates, the best first. Only a search gives them visits and children of their own.
    SearchNode tree;
    /// What a search expected to happen, in sentences, from this move on.
    std::vector<std::string> plan;

    bool wasSearched() const { return tree.visits > 0; }
};

/// May throw RunError.
Decision explainDecision(const Timeline& timeline, EventId event, const std::stop_token& stop = {});

} // namespace plotwright::analysis
