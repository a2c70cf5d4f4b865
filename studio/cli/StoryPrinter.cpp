#include "studio/cli/StoryPrinter.h"

#include "core/language/Diagnostic.h"
#include "core/language/Spelling.h"
#include "core/story/Causality.h"
#include "core/story/JsonNumbers.h"
#include "core/story/history/Captions.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <iostream>
#include <unistd.h>

namespace plotwright::cli {
namespace {

const char* endingName(Ending ending) {
    return ending == Ending::Stop        ? "stop"
           : ending == Ending::Quiescent ? "quiescent"
           : ending == Ending::Fault     ? "limit"
                                         : "bound";
}

/// With so many spaces before each line but the first.
std::string indented(std::string text, std::size_t spaces) {
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1))
        text.insert(at + 1, spaces, ' ');
    return text;
}

} // namespace

const char* matcherName(MatcherKind matcher) {
    return matcher == MatcherKind::Grounded ? "grounded" : "general";
}

StoryPrinter::StoryPrinter(SharedSimulation simulation, Seed seed, Form form)
    : m_simulation(std::move(simulation)), m_rules(m_simulation->rules()), m_form(form) {
    if (m_form != Form::Json)
        return;
    nlohmann::ordered_json head{{"format", 1}};
    putWhole(head, "seed", seed);
    for (const StageId stage : m_rules.stages.ids())
        head["matchers"][m_rules.stages[stage].name] = matcherName(m_simulation->matcher(stage));
    const std::string text = head.dump(1);
    std::cout << text.substr(0, text.rfind('\n')) << ",\n \"events\": [";
}

void StoryPrinter::introduce(Facts names, bool printsCast) {
    m_names = std::move(names);
    if (m_form != Form::Text || !printsCast || m_rules.cast.empty())
        return;
    // Nobody reads through a longer list.
    constexpr std::size_t mostListed = 100;
    const Narrator narrator(m_rules, m_names);
    std::vector<std::string> people;
    for (const PersonId person : IdRange<PersonId>{std::min(m_rules.cast.size(), mostListed)}) {
        const std::string portrait = narrator.portrait(person);
        people.push_back((portrait.empty() ? "" : portrait + " ") + narrator.name(person));
    }
    if (m_rules.cast.size() > mostListed)
        people.push_back(fmt::format("and {} more", m_rules.cast.size() - mostListed));
    std::cout << fmt::format("{}\n\n", fmt::join(people, ", "));
}

void StoryPrinter::take(const Event& event, bool isPrinted) {
    const EventId id(m_events++);
    m_setupLength += event.setup && m_setupLength == id.index() ? 1 : 0;
    noteBreaches(event, id);
    if (isPrinted && m_form == Form::Text)
        printSentence(event, id);
    else if (isPrinted && m_form == Form::Json)
        printAsJson(event, id);
}

void StoryPrinter::end(Ending ending) {
    if (m_form != Form::Json)
        return;
    const Narrator narrator(m_rules, m_names);
    nlohmann::ordered_json tail{{"ended", endingName(ending)}};
    for (const PersonId person : m_rules.cast.ids())
        tail["cast"][spell(m_rules, m_rules.valueOf(person))] = narrator.name(person);
    std::cout << "\n ]," << tail.dump(1).substr(1) << '\n';
}

bool StoryPrinter::writesToTerminal() const {
    return m_form != Form::Nothing && isatty(STDOUT_FILENO) != 0;
}

std::int64_t StoryPrinter::stepNumber(EventId event) const {
    return static_cast<std::int64_t>(event.index()) + 1 - static_cast<std::int64_t>(m_setupLength);
}

void StoryPrinter::sayHowItEnded(Ending ending) const {
    const std::size_t steps = m_events - m_setupLength;
    const char* cause = ending == Ending::Stop        ? "a stop rule fired"
                        : ending == Ending::Quiescent ? "no move was left"
                        : ending == Ending::Bound     ? "that is the bound"
                                                      : "it was left there";
    std::cerr << fmt::format("Ended after {} {}: {}.\n", steps, steps == 1 ? "step" : "steps", cause);
}

std::string StoryPrinter::editText(const Event& edit) const {
    return editSentence(m_rules, Narrator(m_rules, m_names), edit).text();
}

void StoryPrinter::printSentence(const Event& event, EventId id) const {
    const std::string text = event.isEdit() ? editText(event) : event.text;
    if (text.empty())
        return;
    const std::string number = event.setup ? "" : fmt::format("{}.", stepNumber(id));
    // Further lines stand under the first, clear of the steps' numbers.
    std::cout << fmt::format("{:>4} {}\n", number, indented(text, 5));
}

void StoryPrinter::printAsJson(const Event& event, EventId id) const {
    nlohmann::ordered_json json{{"rule", event.isEdit() ? "" : m_rules.rules[event.move.rule].name},
                                {"move", event.isEdit() ? "" : spell(m_rules, event.move)},
                                {"text", event.text},
                                {"actor", nullptr},
                                {"setup", event.setup},
                                {"causes", nlohmann::json::array()}};
    if (!event.setup)
        json["step"] = stepNumber(id);
    if (event.isEdit())
        json["edit"] = editText(event);
    if (event.actor)
        json["actor"] = spell(m_rules, m_rules.valueOf(event.actor));
    for (const EventId cause : directCauses(event))
        json["causes"].push_back(cause.index());
    std::cout << (id.index() == 0 ? "\n  " : ",\n  ") << indented(json.dump(1), 2);
}

void StoryPrinter::noteBreaches(const Event& event, EventId id) {
    for (const InvariantId broken : event.breaches) {
        const Invariant& invariant = m_rules.invariants[broken];
        Diagnostic breach{Severity::Error, "broken-invariant", invariant.range,
                          event.setup ? message("This does not hold once set-up is over: %1", invariant.label)
                                      : message("Step %1 broke this: %2", stepNumber(id), invariant.label)};
        if (!event.isEdit())
            breach.notes.push_back(
                {m_rules.rules[event.move.rule].nameRange, message("The move was %1.", spell(m_rules, event.move))});
        m_brokenInvariants += describe(breach, m_rules.sources);
    }
}

} // namespace plotwright::cli
