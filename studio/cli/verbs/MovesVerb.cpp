#include "core/agents/Director.h"
#include "studio/cli/RunOutput.h"
#include "studio/cli/StoryFlags.h"

#include <iostream>
#include <set>

namespace plotwright::cli {
namespace {

void listMoves(const StoryFlags& story) {
    const SharedSimulation simulation = story.simulation(true);
    const RuleSet& rules = simulation->rules();
    const bool startIsRandom = rules.stages[rules.start->stage].setup || !rules.castDraws.empty();
    const Position position = positionAfterSetup(simulation, startIsRandom ? story.seed() : 0);
    try {
        std::vector<Match> matches;
        position.world().collectEveryonesMoves(matches);
        std::set<std::string> printed;
        for (const Match& match : matches)
            if (const auto [line, isNew] = printed.insert(spell(rules, *match.move)); isNew)
                std::cout << *line << '\n';
    } catch (const RunError& error) {
        failAtRule(rules, error);
    }
}

} // namespace

void addMovesVerb(CLI::App& program) {
    addVerb<StoryFlags>(program, "moves", "List the valid moves at the start, once set-up is over", listMoves);
}

} // namespace plotwright::cli
