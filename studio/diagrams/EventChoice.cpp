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

} // namespace plotwright::studio
