#pragma once

#include "core/engine/general/Probe.h"

namespace plotwright {

/// Knows whose answers rest on which look-ups, so that a change to a fact finds just the people that it concerns.
class Watches {
public:
    Watches(std::size_t castSize, std::size_t predicateCount) : m_newestOf(castSize), m_placesUsed(predicateCount) {}

    /// In place of what was watched for this person before.
    void watch(PersonId person, std::span<const Probe> probes);

    /// It may name a person more than once.
    template <typename Visit>
    void forEachWatcher(const Fact& fact, const Visit& visit) const {
        for (const Probe::Places places : m_placesUsed[fact.predicate]) {
            const std::uint64_t key = Probe::keyOf(fact.predicate, places, fact.arguments);
            for (WatchId id = m_buckets[bucketOf(key)]; id; id = m_watches[id].next)
                if (m_watches[id].key == key)
                    visit(m_watches[id].person);
        }
    }

private:
    using WatchId = Id<struct WatchTag>;

    struct Watch {
        std::uint64_t key = 0;
        PersonId person;
        WatchId previous;
        WatchId next;
        WatchId older; ///< Of the same person, or among the unused.
    };

    std::size_t bucketOf(std::uint64_t key) const { return key & (m_buckets.size() - 1); }
    WatchId takeUnused();
    void link(WatchId id);
    void unlink(WatchId id);

    Table<WatchId, Watch> m_watches;
    WatchId m_unused;
    std::vector<WatchId> m_buckets = std::vector<WatchId>(16);
    Table<PersonId, WatchId> m_newestOf;
    Table<PredicateId, std::vector<Probe::Places>> m_placesUsed;
};

} // namespace plotwright
