#include "studio/diagrams/EventChoice.h"

#include "core/story/Causality.h"
#include "studio/diagrams/people/Crowd.h"

namespace plotwright::studio {
namespace {

bool isTold(const Run& run, EventId id) {
    const Event& event = run[id];
    return !event.setup && (event.isEdit() || !event.text.empty() || run.outcomeOf(id)->isCrime);
}

/// The told events, and the untold ones through which one of them leads to another.
Table<EventId, bool> findForeground(const Run& run) {
    const std::size_t count = run.events.size();
    Table<EventId, bool> followsTold(count);
    for (const EventId id : run.events.ids())
        followsTold[id] = isTold(run, id) || std::ranges::any_of(run[id].uses, [&](const Use& use) {
                              return use.maker && followsTold[use.maker];
                          });
    Table<EventId, bool> foreground(count);
    for (std::size_t index = count; index-- > 0;) {
        const EventId id(index);
        foreground[id] = isTold(run, id) || (foreground[id] && followsTold[id]);
        if (foreground[id])
            for (const Use& use : run[id].uses)
                if (use.maker)
                    foreground[use.maker] = true;
    }
    return foreground;
}

std::vector<EventId> eventsInScope(const Run& run, const GraphOptions& options) {
    if (options.event && options.scope == GraphOptions::Scope::Causes)
        return allCauses(run, options.event);
    if (options.event && options.scope == GraphOptions::Scope::Effects)
        return allEffects(run, options.event);
    std::vector<EventId> all;
    all.reserve(run.events.size());
    for (const EventId id : run.events.ids())
        all.push_back(id);
    return all;
}

} // namespace

std::vector<EventId> chooseEvents(const Run& run, const GraphOptions& options) {
    std::vector<EventId> events = eventsInScope(run, options);
    const Table<EventId, bool> foreground = findForeground(run);
    std::erase_if(events, [&](EventId id) {
        if (options.scope != GraphOptions::Scope::All && id == options.event)
            return false;
        return (!options.background && !foreground[id]) ||
               (options.person && !takesPart(run[id], run.rules().valueOf(options.person)));
    });
    return events;
}

std::vector<EventId> nearestEvents(const Run& run, std::vector<EventId> events, const GraphOptions& options,
                                   std::size_t most) {
    constexpr int unlinked = std::numeric_limits<int>::max() - 1;
    const EventId centre = options.event;
    Table<EventId, int> links(run.events.size(), unlinked);
    links[centre] = 0;
    for (std::size_t index = centre.index() + 1; index-- > 0;)
        if (const EventId id(index); links[id] < unlinked)
            for (const EventId cause : directCauses(run[id]))
                links[cause] = std::min(links[cause], links[id] + 1);
    for (std::size_t index = centre.index() + 1; index < links.size(); ++index)
        for (const Use& use : run[EventId(index)].uses)
            if (use.maker >= centre)
                links[EventId(index)] = std::min(links[EventId(index)], links[use.maker] + 1);

    std::erase_if(events, [&](EventId id) { return id == centre || links[id] == unlinked; });
    events.push_back(centre);
    const auto last = events.begin() + std::min(std::ssize(events), std::ptrdiff_t(most));
    std::ranges::partial_sort(events, last, {}, [&](EventId id) {
        return std::tuple(links[id], std::max(id, centre).index() - std::min(id, centre).index(), id);
    });
    events.erase(last, events.end());
    std::ranges::sort(events);
    return events;
}

} // namespace plotwright::studio
