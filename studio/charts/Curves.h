#pragma once

#include <QList>
#include <QPointF>
#include <QString>

#include "studio/diagrams/RunCaptions.h"

namespace plotwright::studio {

/// A number over the steps of a story. Step 0 is the end of set-up.
struct Curve {
    struct Change {
        std::int64_t step = 0;
        double value = 0;
    };
    /// For a curve that follows a place in the order of a crowd, whoever holds it.
    enum class Rank { None, Extreme, Quartile, Median };

    QString name;
    QString icon;
    PersonId person;
    std::optional<Fact> fact;
    std::vector<Change> changes{{}}; ///< The first is at step 0.
    Rank rank = Rank::None;

    double valueAt(std::int64_t step) const;
    /// Steps must come in order. Those of the set-up count as 0.
    void set(std::int64_t step, double value);
    void add(std::int64_t step, double amount) { set(step, changes.back().value + amount); }
    /// A line to draw, of about `most` points at most. It keeps every peak and trough that could be seen.
    QList<QPointF> line(std::int64_t firstStep, std::int64_t lastStep, qsizetype most) const;
};

using Curves = std::vector<Curve>;

/// What a chart says about its story. Making one reads the whole story, so keep that off the GUI thread.
struct PlottedStory {
    explicit PlottedStory(SharedTimeline told) : timeline(std::move(told)) {}

    SharedTimeline timeline;
    RunCaptions words{*timeline};
    EventId crime = findCrime(timeline->run());
};

using SharedPlottedStory = std::shared_ptr<const PlottedStory>;

std::int64_t lastStepOf(const Timeline& timeline);
/// The event of a step above 0.
EventId eventAtStep(const Timeline& timeline, std::int64_t step);

bool hasRewards(const RuleSet& rules);
/// What each person has gained for one need, or with none for all.
Curves rewardsByPerson(const Timeline& timeline, NeedId need = {});
/// One person's total, then each need.
Curves rewardsByNeed(const Timeline& timeline, PersonId person);

/// Calls `visit(step, fact, copies)` for the starting facts and each gain or loss after them, of one predicate or all.
void forEachChangeOfFacts(const Timeline& timeline, PredicateId only,
                          const std::function<void(std::int64_t, const Fact&, std::int64_t)>& visit);

Curves factCounts(const Timeline& timeline, std::span<const Fact> facts);
/// The copies of all facts of a predicate, for the predicates whose counts change most often.
Curves busiestPredicates(const Timeline& timeline, std::size_t most);

/// A row for each step, with its event and the value of each curve.
QByteArray curvesAsCsv(const Timeline& timeline, const Curves& curves);

} // namespace plotwright::studio
