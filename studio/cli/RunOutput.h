#pragma once

#include "studio/cli/StoryPrinter.h"
#include "studio/cli/Verb.h"

namespace plotwright::cli {

/// How `run` and `replay` print a story.
struct RunOutput {
    bool finalFacts = false;
    bool json = false;
    bool onlyCauses = false;

    void addTo(CLI::App& verb);

    StoryPrinter::Form form() const;

    // These two throw Failure if the story met a fault, or broke an invariant or a law.

    void print(const Run& run) const;
    /// Prints what follows the events. `facts` are the last ones. The run needs its events only if it has laws.
    void finish(StoryPrinter& printer, const Run& run, const Facts& facts) const;
};

/// The sentences of the events from `first` on, and the cast before the first of them.
void printStory(const Run& run, std::size_t first);
void printFacts(const RuleSet& rules, const Facts& facts);

/// Prints the fault at the rule that caused it, and throws Failure.
[[noreturn]] void failAtRule(const RuleSet& rules, const RunError& error);

} // namespace plotwright::cli
