#include "studio/diagrams/GraphPainter.h"
#include "studio/diagrams/people/Seating.h"

#include <cmath>
#include <numbers>

namespace plotwright::studio {
namespace {

constexpr QSizeF roomForDots(700, 480);
constexpr qreal widestDotSeat = 26;
constexpr qreal namedSeat = 66;

qreal squareOf(QPointF offset) {
    return QPointF::dotProduct(offset, offset);
}

/// Points about 1 apart: a ring for a few, and for more the seeds of a sunflower, from the middle outwards.
std::vector<QPointF> seatsFor(std::size_t count) {
    constexpr std::size_t mostInRing = 7;
    constexpr qreal goldenAngle = 137.50776;
    if (count == 1)
        return {{0, 0}};
    std::vector<QPointF> seats;
    seats.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        const auto seat = qreal(index);
        seats.push_back(
            count <= mostInRing
                ? QLineF::fromPolar(0.5 / std::sin(std::numbers::pi / qreal(count)), 360 * seat / qreal(count)).p2()
                : QLineF::fromPolar(0.6 * std::sqrt(seat + 0.5), goldenAngle * seat).p2());
    }
    return seats;
}

/// It measures in seats until the end, and only then learns how large a seat can be.
class GroupSeating {
public:
    explicit GroupSeating(Graph& graph) : m_graph(graph), m_places(graph.nodes.size()), m_linked(graph.nodes.size()) {
        for (const NodeId id : graph.nodes.ids()) {
            const GraphNode& node = graph.nodes[id];
            if (node.kind == GraphNode::Kind::Group)
                m_discs.add({std::sqrt(squareOf(seatsFor(node.members.size()).back())) + 0.55});
            else if (node.parent)
                m_discs[node.parent].members.push_back(id);
            m_named = m_named || node.kind == GraphNode::Kind::Member;
            m_mostTies = std::max(m_mostTies, node.ties);
        }
        for (const GraphEdge& edge : graph.edges) {
            link(edge.from, edge.to, std::max(1, edge.bundled));
            link(edge.to, edge.from, std::max(1, edge.bundled));
        }
    }

    void place() {
        qreal radii = 0;
        for (const Disc& disc : m_discs)
            radii += disc.radius;
        // Room for a group's name, and for the lines between groups to be seen.
        const bool hasBundles = !m_graph.edges.empty() && m_graph.edges.front().bundled > 0;
        m_gap = m_named ? (hasBundles ? 0.8 : 0.42) : 0.7 * radii / qreal(std::max<std::size_t>(1, m_discs.size()));
        for (const NodeId group : m_discs.ids()) {
            m_places[group] = group.index() == 0 ? QPointF() : findRoom(group);
            seatMembers(group);
        }
        for (const Disc& disc : m_discs)
            shortenTies(disc.members);
        setBoxes(m_named ? namedSeat : seatThatFits());
    }

private:
    /// The groups are the first nodes.
    struct Disc {
        qreal radius = 0;
        std::vector<NodeId> members;
        std::map<NodeId, int> ties; ///< With other groups.
    };

    void link(NodeId from, NodeId to, int ties) {
        const auto groupOf = [this](NodeId id) { return m_graph.nodes[id].parent ? m_graph.nodes[id].parent : id; };
        m_linked[from].push_back(to);
        m_discs[groupOf(from)].ties[groupOf(to)] += ties;
    }

    bool isFree(NodeId group, QPointF centre) const {
        for (const NodeId other : IdRange<NodeId>{group.index()})
            if (const qreal least = m_discs[group].radius + m_discs[other].radius + 0.99 * m_gap;
                squareOf(centre - m_places[other]) < least * least)
                return false;
        return true;
    }

