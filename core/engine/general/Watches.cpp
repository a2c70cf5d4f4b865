#include "core/engine/general/Watches.h"

#include <algorithm>

namespace plotwright {

void Watches::watch(PersonId person, std::span<const Probe> probes) {
    while (const WatchId id = m_newestOf[person]) {
        unlink(id);
        m_newestOf[person] = std::exchange(m_watches[id].older, m_unused);
        m_unused = id;
    }
    for (const Probe& probe : probes) {
        std::vector<Probe::Places>& used = m_placesUsed[probe.predicate];
        if (std::ranges::find(used, probe.places) == used.end())
            used.push_back(probe.places);
        const WatchId id = takeUnused();
        m_watches[id] = {.key = probe.key, .person = person, .older = m_newestOf[person]};
        m_newestOf[person] = id;
        link(id);
    }
}

Watches::WatchId Watches::takeUnused() {
    if (m_unused)
        return std::exchange(m_unused, m_watches[m_unused].older);
    if (m_watches.size() == m_buckets.size()) {
        m_buckets.assign(4 * m_buckets.size(), {});
        for (const WatchId id : m_watches.ids())
            link(id);
    }
    return m_watches.add({});
}

void Watches::link(WatchId id) {
    WatchId& first = m_buckets[bucketOf(m_watches[id].key)];
    m_watches[id].previous = {};
    m_watches[id].next = first;
    if (first)
        m_watches[first].previous = id;
    first = id;
}

void Watches::unlink(WatchId id) {
    const Watch& watch = m_watches[id];
    (watch.previous ? m_watches[watch.previous].next : m_buckets[bucketOf(watch.key)]) = watch.next;
    if (watch.next)
        m_watches[watch.next].previous = watch.previous;
}

} // namespace plotwright
