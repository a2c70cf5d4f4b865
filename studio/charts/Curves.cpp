#include "studio/charts/Curves.h"

#include "core/analysis/batch/Csv.h"
#include "core/story/history/Captions.h"
#include "core/story/history/Changes.h"

namespace plotwright::studio {
namespace {

template <typename Visit>
void forEachPayment(const Timeline& timeline, const Visit& visit) {
    for (const EventId id : timeline.run().events.ids())
        for (const Payment& payment : timeline.run()[id].payments)
            visit(stepNumber(timeline, id), payment);
}

QByteArray csvCell(const QString& text) {
    return QByteArray::fromStdString(analysis::csvText(text.toStdString()));
}

} // namespace

double Curve::valueAt(std::int64_t step) const {
    return std::prev(std::ranges::upper_bound(changes, std::max<std::int64_t>(step, 0), {}, &Change::step))->value;
}

void Curve::set(std::int64_t step, double value) {
    if (value == changes.back().value)
        return;
    if (step > changes.back().step)
        changes.push_back({step});
    changes.back().value = value;
    if (changes.size() > 1 && value == changes[changes.size() - 2].value)
        changes.pop_back();
}

QList<QPointF> Curve::line(std::int64_t firstStep, std::int64_t lastStep, qsizetype most) const {
    const auto after = [this](std::int64_t step) { return std::ranges::upper_bound(changes, step, {}, &Change::step); };
    const auto last = after(lastStep);
    // Each stretch of this many steps gives at most four points.
    const std::int64_t width = 2 * (last - after(firstStep)) < most ? 1 : 1 + 4 * (lastStep - firstStep) / most;
    QList<QPointF> points{{double(firstStep), valueAt(firstStep)}};
    for (auto begin = after(firstStep); begin != last;) {
        const auto end = after(std::min(lastStep, begin->step + width - 1));
        const auto [low, high] = std::ranges::minmax_element(begin, end, {}, &Change::value);
        if (points.back().x() < double(begin->step - width))
            points << QPointF(double(begin->step - 1), points.back().y());
        for (const auto change : {std::min(low, high), std::max(low, high), std::prev(end)})
            if (double(change->step) > points.back().x())
                points << QPointF(double(change->step), change->value);
        begin = end;
    }
    return points << QPointF(double(lastStep), valueAt(lastStep));
}

std::int64_t lastStepOf(const Timeline& timeline) {
    return static_cast<std::int64_t>(timeline.size() - timeline.setupLength());
}

EventId eventAtStep(const Timeline& timeline, std::int64_t step) {
    return EventId(timeline.setupLength() + step - 1);
}

bool hasRewards(const RuleSet& rules) {
    return std::ranges::any_of(rules.rules, [](const Rule& rule) {
        return std::ranges::any_of(rule.outcomes, [](const Outcome& outcome) { return !outcome.rewards.empty(); });
    });
}

Curves rewardsByPerson(const Timeline& timeline, NeedId need) {
    const RunCaptions words(timeline);
    Curves curves;
    for (const PersonId person : timeline.rules().cast.ids())
        curves.push_back({words.name(person), words.portrait(person), person});
    Curve unclaimed{QCoreApplication::translate("Curves", "Nobody in particular")};
    forEachPayment(timeline, [&](std::int64_t step, const Payment& payment) {
        if (!need || payment.need == need)
            (payment.receiver ? curves[payment.receiver.index()] : unclaimed).add(step, payment.amount);
    });
    if (unclaimed.changes.size() > 1 || curves.empty())
        curves.push_back(std::move(unclaimed));
    return curves;
}

Curves rewardsByNeed(const Timeline& timeline, PersonId person) {
    const RunCaptions words(timeline);
    Curves curves{{words.name(person), words.portrait(person), person}};
    for (const std::string& need : timeline.rules().needs)
        curves.push_back({QString::fromStdString(need)});
    forEachPayment(timeline, [&](std::int64_t step, const Payment& payment) {
        if (payment.receiver != person)
            return;
        curves.front().add(step, payment.amount);
        curves[1 + payment.need.index()].add(step, payment.amount);
    });
    return curves;
}

void forEachChangeOfFacts(const Timeline& timeline, PredicateId only,
                          const std::function<void(std::int64_t, const Fact&, std::int64_t)>& visit) {
    Facts facts;
    const auto count = [&](std::int64_t step, const Copies& copies, bool made) {
        if (only && copies.fact.predicate != only)
            return;
        const std::int64_t before = facts.count(copies.fact);
        const Holding after = made ? facts.add(copies) : facts.remove(copies);
        visit(step, copies.fact, after.total() - before);
    };
    for (const Copies& copies : timeline.run().start)
        count(0, copies, true);
    for (const EventId id : timeline.run().events.ids()) {
        for (const Use& use : timeline.run()[id].uses)
            if (use.consumed)
                count(stepNumber(timeline, id), use.copies, false);
        for (const Copies& copies : timeline.run()[id].made)
            count(stepNumber(timeline, id), copies, true);
    }
}

Curves factCounts(const Timeline& timeline, std::span<const Fact> facts) {
    const RunCaptions words(timeline);
    Curves curves;
    for (const Fact& fact : facts) {
        const Predicate& predicate = timeline.rules().predicates[fact.predicate];
        Curve curve{words.spelling(fact), QString::fromStdString(predicate.presentation.icon), {}, fact};
        const FactHistory history = historyOf(timeline.run(), fact);
        curve.add(0, double(history.atStart));
        for (const FactEvent& entry : history.events)
            curve.add(stepNumber(timeline, entry.event), double(entry.count) - curve.changes.back().value);
        curves.push_back(std::move(curve));
    }
    return curves;
}

Curves busiestPredicates(const Timeline& timeline, std::size_t most) {
    Curves curves;
    for (const Predicate& predicate : timeline.rules().predicates)
        curves.push_back({QString::fromStdString(predicate.name), QString::fromStdString(predicate.presentation.icon)});
    forEachChangeOfFacts(timeline, {}, [&](std::int64_t step, const Fact& fact, std::int64_t copies) {
        curves[fact.predicate.index()].add(step, double(copies));
    });

    std::erase_if(curves, [](const Curve& curve) { return curve.changes.size() == 1 && curve.valueAt(0) == 0; });
    // The order of declaration stays, so that a curve keeps its colour while the story grows.
    while (curves.size() > most)
        curves.erase(std::ranges::min_element(curves, {}, [](const Curve& curve) { return curve.changes.size(); }));
    return curves;
}

QByteArray curvesAsCsv(const Timeline& timeline, const Curves& curves) {
    const RunCaptions words(timeline);
    QByteArray csv = "step,event";
    for (const Curve& curve : curves)
        csv += ',' + csvCell(curve.name);
    for (std::int64_t step = 0; step <= lastStepOf(timeline); ++step) {
        csv += "\r\n" + QByteArray::number(qint64(step)) + ',' +
               csvCell(step > 0 ? words.event(eventAtStep(timeline, step)) : QString());
        for (const Curve& curve : curves)
            csv += ',' + QByteArray::number(curve.valueAt(step), 'g', 15);
    }
    return csv + "\r\n";
}

} // namespace plotwright::studio
