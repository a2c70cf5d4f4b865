#pragma once

#include "core/engine/Position.h"

namespace plotwright {

using EventId = Id<struct EventTag>;

/// Copies of a fact that an event needed, all from one maker. The oldest copies are the ones consumed.
struct Use {
    Copies copies;
    EventId maker;         ///< None if they were there at the start.
    bool consumed = false; ///< A kept fact keeps its maker.

    bool operator==(const Use&) const = default;
};

struct Event {
    Move move; ///< It has no rule if the designer edited the facts.
    Roll roll;
    PersonId actor;
    AgentKind chosenBy = AgentKind::Random; ///< Designer for a move or edit made by hand.
    bool outcomeForced = false;
    bool setup = false;
    bool clamped = false;
    Progress before; ///< Its stage and round. With the facts before it, this makes the Position again.
    Progress after;

    std::vector<Use> uses; ///< Removing the consumed ones and adding `made` gives the facts after it.
    std::vector<Copies> made;
    std::vector<Payment> payments;
    std::vector<PersonId> witnesses; ///< Living people who saw it, but for those that it names.
    std::vector<InvariantId> breaches;
    /// Empty in set-up. A move with no wording is spelt out, but for the machinery (reactions, ends of rounds,
    /// transitions) of rules that have wordings elsewhere.
    std::string text;

    bool isEdit() const { return !move.rule; }
    bool operator==(const Event&) const = default;
};

/// One line of history. Copies share their events, so copying and branching are cheap, and safe across threads.
struct Run {
    SharedSimulation simulation;
    Seed seed = 0;
    std::vector<Copies> start; ///< With the cast's attributes.
    Table<EventId, std::shared_ptr<const Event>> events;
    Ending ending = Ending::None;
    std::optional<RunError> fault;

    const RuleSet& rules() const { return simulation->rules(); }
    const Event& operator[](EventId event) const { return *events[event]; }
    /// Null for an edit.
    const Outcome* outcomeOf(EventId event) const;
};

void applyChanges(const Event& event, Facts& facts);
void addPayments(const Event& event, Scores& scores);

/// The facts once the first `count` events have happened. It replays them from the start.
Facts factsAfter(const Run& run, std::size_t count);

/// The first event with a `@crime` outcome, or none.
EventId findCrime(const Run& run);

} // namespace plotwright