    /// Beside an earlier group: near the middle of the picture, and near those with which it has ties.
    QPointF findRoom(NodeId group) const {
        const int angles = m_discs.size() > 60 ? 12 : 36;
        const qreal aspect = roomForDots.width() / roomForDots.height();
        QPointF pull;
        qreal ties = 0;
        for (const auto& [other, count] : m_discs[group].ties) {
            if (other < group) {
                pull += m_places[other] * count;
                ties += count;
            }
        }
        const auto costAt = [&](QPointF centre) {
            return squareOf({centre.x() / aspect, centre.y()}) + (ties > 0 ? 0.3 * squareOf(centre - pull / ties) : 0);
        };
        std::optional<QPointF> best;
        for (int angle = 0; angle < angles; ++angle) {
            const QPointF direction = QLineF::fromPolar(1, 360.0 * angle / angles).p2();
            for (const NodeId other : IdRange<NodeId>{group.index()}) {
                const QPointF centre =
                    m_places[other] + direction * (m_discs[group].radius + m_discs[other].radius + m_gap);
                if ((!best || costAt(centre) < costAt(*best)) && isFree(group, centre))
                    best = centre;
            }
        }
        return *best; // There is always room to the right of the disc that reaches furthest that way.
    }

    /// Those with the most ties sit in the middle.
    void seatMembers(NodeId group) {
        std::vector<NodeId>& members = m_discs[group].members;
        std::ranges::stable_sort(members, std::greater(), [this](NodeId id) { return m_graph.nodes[id].ties; });
        const std::vector<QPointF> seats = seatsFor(members.size());
        for (std::size_t index = 0; index < members.size(); ++index)
            m_places[members[index]] = m_places[group] + seats[index];
    }

    qreal strainOn(NodeId person) const {
        qreal strain = 0;
        for (const NodeId other : m_linked[person])
            strain += std::sqrt(squareOf(m_places[other] - m_places[person]));
        return strain;
    }

    /// Two people change seats whenever that makes their lines shorter.
    void shortenTies(const std::vector<NodeId>& members) {
        constexpr int passes = 4;
        for (int pass = 0; pass < passes; ++pass) {
            for (const NodeId one : members) {
                for (const NodeId other : m_linked[one].empty() ? std::span<const NodeId>() : members) {
                    const qreal before = strainOn(one) + strainOn(other);
                    std::swap(m_places[one], m_places[other]);
                    if (strainOn(one) + strainOn(other) >= before)
                        std::swap(m_places[one], m_places[other]);
                }
            }
        }
    }

    QRectF discAt(NodeId id, qreal radius, qreal seat) const {
        return {(m_places[id] - QPointF(radius, radius)) * seat, QSizeF(2 * radius, 2 * radius) * seat};
    }

    qreal seatThatFits() const {
        QRectF all(0, 0, 1, 1);
        for (const NodeId group : m_discs.ids())
            all |= discAt(group, m_discs[group].radius, 1);
        return std::min({widestDotSeat, roomForDots.width() / all.width(), roomForDots.height() / all.height()});
    }

    void setBoxes(qreal seat) {
        const qreal title = m_named ? 1.25 * groupTitleHeight : std::min(groupTitleHeight, m_gap * seat);
        for (const NodeId id : m_graph.nodes.ids()) {
            GraphNode& node = m_graph.nodes[id];
            if (node.kind == GraphNode::Kind::Group)
                node.box = discAt(id, m_discs[id].radius, seat).adjusted(0, -title, 0, 0);
            else if (node.kind == GraphNode::Kind::Dot)
                node.box = discAt(id, 0.12 + 0.3 * node.ties / m_mostTies, seat);
            else
                node.box.moveCenter(m_places[id] * seat);
        }
    }

    Graph& m_graph;
    Table<NodeId, Disc> m_discs;
    Table<NodeId, QPointF> m_places;
    Table<NodeId, std::vector<NodeId>> m_linked;
    bool m_named = false;
    int m_mostTies = 1;
    qreal m_gap = 0;
};

} // namespace

void placeInGroups(Graph& graph) {
    GroupSeating(graph).place();
    finishSeating(graph);
}

} // namespace plotwright::studio
