#include "studio/cli/StoryFlags.h"

#include "core/agents/Director.h"
#include "studio/cli/RunOutput.h"
#include "studio/services/Files.h"

#include <QRandomGenerator>

#include <iostream>

namespace plotwright::cli {
namespace {

void failOnErrors(const Diagnostics& diagnostics, const Sources& sources) {
    if (!hasErrors(diagnostics))
        return;
    for (const Diagnostic& diagnostic : diagnostics)
        if (diagnostic.severity == Severity::Error)
            std::cerr << describe(diagnostic, sources);
    throw Failure();
}

} // namespace

std::string readText(const std::string& path) {
    studio::TextFile file = studio::readTextFile(QString::fromStdString(path));
    if (!file.failure.empty())
        throw Failure{file.failure};
    return std::move(file.text);
}

Compilation compileFile(const std::string& path, const CompileOptions& options) {
    return compile({path, readText(path)}, studio::diskLoader(), options);
}

void CompileFlags::addTo(CLI::App& verb) {
    verb.add_option("--actors", actors, "The size of the cast")->check(CLI::PositiveNumber.description(""));
    verb.add_option("--set", settings, "Set an #option")
        ->type_name("NAME=VALUE")
        ->allow_extra_args(false)
        ->check([](const std::string& setting) {
            return setting.find('=') == std::string::npos ? "write NAME=VALUE" : "";
        });
}

CompileOptions CompileFlags::options() const {
    CompileOptions options{actors};
    for (const std::string& setting : settings)
        options.values[setting.substr(0, setting.find('='))] = setting.substr(setting.find('=') + 1);
    return options;
}

void StoryFlags::addTo(CLI::App& verb) {
    verb.add_option("FILE", file, "The rule file")->required();
    verb.add_option("--seed", givenSeed, "Fixes the story; chosen and printed if left out")
        ->check(CLI::NonNegativeNumber.description(""));
    compile.addTo(verb);
    verb.add_option("--steps", steps, "End after this many steps, set-up apart")
        ->check(CLI::NonNegativeNumber.description(""));
    verb.add_option("--agent", agent, "Who chooses, in every stage")
        ->check(CLI::IsMember({"random", "greedy", "mcts"}));
    verb.add_option("--matcher", matcher, "How valid moves are found")->check(CLI::IsMember({"general", "grounded"}));
    verb.add_option("--start", startFile, "Facts, one a line, in place of the starting context")->type_name("FILE");
}

SharedRuleSet StoryFlags::rules() const {
    const Compilation compilation = compileFile(file, compile.options());
    failOnErrors(compilation.diagnostics, compilation.sources);
    return compilation.rules;
}

SimulationOptions StoryFlags::simulationOptions(const RuleSet& rules) const {
    SimulationOptions options{.stepBound = steps};
    if (!matcher.empty())
        options.matcher = matcher == "general" ? MatcherKind::General : MatcherKind::Grounded;
    if (!agent.empty())
        options.agent = agent == "random" ? AgentKind::Random : agent == "greedy" ? AgentKind::Greedy : AgentKind::Mcts;
    if (!startFile.empty()) {
        Sources sources;
        const FileId start = sources.add({startFile, readText(startFile)});
        ParsedFacts parsed = parseFacts(rules, sources[start].text);
        failOnErrors(parsed.diagnostics, sources);
        options.start = std::move(parsed.facts);
    }
    return options;
}

SharedSimulation StoryFlags::simulation(bool attended) const {
    const SharedRuleSet ruleSet = rules();
    if (!ruleSet->start)
        throw Failure{message("%1 has no #trace line that can be used, so there is nothing to run.", file)};
    SimulationOptions options = simulationOptions(*ruleSet);
    options.attended = attended;
    auto simulation = std::make_shared<const Simulation>(ruleSet, std::move(options));
    for (const StageId stage : ruleSet->stages.ids())
        if (const Message& reason = simulation->whyNotGrounded(stage); !reason.empty())
            std::cerr << "The stage " << ruleSet->stages[stage].name << " uses the general matcher, because "
                      << reason.text() << ".\n";
    return simulation;
}

Seed StoryFlags::seed() const {
    if (givenSeed)
        return *givenSeed;
    // Short enough to type again.
    const Seed chosen = QRandomGenerator::global()->bounded(1, 1'000'000);
    std::cerr << "Seed " << chosen << '\n';
    return chosen;
}

Position positionAfterSetup(const SharedSimulation& simulation, Seed seed) {
    Position position(simulation, seed);
    while (position.inSetup() && advance(position, seed)) {
    }
    if (position.fault())
        failAtRule(position.rules(), *position.fault());
    return position;
}

} // namespace plotwright::cli
