#pragma once

#include "core/story/Run.h"

namespace plotwright::cli {

const char* matcherName(MatcherKind matcher);

/// Prints a story one event at a time, and keeps none of them.
class StoryPrinter {
public:
    enum class Form { Text, Json, Nothing };

    StoryPrinter(SharedSimulation simulation, Seed seed, Form form);

    /// People go by their names among these facts, which are those after set-up. Only set-up moves may come before.
    void introduce(Facts names, bool printsCast);
    /// Each event must be taken in its turn, so that the steps get their numbers.
    void take(const Event& event, bool isPrinted);
    void end(Ending ending);

    bool writesToTerminal() const;
    std::int64_t stepNumber(EventId event) const;
    /// A report of each one that was broken so far.
    const std::string& brokenInvariants() const { return m_brokenInvariants; }
    void sayHowItEnded(Ending ending) const;

private:
    std::string editText(const Event& edit) const;
    void printSentence(const Event& event, EventId id) const;
    void printAsJson(const Event& event, EventId id) const;
    void noteBreaches(const Event& event, EventId id);

    SharedSimulation m_simulation;
    const RuleSet& m_rules;
    Form m_form;
    Facts m_names;
    std::size_t m_events = 0;
    std::size_t m_setupLength = 0;
    std::string m_brokenInvariants;
};

} // namespace plotwright::cli
