#include "core/engine/Position.h"

#include "core/engine/InputLine.h"
#include "core/engine/ProgressAfter.h"
#include "core/engine/Query.h"
#include "core/engine/StagePlan.h"
#include "core/engine/StartingFacts.h"

#include <algorithm>

namespace plotwright {
namespace {

/// A start that is past a limit leaves a story with no facts, which then ends with that fault.
Facts startingFactsOrFault(const Simulation& simulation, Seed seed, std::optional<RunError>& fault) {
    try {
        return startingFacts(simulation, seed);
    } catch (const RunError& error) {
        fault = error;
        return {};
    }
}

} // namespace

Position::Position(SharedSimulation simulation, Seed seed)
    : m_simulation(std::move(simulation)),
      m_world(*m_simulation, rules().start->stage, startingFactsOrFault(*m_simulation, seed, m_fault)),
      m_progress{.stage = rules().start->stage, .ending = m_fault ? Ending::Fault : Ending::None},
      m_scores(rules().cast.size()) {
    if (!m_simulation->options().attended)
        m_world.closeInput();
    settle();
}

Position::Position(SharedSimulation simulation, Facts facts, const Progress& progress, Scores scores)
    : m_simulation(std::move(simulation)),
      m_world(*m_simulation, progress.stage, std::move(facts)),
      m_progress(progress),
      m_scores(std::move(scores)) {
    m_scores.resize(rules().cast.size());
    if (m_progress.inputClosed || !m_simulation->options().attended)
        m_world.closeInput();
    if (m_progress.events > 0)
        checkInvariants(nullptr);
    m_breaches.clear();
    reopen();
}

std::vector<Move> Position::moves(PersonId actor) const {
    std::vector<Move> result;
    for (const Match& offer : offers(actor))
        result.push_back(*offer.move);
    return result;
}

std::span<const Match> Position::offers(PersonId actor) const {
    m_offers.clear();
    const bool seated = m_world.plan().seated;
    if (m_turn.kind == Turn::Kind::Choice && seated) {
        if (!actor && !m_turn.person)
            m_world.collectEveryonesMoves(m_offers);
        else if (!actor || !m_turn.person || actor == m_turn.person)
            m_world.collectMostUrgent(actor ? actor : m_turn.person, m_offers);
        return m_offers;
    }
    if (m_turn.kind == Turn::Kind::Choice)
        m_world.collectMostUrgent({}, m_offers);
    else if (m_turn.kind == Turn::Kind::Transition)
        collectTransitions();
    else if (m_turn.kind != Turn::Kind::Over)
        m_world.collect(m_turn.rule, m_turn.person, m_offers);
    if (actor)
        std::erase_if(m_offers, [&](const Match& offer) { return actorOf(rules(), *offer.move) != actor; });
    return m_offers;
}

void Position::collectTransitions() const {
    // The stage's going quiet supplies one `qui`.
    for (const RuleId rule : m_world.plan().transitions)
        if (rules().rules[rule].quiNeeded <= m_progress.strayQui + 1)
            m_world.collect(rule, {}, m_offers);
}

std::optional<Move> Position::withInput(const Move& move, std::string_view line) const {
    return completeWithInput(rules(), facts(), move, line);
}

std::optional<Effect> Position::apply(const Move& move, const Roll& roll) {
    // The move may live in the matcher, so nothing reads it once the facts have changed.
    m_lastRule = move.rule;
    const Rule& rule = rules().rules[move.rule];
    std::optional<Effect> effect;
    try {
        effect = effectOf(rules(), move, roll);
        m_world.apply(*effect);
    } catch (const RunError& error) {
        fail(RunError(error.message, m_lastRule));
        return std::nullopt;
    }
    for (const Payment& payment : effect->payments)
        if (payment.receiver)
            m_scores[payment.receiver][payment.need.index()] += payment.amount;

    const bool wasUnchecked = inSetup() || m_progress.events == 0;
    advance(rule, rule.outcomes[roll.outcome]);
    checkInvariants(wasUnchecked ? nullptr : &*effect);
    settle();
    return effect;
}

void Position::advance(const Rule& rule, const Outcome& outcome) {
    m_progress = progressAfter(rules(), m_progress, rule, outcome);
    m_world.enter(m_progress.stage);
}

void Position::edit(std::span<const Copies> removed, std::span<const Copies> added) {
    try {
        for (const Copies& copies : removed)
            m_world.remove(copies);
        for (const Copies& copies : added)
            m_world.add(copies);
    } catch (const RunError& error) {
        fail(error);
        return;
    }
    ++m_progress.events;
    checkInvariants(nullptr);
    reopen();
}

void Position::closeInput() {
    m_progress.inputClosed = true;
    m_world.closeInput();
    settle();
}

void Position::fail(const RunError& error) {
    m_fault = error;
    m_progress.ending = Ending::Fault;
    m_turn = {};
}

/// Only a stop rule is final. Every other ending follows from the position, and is found again if it still holds.
void Position::reopen() {
    if (m_progress.ending != Ending::Stop) {
        m_progress.ending = Ending::None;
        m_fault.reset();
    }
    settle();
}

/// Works out what happens next. Doing it twice changes nothing.
void Position::settle() {
    m_turn = {};
    if (m_progress.ending != Ending::None)
        return;
    try {
        m_turn = findTurn();
        if (m_turn.kind == Turn::Kind::Over)
            m_progress.ending = Ending::Quiescent;
        else
            checkStepLimit();
    } catch (const RunError& error) {
        fail(error);
    }
}

Turn Position::findTurn() {
    if (!m_progress.stageOver) {
        if (const RuleId reaction = m_world.firstReaction())
            return {Turn::Kind::Reaction, {}, reaction};
        if (rules().stages[m_progress.stage].turns == Turns::Rounds) {
            if (const Turn turn = findTurnInRounds(); turn.kind != Turn::Kind::Over)
                return turn;
        } else if (m_world.hasTurnMove({})) {
            return {Turn::Kind::Choice};
        }
    }
    m_offers.clear();
    collectTransitions();
    return {m_offers.empty() ? Turn::Kind::Over : Turn::Kind::Transition};
}

/// Looks through the rest of this round and all of the next. Nothing changes in a round that everybody passes.
Turn Position::findTurnInRounds() {
    const std::size_t slots = seatsInRound() + m_world.plan().roundEnds.size();
    for (std::size_t ahead = m_progress.slot; ahead < 2 * slots; ++ahead) {
        const auto slot = static_cast<std::int32_t>(ahead % slots);
        if (const Turn turn = turnInSlot(slot); turn.kind != Turn::Kind::Over) {
            m_progress.round += ahead >= slots ? 1 : 0;
            m_progress.slot = slot;
            return turn;
        }
    }
    return {};
}

std::size_t Position::seatsInRound() const {
    return std::max<std::size_t>(rules().cast.size(), 1);
}

Turn Position::turnInSlot(std::size_t slot) const {
    if (slot < seatsInRound()) {
        const PersonId person = m_world.plan().seated ? PersonId(slot) : PersonId();
        return m_world.hasTurnMove(person) ? Turn{Turn::Kind::Choice, person} : Turn();
    }
    const auto [rule, person] = m_world.plan().roundEnds[slot - seatsInRound()];
    return m_world.canFire(rule, person) ? Turn{Turn::Kind::EndOfRound, person, rule} : Turn();
}

void Position::checkStepLimit() {
    const std::optional<std::int64_t> bound = m_simulation->stepBound();
    if (m_progress.events >= limits::events)
        throw RunError(message("The story was still going at the limit of %1 events.", limits::events), m_lastRule);
    if (inSetup()) {
        if (m_progress.events - m_progress.steps >= limits::steps)
            throw RunError(message("Set-up was still going at the limit of %1 steps.", limits::steps), m_lastRule);
    } else if (bound && m_progress.steps >= *bound) {
        m_progress.ending = Ending::Bound;
        m_turn = {};
    } else if (!bound && m_progress.steps >= limits::steps) {
        throw RunError(message("The story was still going at the limit of %1 steps. To go further, give #trace a "
                               "bound, or use --steps.",
                               limits::steps),
                       m_lastRule);
    }
}

/// With an effect, only the invariants that read what it changed.
void Position::checkInvariants(const Effect* effect) {
    m_breaches.clear();
    if (inSetup() || rules().invariants.empty())
        return;
    Table<InvariantId, bool> touched(rules().invariants.size(), effect == nullptr);
    const auto touch = [&](const Fact& fact) {
        for (const InvariantId invariant : m_simulation->invariantsReading(fact.predicate))
            touched[invariant] = true;
    };
    if (effect)
        forEachChanged(*effect, touch);
    try {
        for (const InvariantId invariant : touched.ids()) {
            if (!touched[invariant])
                continue;
            const bool wasKept = std::erase(m_broken, invariant) == 0;
            if (effect && wasKept ? staysKept(invariant, *effect)
                                  : isKept(rules(), facts(), rules().invariants[invariant]))
                continue;
            m_broken.push_back(invariant);
            if (wasKept)
                m_breaches.push_back(invariant);
        }
    } catch (const RunError& error) {
        fail(error);
    }
}

/// Looks only where the changes reach.
bool Position::staysKept(InvariantId id, const Effect& effect) const {
    const Invariant& invariant = rules().invariants[id];
    Bindings known(invariant.variables.size());
    Trail trail;
    bool isKeptSoFar = true;
    bool isAllChecked = false;
    forEachChanged(effect, [&](const Fact& fact) {
        m_simulation->triggersOf(id).forEachNarrowing(fact, known, trail, [&] {
            isKeptSoFar = isKeptSoFar && (isAllChecked || isKept(rules(), facts(), invariant, known));
            isAllChecked = isAllChecked || trail.mark() == 0;
        });
    });
    return isKeptSoFar;
}

} // namespace plotwright
