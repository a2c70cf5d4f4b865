#pragma once

#include "core/story/Pattern.h"

#include <map>
#include <set>
#include <tuple>

namespace plotwright {

/// What a Sifter keeps of an event. The matcher only passes it on.
struct Scene;
using SharedScene = std::shared_ptr<const Scene>;

/// Some people, and the events in which they have followed a pattern, to its end or a part of the way.
struct Instance {
    const StoryPattern* pattern = nullptr;
    Casting casting;
    std::vector<SharedScene> scenes; ///< One for each step that has happened.

    std::size_t stepsLeft() const { return pattern->steps.size() - scenes.size(); }
};

/// Finds the instances of one pattern in a story that it is given an event at a time. An event costs as much as the
/// unfinished instances that its people are in. Once some people have completed the pattern, they start it afresh.
/// It keeps references to both of its arguments.
class PatternMatcher {
public:
    /// How many unfinished instances it keeps, with their bans. Past that, it forgets those that have waited longest.
    static constexpr std::size_t mostKept = 100'000;

    PatternMatcher(const RuleSet& rules, const StoryPattern& pattern, std::size_t room = mostKept);

    const StoryPattern& pattern() const { return *m_pattern; }
    /// If not, such an event need not be given.
    bool heeds(RuleId rule, OutcomeId outcome) const;

    /// Gives the instances that the event completes. Where several earlier events could serve, they have the latest.
    std::vector<Instance> take(const Happening& happening, const SharedScene& scene = {});
    /// The same, for a caller who only asks whether there are any.
    bool isCompletedBy(const Move& move, OutcomeId outcome);

    /// For each casting that has begun and can still finish, the instance that has come furthest.
    std::vector<const Instance*> underWay() const;
    std::int64_t forgotten() const { return m_forgotten; }

private:
    /// A casting with which an instance may not end. It is kept while the instance's own casting leaves that open.
    struct Ban {
        std::size_t firstPart = 0; ///< The first that it casts, by which it is looked up.
        Value firstPerson;
        Casting casting;
        bool isExact = false; ///< Just these people have completed the pattern. Otherwise a `without` has happened.

        auto operator<=>(const Ban&) const = default;
    };
    struct Attempt {
        Instance instance;
        std::set<Ban> bans;
    };
    using Serial = std::uint64_t;
    /// The step that an attempt awaits, and one of its people, or nobody if it has none.
    using Entry = std::tuple<std::size_t, PersonId, Serial>;

    static Ban banOn(Casting casting, bool isExact);
    static bool isDoomed(const Instance& instance, const Ban& ban);
    std::optional<Attempt> advance(const Attempt& attempt, Casting casting, const SharedScene& scene) const;

    std::vector<Serial> awaiting(std::size_t step, std::optional<PersonId> person) const;
    std::vector<Serial> touchedBy(std::size_t step, const EventPattern& event, const Happening& happening) const;
    std::vector<PersonId> peopleOf(const Casting& casting) const;

    void forbid(std::size_t step, const Happening& happening);
    void startAfresh(const Casting& casting);
    void impose(Serial serial, Ban ban);
    void admit(Attempt attempt);
    void drop(Serial serial);

    const RuleSet* m_rules;
    const StoryPattern* m_pattern;
    std::size_t m_room;
    std::map<Serial, Attempt> m_attempts; ///< The oldest first. Serial 0 has no step yet, and all others grow from it.
    std::set<Entry> m_index;
    Serial m_nextSerial = 0;
    std::size_t m_kept = 0;
    std::int64_t m_forgotten = 0;
};

} // namespace plotwright
