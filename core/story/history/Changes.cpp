#include "core/story/history/Changes.h"

namespace plotwright {

std::map<Fact, std::int64_t> netChanges(const Event& event) {
    std::map<Fact, std::int64_t> changes;
    for (const Use& use : event.uses)
        if (use.consumed)
            changes[use.copies.fact] -= use.copies.count;
    for (const Copies& copies : event.made)
        changes[copies.fact] += copies.count;
    std::erase_if(changes, [](const auto& change) { return change.second == 0; });
    return changes;
}

FactHistory historyOf(const Run& run, const Fact& fact) {
    Facts held;
    for (const Copies& copies : run.start)
        if (copies.fact == fact)
            held.add(copies);
    FactHistory history{held.count(fact)};
    for (const EventId id : run.events.ids()) {
        FactEvent entry;
        for (const Use& use : run[id].uses) {
            if (use.copies.fact != fact)
                continue;
            entry.event = id;
            if (use.consumed) {
                entry.consumed += use.copies.count;
                held.remove(use.copies);
            }
        }
        for (const Copies& copies : run[id].made) {
            if (copies.fact != fact)
                continue;
            entry.event = id;
            entry.made += copies.count;
            held.add(copies);
        }
        if (entry.event) {
            entry.count = held.count(fact);
            history.events.push_back(entry);
        }
    }
    return history;
}

std::vector<Difference> differences(const Facts& left, const Facts& right) {
    std::map<Fact, std::pair<std::int64_t, std::int64_t>> counts;
    for (const Copies& copies : left.list())
        counts[copies.fact].first += copies.count;
    for (const Copies& copies : right.list())
        counts[copies.fact].second += copies.count;
    std::vector<Difference> found;
    for (const auto& [fact, count] : counts)
        if (count.first != count.second)
            found.push_back({fact, count.first, count.second});
    return found;
}

} // namespace plotwright
