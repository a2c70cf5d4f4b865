#pragma once

#include "core/story/Teller.h"

namespace plotwright::tests {

/// Throws if the text has an error.
SharedSimulation simulationOf(const std::string& text, SimulationOptions options = {});

/// The text of fixtures/history/inn.plot, with `old` replaced.
std::string innText(const std::string& old = {}, const std::string& replacement = {});

/// Rules with counts, kept facts, absences, outcomes, priorities, reactions and two stages, in any way of taking turns.
std::string randomWorld(Seed seed);

Fact factOf(const RuleSet& rules, const std::string& text);
RuleId ruleOf(const RuleSet& rules, const std::string& name);

/// Makes the move that is spelt so, which must be on offer.
void playSpelt(Teller& teller, const std::string& move, OutcomeId forced = {});

/// The inn after its set-up and these moves. A theft is always caught.
Run innStory(std::initializer_list<const char*> moves, SimulationOptions options = {});

} // namespace plotwright::tests
