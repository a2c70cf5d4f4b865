#pragma once

#include "core/story/history/Timeline.h"
#include "core/story/sifting/Sifter.h"

#include <stop_token>

namespace plotwright::studio {

/// What a story has been sifted for. The timeline keeps the patterns alive.
struct Sifted {
    SharedTimeline timeline;
    std::shared_ptr<const Facts> names; ///< The facts after the set-up.
    std::vector<Sifter::Tally> tallies;
    std::vector<Instance> instances;
};

/// Follows a story from timeline to timeline, and reads only what is new. For one thread at a time.
class Sifting {
public:
    /// Nothing if it was stopped. The next call then goes on from there.
    std::optional<Sifted> sift(const SharedTimeline& timeline, const Sifter::Choice& choice,
                               const std::stop_token& stop);

private:
    bool leadsTo(const Timeline& timeline) const;

    SharedTimeline m_timeline;
    std::shared_ptr<const Facts> m_names;
    std::optional<Sifter> m_sifter;
};

} // namespace plotwright::studio
