#pragma once

#include "core/story/Run.h"

namespace plotwright {

/// The facts and scores once some of a run's events have happened.
struct Moment {
    std::size_t events = 0;
    Facts facts;
    Scores scores;
};

/// A run in which any moment is quick to reach. It is immutable, so threads may share it.
class Timeline {
public:
    /// Borrows the checkpoints of `relative`, a timeline with the same start, as far as their events are the same.
    explicit Timeline(Run run, const Timeline* relative = nullptr);

    const Run& run() const { return m_run; }
    const RuleSet& rules() const { return m_run.rules(); }
    std::size_t size() const { return m_run.events.size(); }
    /// How many set-up events it opens with.
    std::size_t setupLength() const { return m_setupLength; }

    Moment momentAt(std::size_t events) const;
    Position positionAt(const Moment& moment) const;
    Position positionAt(std::size_t events) const { return positionAt(momentAt(events)); }

private:
    void addCheckpoints();

    Run m_run;
    std::size_t m_setupLength = 0;
    std::vector<std::shared_ptr<const Moment>> m_checkpoints;
};

using SharedTimeline = std::shared_ptr<const Timeline>;

/// For how many events two runs of one simulation go the same way, whoever chose the moves.
std::size_t commonLength(const Run& left, const Run& right);

} // namespace plotwright
