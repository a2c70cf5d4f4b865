#pragma once

#include <QList>
#include <QPointF>
#include <QString>

#include "core/story/history/Timeline.h"

namespace plotwright::studio {

/// A number over the steps of a story. Step 0 is the end of set-up.
struct Curve {
    struct Change {
        std::int64_t step = 0;
        double value = 0;
    };
    QString name;
    QString icon;
    PersonId person;
    std::optional<Fact> fact;
    std::vector<Change> changes{{}}; ///< The first is at step 0.

    double valueAt(std::int64_t step) const;
    /// Steps must come in order. Those of the set-up count as 0.
    void add(std::int64_t step, double amount);
    /// A line to draw, of about `most` points at most. It keeps every peak and trough that could be seen.
    QList<QPointF> line(std::int64_t firstStep, std::int64_t lastStep, qsizetype most) const;
};

using Curves = std::vector<Curve>;

std::int64_t lastStepOf(const Timeline& timeline);
/// The event of a step above 0.
EventId eventAtStep(const Timeline& timeline, std::int64_t step);

bool hasRewards(const RuleSet& rules);
/// What each person has gained for one need, or with none for all.
Curves rewardsByPerson(const Timeline& timeline, NeedId need = {});
/// One person's total, then each need.
Curves rewardsByNeed(const Timeline& timeline, PersonId person);

Curves factCounts(const Timeline& timeline, std::span<const Fact> facts);
/// The copies of all facts of a predicate, for the predicates whose counts change most often.
Curves busiestPredicates(const Timeline& timeline, std::size_t most);

/// A row for each step, with its event and the value of each curve.
QByteArray curvesAsCsv(const Timeline& timeline, const Curves& curves);

} // namespace plotwright::studio
