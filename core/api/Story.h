#pragma once

#include "Reach.h"
#include "Rules.h"
#include "StoryDetails.h"

namespace plotwright {
struct Run;
}

namespace plotwright::api {

enum class Status {
    Running,
    Waiting,   ///< The game must apply one of the moves. Only attended rules wait.
    Stopped,   ///< A stop rule fired.
    Quiescent, ///< Nothing can happen any more.
    Bound,     ///< It has as many steps as its `#trace` allows.
};

/// Says whether a `@host` condition holds now for these arguments, which are spelt as in the rules.
using HostCondition = std::function<bool(const std::vector<std::string>& arguments)>;
using HostConditions = std::map<std::string, HostCondition>; ///< By the names of their predicates.

/// One story. The rules, the seed and the game's own calls fix it. Use it on one thread at a time.
/// A call throws Error if its arguments are faulty. Once a story has met a limit, so does each call that would go on.
class PLOTWRIGHT_EXPORT Story {
public:
    /// Draws the cast and plays the set-up.
    Story(const Rules& rules, std::uint64_t seed);
    /// The same with conditions bound from the start, so that the set-up has their answers too.
    Story(const Rules& rules, std::uint64_t seed, const HostConditions& conditions);
    /// The copy goes on by itself, so a game can look ahead, or keep a point to come back to.
    Story(const Story& other);
    Story& operator=(const Story& other);
    ~Story();

    /// JSON with the story so far. The rules are not in it.
    std::string save() const;
    /// Goes on as if the story had never been saved. Under patched rules it goes on from its facts: see misfits().
    /// Conditions must be bound again.
    static Story resume(const Rules& rules, const std::string& saved);
    /// A sentence for each thing in the save that the rules no longer had. None if the story was not resumed.
    std::vector<std::string> misfits() const;

    Status status() const;
    StageDetails stage() const;
    std::vector<Person> cast() const;
    std::vector<Fact> facts() const;
    /// Each way in which conditions such as `anger A B * ~dead B` hold now, with the values of their variables. `given`
    /// fixes some variables beforehand. A new pattern costs about as much as loading the rules; a known one is quick.
    std::vector<std::vector<Binding>> query(const std::string& pattern,
                                            const std::map<std::string, std::string>& given = {}) const;
    /// Whether this can still happen, by any moves and any luck. Bound conditions are taken to stay as they are.
    Prospect reach(const Destination& destination, const SearchBudget& budget = {}) const;

    /// Set-up included. An event's index never changes, even through a save, so it serves as its id.
    std::size_t eventCount() const;
    Event event(std::size_t index) const;
    EventDetails eventDetails(std::size_t index) const;
    /// Instances of the rules' patterns, the rarest first. A call reads only the events that are new since the last.
    std::vector<PatternInstance> sift(const Sieve& sieve = {}) const;
    /// Lets go of the events so far, so that a story of any length fits in memory, and in a small save. It goes on just
    /// as it would have. Those events can't be read again, and reach() and Game::fromStory need them all.
    void forget();

    /// The valid moves. While it waits, they are those of whoever it waits for.
    std::vector<Move> moves() const;
    std::vector<MoveDetails> moveDetails() const;
    /// Makes the move with this index among moves(). Chance picks the outcome.
    void apply(std::size_t move, const std::string& input = {});
    void applyById(const std::string& id, const std::string& input = {});
    /// Asks the bound conditions, and then lets the agents make one move, unless the story waits or has ended.
    Status step();

    /// Tells the story what has happened in the game. Facts are spelt one a line, each perhaps after a count.
    void change(const std::string& removed, const std::string& added);
    /// From now on the game answers this `@host` condition. The function may read the story, but not change it.
    /// With an empty one, the last answers stay as they are.
    void bind(const std::string& condition, const HostCondition& answer);

private:
    friend class Game;
    struct State;

    explicit Story(std::unique_ptr<State> state);
    /// Throws Error if the story has forgotten.
    const Run& wholeRun() const;

    std::unique_ptr<State> m_state;
};

} // namespace plotwright::api
