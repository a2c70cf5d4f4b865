#include "core/story/Teller.h"

#include "core/engine/HostFacts.h"
#include "core/engine/Query.h"
#include "core/story/Narrator.h"

#include <algorithm>

namespace plotwright {
namespace {

bool hasWordings(const RuleSet& rules) {
    return std::ranges::any_of(rules.rules, [](const Rule& rule) {
        return std::ranges::any_of(
            rule.outcomes, [](const Outcome& outcome) { return outcome.presentation.wordings.contains("say"); });
    });
}

Position positionAfter(const Run& run, std::size_t count) {
    Scores scores(run.rules().cast.size());
    for (const EventId event : IdRange<EventId>{count})
        addPayments(run[event], scores);
    const Progress progress = count > 0 ? run[EventId(count - 1)].after : Progress{run.rules().start->stage};
    return {run.simulation, factsAfter(run, count), progress, std::move(scores)};
}

Facts factsAmong(std::span<const Use> holdings) {
    Facts facts;
    for (const Use& held : holdings)
        facts.add(held.copies);
    return facts;
}

} // namespace

Teller::Teller(SharedSimulation simulation, Seed seed)
    : m_run{simulation, seed}, m_position(std::move(simulation), seed), m_hasWordings(hasWordings(m_run.rules())) {
    m_run.start = m_position.facts().list();
    for (const Copies& copies : m_run.start)
        m_ledger.add(copies, {});
    noteEnding();
}

Teller::Teller(const Run& run, std::size_t count)
    : m_run{run.simulation, run.seed, run.start},
      m_position(positionAfter(run, count)),
      m_hasWordings(hasWordings(run.rules())) {
    for (const Copies& copies : m_run.start)
        m_ledger.add(copies, {});
    for (const EventId id : IdRange<EventId>{count}) {
        const Event& event = run[id];
        m_ledger.record(event, m_run.events.add(run.events[id]));
    }
    recallWordings(run, count);
    noteEnding();
}

Teller::Teller(Run latest, Present present)
    : m_run(std::move(latest)),
      m_forgotten(static_cast<std::size_t>(present.progress.events) - m_run.events.size()),
      m_position(m_run.simulation, factsAmong(present.holdings), present.progress, std::move(present.scores)),
      m_timesTold(std::move(present.timesTold)),
      m_variety(m_run.seed, std::move(present.variety)),
      m_hasWordings(hasWordings(m_run.rules())) {
    for (const Use& held : present.holdings)
        m_ledger.add(held.copies, held.maker);
    noteEnding();
}

void Teller::forget() {
    m_forgotten = eventCount();
    m_run.events.clear();
    if (m_forgotten > 0)
        m_run.start = std::vector<Copies>();
}

Present Teller::present() const {
    return {m_ledger.holdings(), m_position.scores(), m_position.progress(), m_timesTold, m_variety.uses()};
}

/// Which alternatives a sentence used up may depend on the facts, so those sentences are told again.
void Teller::recallWordings(const Run& run, std::size_t count) {
    const bool retells = run.rules().grammar.varies;
    Facts facts = retells ? factsAfter(run, 0) : Facts();
    for (const EventId id : IdRange<EventId>{count}) {
        const Event& event = run[id];
        const bool isTold = !event.setup && !event.isEdit();
        if (isTold && retells)
            textFor(event.move, event.roll, facts);
        else if (isTold)
            ++m_timesTold[{event.move.rule, event.roll.outcome}];
        if (retells)
            applyChanges(event, facts);
        noteChanges(event);
    }
}

std::optional<Move> Teller::decide(const std::stop_token& stop) {
    if (m_position.ending() != Ending::None)
        return std::nullopt;
    try {
        m_seat = nextSeat(m_position, m_run.seed);
        std::optional<Move> move = chooseMove(m_position, m_run.seed, m_seat, stop);
        m_status = move ? Status::Moved : Status::NeedsChoice;
        if (!move || !move->needsInput())
            return move;
        m_pending = std::move(*move);
        m_status = Status::NeedsInput;
    } catch (const RunError& error) {
        fail(error);
    }
    return std::nullopt;
}

void Teller::waitAgain() {
    decide({});
}

Teller::Status Teller::step(const std::stop_token& stop) {
    const std::optional<Move> move = decide(stop);
    if (!move)
        return status();
    try {
        if (!stop.stop_requested())
            play(*move, rollFor(m_position, m_run.seed, *move), m_seat.agent.kind);
        return Status::Moved;
    } catch (const RunError& error) {
        fail(error);
        return Status::Ended;
    }
}

Teller::Status Teller::finish(const std::stop_token& stop) {
    Status status = Status::Moved;
    while (status == Status::Moved && !stop.stop_requested())
        status = step(stop);
    return status;
}

Teller::Status Teller::finishSetup(const std::stop_token& stop) {
    Status status = Status::Moved;
    while (status == Status::Moved && m_position.inSetup() && !stop.stop_requested())
        status = step(stop);
    return status;
}

void Teller::play(const Move& move, OutcomeId forced) {
    try {
        play(move, rollFor(m_position, m_run.seed, move, forced), AgentKind::Designer, static_cast<bool>(forced));
    } catch (const RunError& error) {
        fail(error);
    }
}

void Teller::play(const Move& move, const Roll& roll, AgentKind chosenBy, bool outcomeForced) {
    const RuleSet& rules = m_run.rules();
    Event event{move, roll, actorOf(rules, move), chosenBy, outcomeForced, m_position.inSetup()};
    event.before = m_position.progress();
    try {
        // These read the facts as they stand before the move.
        const std::vector<Fact> read = factsReadByProofs(rules, m_position.facts(), event.move);
        std::vector<PersonId> nearby = peopleNearby(rules, m_position.facts(), event.actor);
        if (!event.setup)
            event.text = textFor(event.move, event.roll, m_position.facts());

        std::optional<Effect> effect = m_position.apply(event.move, event.roll);
        if (!effect)
            return noteEnding();
        for (const Fact& fact : read)
            if (std::ranges::find(effect->demands, fact, &Demand::fact) == effect->demands.end())
                effect->demands.push_back({fact, 1});
        event.uses.reserve(effect->demands.size());
        for (const Demand& demand : effect->demands)
            m_ledger.trace(demand, event.uses);
        event.made = std::move(effect->made);
        event.payments = std::move(effect->payments);
        event.clamped = effect->clamped;
        noteChanges(event);
        if (!event.setup) {
            Random random(m_run.seed, Stream::Witnesses, event.before.events);
            const Outcome& outcome = rules.rules[event.move.rule].outcomes[event.roll.outcome];
            event.witnesses = m_witnesses.find(m_position.facts(), event.move, outcome, std::move(nearby), random);
        }
        record(std::move(event));
    } catch (const RunError& error) {
        fail(error);
    }
}

void Teller::edit(std::span<const Copies> toRemove, std::span<const Copies> toAdd) {
    std::vector<Copies> removed;
    std::vector<Copies> added;
    for (const Copies& copies : toRemove)
        removed.push_back(m_position.facts().holding(copies.fact).linear > 0 ? copies : asHeld(m_run.rules(), copies));
    for (const Copies& copies : toAdd)
        added.push_back(asHeld(m_run.rules(), copies));
    Event event{.chosenBy = AgentKind::Designer, .setup = m_position.inSetup(), .before = m_position.progress()};
    Facts distinct;
    for (const Copies& copies : removed)
        distinct.add(copies);
    for (const Copies& copies : distinct.list())
        m_ledger.traceRemoval(copies, event.uses);
    event.made = added;
    m_position.edit(removed, added);
    noteChanges(event);
    if (m_position.progress().events > event.before.events)
        record(std::move(event));
    noteEnding();
}

void Teller::closeInput() {
    m_position.closeInput();
    noteEnding();
}

/// The wordings of an outcome come round in turn from a random first one, so none repeats before it must.
std::string Teller::textFor(const Move& move, const Roll& roll, const Facts& facts) {
    const std::size_t timesTold = m_timesTold[{move.rule, roll.outcome}]++;
    const Narrator narrator(m_run.rules(), facts, &m_names);
    if (!m_hasWordings)
        return narrator.title(move);
    const Rule& rule = m_run.rules().rules[move.rule];
    const std::span<const Wording> wordings = wordingsFor(rule.outcomes[roll.outcome].presentation, "say");
    const std::uint64_t outcome = combineHashes(move.rule.index() << 16, roll.outcome.index());
    // An ending comes once, so it takes its turns from seed to seed: no two stories in a row end in the same words.
    const std::uint64_t first = rule.outcomes[roll.outcome].stops
                                    ? m_run.seed % (1U << 30)
                                    : Random(m_run.seed, Stream::Wordings, outcome).below(1U << 30);
    std::string text;
    if (!wordings.empty())
        text = narrator.render(wordings[(first + timesTold) % wordings.size()],
                               fillingsFor(allBindings(m_run.rules(), move, roll)), {&m_variety});
    return text.empty() && rule.timing == Timing::Turn ? narrator.title(move) : text;
}

void Teller::noteChanges(const Event& event) {
    const auto note = [&](const Fact& fact) {
        m_names.noteChange(fact);
        m_witnesses.noteChange(fact);
    };
    for (const Use& use : event.uses)
        if (use.consumed)
            note(use.copies.fact);
    for (const Copies& copies : event.made)
        note(copies.fact);
}

void Teller::record(Event event) {
    event.after = m_position.progress();
    event.breaches = m_position.breaches();
    m_ledger.record(event, EventId(eventCount()));
    m_run.events.add(std::make_shared<const Event>(std::move(event)));
    noteEnding();
}

void Teller::fail(const RunError& error) {
    m_position.fail(error);
    noteEnding();
}

/// Every change to the position ends here, so none leaves the story waiting for what it waited for before.
void Teller::noteEnding() {
    m_status = Status::Moved;
    m_run.ending = m_position.ending();
    m_run.fault = m_position.fault();
}

Run tell(SharedSimulation simulation, Seed seed, const std::stop_token& stop) {
    Teller teller(std::move(simulation), seed);
    teller.finish(stop);
    return teller.run();
}

} // namespace plotwright
