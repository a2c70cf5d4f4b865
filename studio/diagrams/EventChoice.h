#pragma once

#include "studio/diagrams/Graph.h"

namespace plotwright::studio {

/// The events that a causality graph with these options is about, in the order of the story.
std::vector<EventId> chooseEvents(const Run& run, const GraphOptions& options);

/// `options.event`, and those of its causes and effects among `events` that are fewest links away, up to `most` in all.
std::vector<EventId> nearestEvents(const Run& run, std::vector<EventId> events, const GraphOptions& options,
                                   std::size_t most);

} // namespace plotwright::studio
