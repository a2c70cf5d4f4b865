#include "core/story/CeptreLogs.h"
#include "studio/cli/ProgressBar.h"
#include "studio/cli/Prompt.h"
#include "studio/cli/RunOutput.h"
#include "studio/cli/StoryFlags.h"
#include "studio/files/RunFiles.h"

#include <iostream>

namespace plotwright::cli {
namespace {

struct RunSettings {
    StoryFlags story;
    RunOutput output;
    std::string runFile;
    std::string logFolder;

    void addTo(CLI::App& verb) {
        story.addTo(verb);
        output.addTo(verb);
        verb.add_option("--save", runFile, "Save the story with its rules, for replay and the studio")
            ->type_name("RUN");
        verb.add_option("--ceptre-logs", logFolder, "Write Ceptre's log.txt, ceptre.json and trace.dot in this folder")
            ->check(CLI::ExistingDirectory);
    }
};

/// Where the story has a known end, the bar runs up to it.
ProgressBar barFor(const Simulation& simulation) {
    return {simulation.stepBound().value_or(0), "steps"};
}

/// Only the last position is wanted, so nothing need be recorded. False if the story needs more than that: the
/// designer, or an account of a broken invariant.
bool printFinalFactsQuickly(const SharedSimulation& simulation, Seed seed) {
    Position position(simulation, seed);
    for (ProgressBar bar = barFor(*simulation); advance(position, seed); bar.show(position.progress().steps))
        if (!position.breaches().empty())
            return false;
    if (position.ending() == Ending::None)
        return false;
    if (position.fault())
        failAtRule(position.rules(), *position.fault());
    printFacts(position.rules(), position.facts());
    return true;
}

/// Tells the story to its end, or until the designer leaves. The printer gets each event as it happens.
void tellAloud(Teller& teller, StoryPrinter& printer, bool keepsPast) {
    ProgressBar bar = barFor(*teller.run().simulation);
    const bool showsBar = !printer.writesToTerminal();
    bool isIntroduced = false;
    for (std::size_t taken = 0;;) {
        if (!isIntroduced && (!teller.position().inSetup() || teller.status() != Teller::Status::Moved)) {
            printer.introduce(teller.position().facts(), true);
            isIntroduced = true;
        }
        if (teller.status() == Teller::Status::Ended)
            return;
        if (teller.isWaiting())
            bar.wipe();
        if (teller.status() == Teller::Status::NeedsInput)
            askForInput(teller, teller.pendingMove());
        else if (teller.status() == Teller::Status::Moved)
            teller.step();
        else if (!askForMove(teller))
            return;
        for (; taken < teller.eventCount(); ++taken)
            printer.take(teller.event(EventId(taken)), true);
        if (!keepsPast)
            teller.forget();
        if (showsBar)
            bar.show(teller.position().progress().steps);
    }
}

void writeCeptreLogs(const Run& run, const RunSettings& settings) {
    const CeptreLogs logs = ceptreLogs(run);
    const auto write = [&](const char* name, const std::string& text) {
        require(settings.story.outputTo(settings.logFolder + '/' + name).write(QByteArray::fromStdString(text)));
    };
    write("log.txt", logs.log);
    write("trace.dot", logs.trace);
    if (!logs.lastStep.empty())
        write("ceptre.json", logs.lastStep);
}

void runStory(const RunSettings& settings) {
    const SharedSimulation simulation = settings.story.simulation(true);
    const std::optional<studio::Output> runOutput =
        settings.runFile.empty() ? std::nullopt : std::optional(settings.story.outputTo(settings.runFile));
    // The run then takes the story's place, or neither could be read.
    const bool printsRunFile = runOutput && runOutput->isStandardOutput();
    const Seed seed = settings.story.seed();
    const bool needsRecord =
        !settings.runFile.empty() || !settings.logFolder.empty() || simulation->rules().casebook.isInUse();
    if (settings.output.finalFacts && !needsRecord && printFinalFactsQuickly(simulation, seed))
        return;

    Teller teller(simulation, seed);
    const bool printsAtEnd = printsRunFile || settings.output.onlyCauses;
    StoryPrinter printer(simulation, seed, printsAtEnd ? StoryPrinter::Form::Nothing : settings.output.form());
    tellAloud(teller, printer, needsRecord || printsAtEnd);
    if (runOutput)
        require(studio::saveRunFile(*runOutput, {History(teller.run()), History::trunk, teller.run().events.size()}));
    if (!settings.logFolder.empty())
        writeCeptreLogs(teller.run(), settings);
    if (!printsAtEnd)
        settings.output.finish(printer, teller.run(), teller.position().facts());
    else if (!printsRunFile)
        settings.output.print(teller.run());
    else if (const auto& fault = teller.run().fault)
        failAtRule(teller.run().rules(), *fault);
}

} // namespace

void addRunVerb(CLI::App& program) {
    addVerb<RunSettings>(program, "run", "Tell one story", runStory);
}

} // namespace plotwright::cli
