#include "studio/cli/RunOutput.h"

#include "core/engine/Limits.h"
#include "core/language/Diagnostic.h"
#include "core/language/Spelling.h"
#include "core/mystery/clues/Breach.h"
#include "core/story/Causality.h"

#include <algorithm>
#include <iostream>

namespace plotwright::cli {
namespace {

/// Takes the printer through a run, in which only the events from `first` on are printed.
void printEvents(StoryPrinter& printer, const Run& run, std::size_t first) {
    const auto setupLength = std::ranges::find(run.events, false, &Event::setup) - run.events.begin();
    printer.introduce(factsAfter(run, static_cast<std::size_t>(setupLength)), first == 0);
    for (const EventId id : run.events.ids())
        printer.take(run[id], id.index() >= first);
}

std::string brokenLawsOf(const Run& run, const StoryPrinter& printer) {
    std::string report;
    if (run.ending == Ending::None || run.fault)
        return report;
    const RuleSet& rules = run.rules();
    for (const mystery::Breach& breach : mystery::breachesOf(run)) {
        Diagnostic broken{Severity::Error, "broken-law", breach.range, breach.words};
        if (breach.event && !run[breach.event].isEdit() && !run[breach.event].setup)
            broken.notes.push_back({rules.rules[run[breach.event].move.rule].nameRange,
                                    message("See step %1, whose move was %2.", printer.stepNumber(breach.event),
                                            spell(rules, run[breach.event].move))});
        report += describe(broken, rules.sources);
    }
    return report;
}

} // namespace

void RunOutput::addTo(CLI::App& verb) {
    CLI::Option* asFacts = verb.add_flag("--final", finalFacts, "Print only the final facts");
    CLI::Option* asJson = verb.add_flag("--json", json, "Print the events as JSON")->excludes(asFacts);
    verb.add_flag("--only-causes", onlyCauses, "Tell only the events that led to the ending")
        ->excludes(asFacts, asJson);
}

StoryPrinter::Form RunOutput::form() const {
    return json ? StoryPrinter::Form::Json : finalFacts ? StoryPrinter::Form::Nothing : StoryPrinter::Form::Text;
}

void RunOutput::print(const Run& run) const {
    StoryPrinter printer(run.simulation, run.seed, form());
    printEvents(printer, onlyCauses ? toldAsOnlyCauses(run) : run, 0);
    finish(printer, run, finalFacts ? factsAfter(run, run.events.size()) : Facts());
}

void RunOutput::finish(StoryPrinter& printer, const Run& run, const Facts& facts) const {
    printer.end(run.ending);
    if (finalFacts)
        printFacts(run.rules(), facts);
    std::cout.flush();
    const std::string broken =
        printer.brokenInvariants() + (run.rules().casebook.isInUse() ? brokenLawsOf(run, printer) : "");
    std::cerr << broken;
    if (run.fault)
        failAtRule(run.rules(), *run.fault);
    if (!json && !finalFacts)
        printer.sayHowItEnded(run.ending);
    if (!broken.empty())
        throw Failure();
}

void printStory(const Run& run, std::size_t first) {
    StoryPrinter printer(run.simulation, run.seed, StoryPrinter::Form::Text);
    printEvents(printer, run, first);
}

void printFacts(const RuleSet& rules, const Facts& facts) {
    const std::vector<Copies> all = facts.list();
    std::int64_t lines = 0;
    for (const Copies& copies : all)
        lines += copies.count;
    if (lines > limits::copiesListed)
        throw Failure{message("--final prints a line for each copy of a fact, and these %1 are past the limit of %2.",
                              lines, limits::copiesListed)};
    for (const Copies& copies : all) {
        const std::string line = spell(rules, copies.fact, copies.persistent) + '\n';
        for (std::int64_t copy = 0; copy < copies.count; ++copy)
            std::cout << line;
    }
}

void failAtRule(const RuleSet& rules, const RunError& error) {
    if (!error.rule)
        throw Failure{error.message};
    const Rule& rule = rules.rules[error.rule];
    std::cerr << describe({Severity::Error, "run-fault", rule.nameRange.file ? rule.nameRange : rule.range,
                           message("In the rule %1: %2", rule.name, error.message.text())},
                          rules.sources);
    throw Failure();
}

} // namespace plotwright::cli
