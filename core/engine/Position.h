#pragma once

#include "core/engine/Limits.h"
#include "core/engine/Progress.h"
#include "core/engine/Random.h"
#include "core/engine/Simulation.h"
#include "core/engine/World.h"

namespace plotwright {

using NeedScores = std::array<double, RuleSet::mostNeeds>; ///< By NeedId.
using Scores = Table<PersonId, NeedScores>;

/// What happens next.
struct Turn {
    enum class Kind { Choice, Reaction, EndOfRound, Transition, Over };
    Kind kind = Kind::Over;
    PersonId person; ///< Whose turn it is, where turns go by rounds.
    RuleId rule;     ///< For a reaction and the end of a round.
};

/// A story between two steps. Copies are independent. One copy is for one thread at a time, even for reading.
class Position {
public:
    /// The start: the starting context, and the cast's attributes drawn from the seed.
    Position(SharedSimulation simulation, Seed seed);
    Position(SharedSimulation simulation, Facts facts, const Progress& progress, Scores scores = {});

    const Simulation& simulation() const { return *m_simulation; }
    const RuleSet& rules() const { return m_simulation->rules(); }
    const World& world() const { return m_world; }
    const Facts& facts() const { return m_world.facts(); }
    const Progress& progress() const { return m_progress; }
    const Scores& scores() const { return m_scores; }
    const Turn& turn() const { return m_turn; }
    Ending ending() const { return m_progress.ending; }
    bool inSetup() const { return rules().stages[m_progress.stage].setup; }
    /// Set if the ending is Fault.
    const std::optional<RunError>& fault() const { return m_fault; }
    /// Those that the last step broke. They are not checked during set-up.
    const std::vector<InvariantId>& breaches() const { return m_breaches; }

    // The next three may throw RunError.

    /// The moves that can be made now, in canonical order: the most urgent of one person, or of everyone who may act.
    std::vector<Move> moves(PersonId actor = {}) const;
    /// The same for agents, with no copying. It lasts until the next call or change.
    std::span<const Match> offers(PersonId actor = {}) const;
    /// The move with its unbound variables read from the line, if that makes a valid move.
    std::optional<Move> withInput(const Move& move, std::string_view line) const;

    /// The move must be one of moves(). A RunError ends the story; the effect is given only if the move was made.
    std::optional<Effect> apply(const Move& move, const Roll& roll);

    /// Changes the facts by hand. It counts as an event, and reopens a story that had run out of moves.
    void edit(std::span<const Copies> removed, std::span<const Copies> added);
    /// From now on, rules that read input can't fire.
    void closeInput();
    void fail(const RunError& error);

private:
    void advance(const Rule& rule, const Outcome& outcome);
    void reopen();
    void settle();
    Turn findTurn();
    Turn findTurnInRounds();
    std::size_t seatsInRound() const;
    Turn turnInSlot(std::size_t slot) const;
    void collectTransitions() const;
    void checkInvariants(const Effect* effect);
    bool staysKept(InvariantId id, const Effect& effect) const;
    void checkStepLimit();

    SharedSimulation m_simulation;
    std::optional<RunError> m_fault;
    World m_world;
    Progress m_progress;
    Scores m_scores;
    Turn m_turn;
    RuleId m_lastRule;
    std::vector<InvariantId> m_broken;
    std::vector<InvariantId> m_breaches;
    mutable std::vector<Match> m_offers;
};

} // namespace plotwright
