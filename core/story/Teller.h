#pragma once

#include "core/agents/Director.h"
#include "core/story/Ledger.h"
#include "core/story/NameBook.h"
#include "core/story/Run.h"
#include "core/story/Witnesses.h"
#include "core/story/wording/Variety.h"

namespace plotwright {

/// All that a story needs of its past in order to go on.
struct Present {
    using TimesTold = std::map<std::pair<RuleId, OutcomeId>, std::size_t>;

    std::vector<Use> holdings; ///< The facts, with the events that made them.
    Scores scores;
    Progress progress;
    TimesTold timesTold;
    Variety::Uses variety;
};

/// Runs a story and records it. A RunError never leaves it: the run ends with the fault.
class Teller {
public:
    enum class Status {
        Moved,
        NeedsChoice, ///< The designer must pick one of the moves of seat(), and play() it.
        NeedsInput,  ///< pendingMove() waits for a line: see Position::withInput, then play() or closeInput().
        Ended,
    };

    Teller(SharedSimulation simulation, Seed seed);
    /// Goes on from the first `count` events of a run. Left alone, it repeats what the agents did there.
    Teller(const Run& run, std::size_t count);
    /// Goes on from a present, and remembers only the events of `latest`, which led up to it.
    Teller(Run latest, Present present);

    /// Once it has forgotten, this has only the events since, and no start.
    const Run& run() const { return m_run; }
    const Position& position() const { return m_position; }
    const Seat& seat() const { return m_seat; }
    const Move& pendingMove() const { return m_pending; }

    /// Lets go of the events so far, so that a story of any length fits in memory. Later ones keep their ids.
    void forget();
    std::size_t forgottenCount() const { return m_forgotten; }
    std::size_t eventCount() const { return m_forgotten + m_run.events.size(); }
    /// It must not be a forgotten one.
    const Event& event(EventId id) const { return m_run[EventId(id.index() - m_forgotten)]; }
    Present present() const;

    /// Whether it has ended, or the last step() found that it must wait. Any change puts an end to the waiting.
    Status status() const { return m_position.ending() == Ending::None ? m_status : Status::Ended; }
    bool isWaiting() const { return status() == Status::NeedsChoice || status() == Status::NeedsInput; }
    /// For a story that waited when it was saved: it waits if step() would, and makes no move otherwise.
    void waitAgain();

    /// Lets the agents take one step. If it is asked to stop first, it takes none.
    Status step(const std::stop_token& stop = {});
    /// Steps until it ends, needs the designer, or is asked to stop.
    Status finish(const std::stop_token& stop = {});
    Status finishSetup(const std::stop_token& stop = {});

    /// Makes one of position().moves() by hand. The outcome is drawn as usual, unless it is forced.
    void play(const Move& move, OutcomeId forced = {});
    /// Makes a valid move with a known roll, as when replaying.
    void play(const Move& move, const Roll& roll, AgentKind chosenBy, bool outcomeForced = false);
    /// Only what is there gets removed.
    void edit(std::span<const Copies> toRemove, std::span<const Copies> toAdd);
    void closeInput();

private:
    /// The agents' next move. Nothing if the story waits or has ended.
    std::optional<Move> decide(const std::stop_token& stop);
    std::string textFor(const Move& move, const Roll& roll, const Facts& facts);
    void recallWordings(const Run& run, std::size_t count);
    void noteChanges(const Event& event);
    void record(Event event);
    void fail(const RunError& error);
    void noteEnding();

    Run m_run;
    std::size_t m_forgotten = 0;
    Position m_position;
    Ledger m_ledger;
    Status m_status = Status::Moved;
    Seat m_seat;
    Move m_pending;
    Present::TimesTold m_timesTold;
    Variety m_variety{m_run.seed};
    NameBook m_names{m_run.rules()};
    Witnesses m_witnesses{m_run.rules()};
    bool m_hasWordings = false;
};

/// A whole story by the agents.
Run tell(SharedSimulation simulation, Seed seed, const std::stop_token& stop = {});

} // namespace plotwright
