#include "studio/diagrams/people/Circles.h"

namespace plotwright::studio {
namespace {

/// One person at first, and later all who have been found to belong together.
using KnotId = Id<struct KnotTag>;

struct Knot {
    std::vector<Value> members;
    std::map<KnotId, std::int64_t> links; ///< Ties to other knots.
    std::int64_t ends = 0;                ///< Of all its ties, those within it too.
};

using Knots = Table<KnotId, Knot>;

Knots knotForEach(const Ties& ties) {
    Knots knots;
    std::map<Value, KnotId> ids;
    const auto knotOf = [&](const Value& person) {
        KnotId& id = ids[person];
        if (!id)
            id = knots.add({{person}});
        return id;
    };
    for (const Tie& tie : ties) {
        const KnotId from = knotOf(tie.from);
        const KnotId to = knotOf(tie.to);
        for (const auto& [one, other] : {std::pair(from, to), std::pair(to, from)}) {
            ++knots[one].links[other];
            ++knots[one].ends;
        }
    }
    return knots;
}

/// Moves each knot to the circle with which it has the most ties beyond what chance would give, until none moves.
/// A circle is named by one of the knots.
Table<KnotId, KnotId> settleKnots(const Knots& knots, std::int64_t allEnds) {
    constexpr int mostPasses = 12; // Later ones move only a few.
    Table<KnotId, KnotId> circleOf;
    Table<KnotId, std::int64_t> endsInCircle;
    for (const KnotId id : knots.ids()) {
        circleOf.add(id);
        endsInCircle.add(knots[id].ends);
    }
    bool moved = true;
    for (int pass = 0; moved && pass < mostPasses; ++pass) {
        moved = false;
        for (const KnotId id : knots.ids()) {
            const Knot& knot = knots[id];
            KnotId best = circleOf[id];
            endsInCircle[best] -= knot.ends;
            std::map<KnotId, std::int64_t> tiesWith{{best, 0}};
            for (const auto& [other, count] : knot.links)
                tiesWith[circleOf[other]] += count;
            const auto gainIn = [&](KnotId circle) {
                return tiesWith.at(circle) * allEnds - endsInCircle[circle] * knot.ends;
            };
            for (const auto& [circle, count] : tiesWith)
                if (gainIn(circle) > gainIn(best))
                    best = circle;
            endsInCircle[best] += knot.ends;
            if (std::exchange(circleOf[id], best) != best)
                moved = true;
        }
    }
    return circleOf;
}

Knots mergeKnots(const Knots& knots, const Table<KnotId, KnotId>& circleOf) {
    Knots merged;
    Table<KnotId, KnotId> mergedId(knots.size());
    for (const KnotId circle : circleOf)
        if (!mergedId[circle])
            mergedId[circle] = merged.add({});
    for (const KnotId id : knots.ids()) {
        Knot& whole = merged[mergedId[circleOf[id]]];
        whole.members.insert(whole.members.end(), knots[id].members.begin(), knots[id].members.end());
        whole.ends += knots[id].ends;
        for (const auto& [other, count] : knots[id].links)
            if (circleOf[other] != circleOf[id])
                whole.links[mergedId[circleOf[other]]] += count;
    }
    return merged;
}

} // namespace

std::vector<std::vector<Value>> findCircles(const Ties& ties) {
    Knots knots = knotForEach(ties);
    for (std::size_t before = 0; std::exchange(before, knots.size()) != knots.size();)
        knots = mergeKnots(knots, settleKnots(knots, 2 * std::ssize(ties)));
    std::vector<std::vector<Value>> circles;
    circles.reserve(knots.size());
    for (Knot& knot : knots) {
        std::ranges::sort(knot.members);
        circles.push_back(std::move(knot.members));
    }
    return circles;
}

} // namespace plotwright::studio
