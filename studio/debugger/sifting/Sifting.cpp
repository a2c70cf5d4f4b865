#include "studio/debugger/sifting/Sifting.h"

namespace plotwright::studio {

/// Branches share their events up to the fork, so it is enough that the last one read is the very same.
bool Sifting::leadsTo(const Timeline& timeline) const {
    const std::size_t read = m_sifter ? m_sifter->nextEvent().index() : 0;
    return read > 0 && read <= timeline.size() && &timeline.rules() == &m_timeline->rules() &&
           timeline.setupLength() == m_timeline->setupLength() &&
           &timeline.run()[EventId(read - 1)] == &m_timeline->run()[EventId(read - 1)];
}

std::optional<Sifted> Sifting::sift(const SharedTimeline& timeline, const Sifter::Choice& choice,
                                    const std::stop_token& stop) {
    if (!leadsTo(*timeline)) {
        m_sifter.emplace(timeline->rules());
        m_names = std::make_shared<const Facts>(timeline->momentAt(timeline->setupLength()).facts);
    }
    m_timeline = timeline;
    while (m_sifter->nextEvent().index() < timeline->size()) {
        if (stop.stop_requested())
            return std::nullopt;
        m_sifter->take(m_sifter->nextEvent(), timeline->run()[m_sifter->nextEvent()]);
    }
    return Sifted{timeline, m_names, m_sifter->tallies(), m_sifter->list(choice)};
}

} // namespace plotwright::studio
