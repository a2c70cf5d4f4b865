#include "core/api/detail/Details.h"
#include "core/api/detail/Errors.h"
#include "core/api/detail/LoadedRules.h"
#include "core/api/detail/People.h"
#include "core/api/detail/StoryState.h"
#include "core/language/Compiler.h"
#include "core/language/Spelling.h"
#include "core/language/Unicode.h"
#include "core/story/Causality.h"
#include "core/story/MoveIds.h"
#include "core/story/sifting/ShortStory.h"

#include <algorithm>

// The members of Story that describe it and change nothing.

namespace plotwright::api {
namespace {

Binding bindingOf(const RuleSet& rules, const Narrator& narrator, const Variable& variable, const Value& value) {
    return {variable.name, spell(rules, value), narrator.name(value)};
}

/// Of the variables that the rule's own text names, and that have a value. A macro's own ones might clash with them.
std::vector<Binding> namedBindings(const RuleSet& rules, const Narrator& narrator, RuleId rule,
                                   std::span<const Value> values) {
    std::vector<Binding> bindings;
    for (const VariableId id : IdRange<VariableId>{values.size()})
        if (const Variable& variable = rules.rules[rule].variables[id];
            values[id.index()] && !variable.name.empty() && variable.name != "_" &&
            rules.rules[rule].range.contains(variable.range))
            bindings.push_back(bindingOf(rules, narrator, variable, values[id.index()]));
    return bindings;
}

Move publicMove(const RuleSet& rules, const Narrator& narrator, const plotwright::Move& move) {
    return {rules.rules[move.rule].name, spell(rules, move), narrator.title(move), keyOf(rules, actorOf(rules, move)),
            move.needsInput()};
}

StageDetails stageAt(const RuleSet& rules, const plotwright::Progress& progress) {
    const Stage& stage = rules.stages[progress.stage];
    return {stage.name, stage.presentation.label.empty() ? stage.name : stage.presentation.label, progress.round,
            clockMinute(rules, progress)};
}

Bindings givenValues(const RuleSet& rules, const Inquiry& inquiry, const std::map<std::string, std::string>& given) {
    Bindings known(inquiry.variables.size());
    for (const auto& [name, spelling] : given) {
        const auto nameOf = [&](VariableId variable) { return inquiry.variables[variable].name; };
        const auto variable = std::ranges::find(inquiry.asked, name, nameOf);
        if (variable == inquiry.asked.end())
            fail(message("The pattern has no variable “%1” outside a “~”.", name));
        known[variable->index()] = parseValue(rules, inquiry.variables[*variable].type, spelling);
        if (!known[variable->index()])
            fail(message("“%1” is not a value that %2 can have.", spelling, name));
    }
    return known;
}

const StoryPattern& patternNamed(const RuleSet& rules, const std::string& name) {
    for (const StoryPattern& pattern : rules.patterns)
        if (isSameName(pattern.name, name))
            return pattern;
    fail(message("The rules have no #pattern “%1”.", name));
}

PatternInstance publicInstance(const Narrator& narrator, const Instance& instance, std::int64_t completions) {
    PatternInstance shown{.pattern = instance.pattern->name,
                          .title = titleOf(narrator, instance),
                          .stepsLeft = static_cast<int>(instance.stepsLeft()),
                          .awaited = awaitedBy(narrator, instance),
                          .completions = static_cast<int>(completions)};
    for (const VariableId part : instance.pattern->variables.ids())
        if (const Value& person = instance.casting[part.index()])
            shown.people.push_back(bindingOf(narrator.rules(), narrator, instance.pattern->variables[part], person));
    for (ShortStoryLine& line : shortStoryOf(narrator, instance))
        shown.lines.push_back({line.event.index(), std::move(line.text), line.isCause});
    return shown;
}

} // namespace

StageDetails Story::stage() const {
    return stageAt(m_state->rules(), m_state->teller.position().progress());
}

std::vector<Person> Story::cast() const {
    const Narrator narrator = m_state->narrator();
    std::vector<Person> people;
    for (const PersonId person : m_state->rules().cast.ids())
        people.push_back({keyOf(m_state->rules(), person), narrator.name(person), narrator.portrait(person)});
    return people;
}

std::vector<Fact> Story::facts() const {
    const Narrator narrator = m_state->narrator();
    std::vector<Fact> listed;
    for (const Copies& copies : m_state->teller.position().facts().list())
        listed.push_back(
            {spell(m_state->rules(), copies.fact, copies.persistent), narrator.describe(copies.fact), copies.count});
    return listed;
}

std::vector<std::vector<Binding>> Story::query(const std::string& pattern,
                                               const std::map<std::string, std::string>& given) const {
    const RuleSet& rules = m_state->rules();
    const Narrator narrator = m_state->narrator();
    const Inquiry inquiry = LoadedRules::of(*m_state->teller.run().simulation).inquiry(pattern);
    std::vector<std::vector<Binding>> matches;
    try {
        for (const std::vector<Value>& values :
             inquiry.answers(rules, m_state->teller.position().facts(), givenValues(rules, inquiry, given))) {
            std::vector<Binding>& match = matches.emplace_back();
            for (const VariableId variable : inquiry.asked)
                match.push_back(bindingOf(rules, narrator, inquiry.variables[variable], values[match.size()]));
        }
    } catch (const RunError& error) {
        fail(error.message);
    }
    return matches;
}

std::size_t Story::eventCount() const {
    return m_state->teller.eventCount();
}

Event Story::event(std::size_t index) const {
    if (index >= eventCount())
        fail(message("There is no event %1: the story has %2.", asGiven(index), eventCount()));
    if (index < m_state->teller.forgottenCount())
        fail(message("The story has forgotten event %1.", index));
    const RuleSet& rules = m_state->rules();
    const plotwright::Event& recorded = m_state->teller.event(EventId(index));
    Event event{.actor = keyOf(rules, recorded.actor), .text = recorded.text};
    if (!recorded.isEdit()) {
        event.rule = rules.rules[recorded.move.rule].name;
        event.spelling = spell(rules, recorded.move);
    }
    for (const EventId cause : directCauses(recorded))
        event.causes.push_back(cause.index());
    return event;
}

EventDetails Story::eventDetails(std::size_t index) const {
    EventDetails details{event(index)};
    const RuleSet& rules = m_state->rules();
    const plotwright::Event& recorded = m_state->teller.event(EventId(index));
    if (!recorded.isEdit()) {
        const Outcome& outcome = rules.rules[recorded.move.rule].outcomes[recorded.roll.outcome];
        details.move = idOf(rules, recorded.move);
        details.bindings = namedBindings(rules, m_state->narrator(), recorded.move.rule,
                                         allBindings(rules, recorded.move, recorded.roll));
        details.outcome = static_cast<int>(recorded.roll.outcome.index());
        details.outcomeName = outcome.name;
        details.tags = outcome.presentation.tags;
    }
    std::vector<Copies> consumed;
    for (const Use& use : recorded.uses) {
        if (!use.consumed)
            continue;
        // The copies of one fact come as one use for each event that made some.
        if (!consumed.empty() && consumed.back().fact == use.copies.fact && !use.copies.persistent)
            consumed.back().count += use.copies.count;
        else
            consumed.push_back(use.copies);
    }
    details.consumed = detailsOf(rules, consumed);
    details.made = detailsOf(rules, recorded.made);
    for (const PersonId witness : recorded.witnesses)
        details.witnesses.push_back(keyOf(rules, witness));
    details.stage = stageAt(rules, recorded.before);
    details.setup = recorded.setup;
    return details;
}

std::vector<PatternInstance> Story::sift(const Sieve& sieve) const {
    Sifter::Choice choice{.underWay = sieve.underWay, .since = sieve.since};
    if (!sieve.pattern.empty())
        choice.pattern = &patternNamed(m_state->rules(), sieve.pattern);
    if (sieve.limit > 0)
        choice.mostOfEach = sieve.limit;
    m_state->siftNewEvents();
    const Narrator narrator = m_state->narrator();
    std::vector<PatternInstance> listed;
    for (const Instance& instance : m_state->sifter.list(choice))
        listed.push_back(publicInstance(narrator, instance, m_state->sifter.completions(*instance.pattern)));
    return listed;
}

std::vector<Move> Story::moves() const {
    const Narrator narrator = m_state->narrator();
    std::vector<Move> listed;
    for (const plotwright::Move& move : m_state->moves())
        listed.push_back(publicMove(m_state->rules(), narrator, move));
    return listed;
}

std::vector<MoveDetails> Story::moveDetails() const {
    const RuleSet& rules = m_state->rules();
    const Narrator narrator = m_state->narrator();
    std::vector<MoveDetails> listed;
    for (const plotwright::Move& move : m_state->moves())
        listed.push_back({publicMove(rules, narrator, move), idOf(rules, move),
                          namedBindings(rules, narrator, move.rule, move.bindings)});
    return listed;
}

} // namespace plotwright::api
