#pragma once

#include "core/story/Run.h"
#include "core/story/sifting/PatternMatcher.h"

#include <deque>
#include <limits>

namespace plotwright {

/// As much of an event as a short story needs.
struct Mention {
    EventId event;
    std::int64_t step = 0; ///< From 1 after the set-up.
    Move move;             ///< It has its bindings only if there is no text.
    OutcomeId outcome;
    std::string text;
};

using SharedMention = std::shared_ptr<const Mention>;

struct Scene {
    SharedMention mention;
    std::vector<SharedMention> causes;
};

/// Finds the instances of all of a rule set's patterns in a story that it is given an event at a time. It keeps what
/// it needs of those events, so the story may forget them. Copies go on by themselves. The rules must outlive it.
class Sifter {
public:
    static constexpr std::size_t mostCauses = 2; ///< Of one event.

    /// What it keeps. Past each of these it forgets the oldest.
    struct Room {
        std::size_t complete = 10'000;                   ///< Instances of each pattern. The counts stay right.
        std::size_t underWay = PatternMatcher::mostKept; ///< The same.
        std::size_t makers = 100'000; ///< Events that may yet be causes, since some of what they made is left.
    };

    struct Tally {
        const StoryPattern* pattern = nullptr;
        std::int64_t complete = 0;
        std::int64_t underWay = 0;
        std::int64_t forgottenComplete = 0; ///< They are counted, but can't be listed.
        std::int64_t forgottenUnderWay = 0;
    };

    struct Choice {
        const StoryPattern* pattern = nullptr; ///< Null for all.
        bool underWay = false;                 ///< In place of the complete ones.
        PersonId person;                       ///< Who must have a part, if anybody.
        std::size_t since = 0;                 ///< The least index of the latest event.
        std::size_t mostOfEach = std::numeric_limits<std::size_t>::max();

        bool admits(const RuleSet& rules, const Instance& instance) const;
        bool operator==(const Choice&) const = default;
    };

    explicit Sifter(const RuleSet& rules) : Sifter(rules, Room()) {}
    Sifter(const RuleSet& rules, const Room& room);

    /// Events must come in order. Gives the instances that this one completes.
    std::vector<Instance> take(EventId id, const Event& event);
    /// The one after the last that it took.
    EventId nextEvent() const { return m_nextEvent; }

    std::int64_t completions(const StoryPattern& pattern) const;
    /// The pattern that has been completed least often comes first.
    std::vector<Tally> tallies() const;
    /// In the same order. Within a pattern, those with the fewest steps left lead, and then those of the rarest events.
    std::vector<Instance> list(const Choice& choice) const;

private:
    struct Watch {
        PatternMatcher matcher;
        std::deque<Instance> complete;
        std::int64_t completions = 0;
    };
    struct Maker {
        SharedMention mention;
        std::int64_t copiesLeft = 0;
    };

    std::int64_t timesSeen(const Mention& mention) const { return m_timesSeen[mention.move.rule][mention.outcome]; }
    SharedMention mentionOf(EventId id, const Event& event) const;
    std::vector<SharedMention> causesOf(const Event& event) const;
    std::vector<Instance> match(const Event& event, const SharedMention& mention);
    void noteChanges(EventId id, const Event& event, SharedMention mention);
    std::vector<const Watch*> rarestFirst() const;
    std::vector<const Instance*> chosenOf(const Watch& watch, const Choice& choice) const;

    const RuleSet* m_rules;
    Room m_room;
    std::vector<Watch> m_watches;
    Table<RuleId, Table<OutcomeId, std::int64_t>> m_timesSeen;
    std::map<EventId, Maker> m_makers;
    EventId m_nextEvent{0};
    std::size_t m_setupLength = 0;
};

} // namespace plotwright
