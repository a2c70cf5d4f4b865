#include "core/story/history/Timeline.h"

#include <algorithm>

namespace plotwright {
namespace {

/// A checkpoint is due once replaying up to it costs several times as much as copying it. That keeps the checkpoints
/// a small share of the run's memory, however large the state is.
bool deservesCheckpoint(std::size_t changes, const Facts& facts) {
    return changes >= 4096 + 8 * facts.distinct();
}

void passEvent(const Event& event, Moment& moment) {
    applyChanges(event, moment.facts);
    addPayments(event, moment.scores);
    ++moment.events;
}

Moment firstMoment(const Run& run) {
    Moment moment;
    for (const Copies& copies : run.start)
        moment.facts.add(copies);
    moment.scores.resize(run.rules().cast.size());
    return moment;
}

} // namespace

Timeline::Timeline(Run run, const Timeline* relative) : m_run(std::move(run)) {
    m_setupLength = std::ranges::find(m_run.events, false, &Event::setup) - m_run.events.begin();
    if (relative) {
        const auto shared = std::ranges::upper_bound(relative->m_checkpoints, commonLength(m_run, relative->m_run), {},
                                                     &Moment::events);
        m_checkpoints.assign(relative->m_checkpoints.begin(), shared);
    } else {
        m_checkpoints.push_back(std::make_shared<Moment>(firstMoment(m_run)));
    }
    addCheckpoints();
}

void Timeline::addCheckpoints() {
    Moment moment = *m_checkpoints.back();
    for (std::size_t changes = 0; moment.events < size();) {
        const Event& event = m_run[EventId(moment.events)];
        passEvent(event, moment);
        changes += 1 + event.uses.size() + event.made.size();
        if (deservesCheckpoint(changes, moment.facts)) {
            m_checkpoints.push_back(std::make_shared<Moment>(moment));
            changes = 0;
        }
    }
}

Moment Timeline::momentAt(std::size_t events) const {
    Moment moment = **std::prev(std::ranges::upper_bound(m_checkpoints, events, {}, &Moment::events));
    while (moment.events < events)
        passEvent(m_run[EventId(moment.events)], moment);
    return moment;
}

Position Timeline::positionAt(const Moment& moment) const {
    if (m_run.events.empty())
        return {m_run.simulation, m_run.seed};
    const Progress& progress =
        moment.events < size() ? m_run[EventId(moment.events)].before : m_run.events.back()->after;
    return {m_run.simulation, moment.facts, progress, moment.scores};
}

std::size_t commonLength(const Run& left, const Run& right) {
    const auto same = [](const auto& one, const auto& other) {
        return one == other || (one->move == other->move && one->roll == other->roll && one->uses == other->uses &&
                                one->made == other->made);
    };
    return std::ranges::mismatch(left.events, right.events, same).in1 - left.events.begin();
}

} // namespace plotwright
