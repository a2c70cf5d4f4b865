#include "studio/diagrams/people/Seating.h"

#include "studio/diagrams/GraphPainter.h"

#include <numbers>

namespace plotwright::studio {
namespace {

/// Bowed to one side, so that the arrow back has a path of its own.
QPainterPath chordBetween(const QRectF& from, const QRectF& to, qreal bow, qreal clearance) {
    QLineF aside = QLineF(QLineF(from.center(), to.center()).center(), to.center()).normalVector();
    aside.setLength(bow);
    const auto onRim = [&](const QRectF& disc) {
        QLineF radius(disc.center(), aside.p2());
        radius.setLength(disc.width() / 2 + clearance);
        return radius.p2();
    };
    QPainterPath path(onRim(from));
    path.quadTo(aside.p2(), onRim(to));
    return path;
}

/// An arrow from below ends at a member's name, which would hide its head.
QRectF targetIn(const GraphNode& node, QPointF origin) {
    const QPointF offset = origin - node.box.center();
    if (node.kind != GraphNode::Kind::Member || offset.y() < 0.6 * std::abs(offset.x()))
        return discOf(node);
    QRectF around(0, 0, node.box.height(), node.box.height());
    around.moveCenter(node.box.center());
    return around;
}

void placeColourKey(Graph& graph) {
    constexpr qreal gap = 20;
    QRectF taken;
    qreal width = 0;
    for (const GraphNode& node : graph.nodes) {
        if (node.kind == GraphNode::Kind::Swatch)
            width = std::max(width, node.box.width());
        else
            taken |= node.box;
    }
    // A large picture is shown smaller, and its key must stay readable.
    const qreal scale = std::max(1.0, taken.height() / 540);
    QPointF corner = taken.topRight() + QPointF(gap, 0);
    for (GraphNode& node : graph.nodes) {
        if (node.kind == GraphNode::Kind::Swatch) {
            node.box = {corner, QSizeF(width, node.box.height()) * scale};
            corner = node.box.bottomLeft();
        }
    }
}

} // namespace

void placeInRing(Graph& graph) {
    constexpr qreal leastRadius = 150;
    constexpr qreal seatWidth = 130;
    const auto seats = qreal(std::ranges::count(graph.nodes, GraphNode::Kind::Person, &GraphNode::kind));
    const qreal radius = std::max(leastRadius + 18 * std::min(seats, 10.0), seats * seatWidth / (2 * std::numbers::pi));
    for (const NodeId id : graph.nodes.ids()) {
        GraphNode& node = graph.nodes[id];
        const qreal angle = (seats == 2 ? 180 : 90) - 360 * qreal(id.index()) / seats;
        if (node.kind == GraphNode::Kind::Person)
            node.box.moveCenter(QLineF::fromPolar(radius, angle).p2());
        else
            node.box.moveTopLeft({radius + seatWidth / 2, -radius});
    }
    for (GraphEdge& edge : graph.edges)
        edge.path = chordBetween(discOf(graph.nodes[edge.from]), discOf(graph.nodes[edge.to]), 44, 4);
}

void placeInOrbits(Graph& graph) {
    constexpr qreal seatWidth = 64;
    constexpr qreal betweenOrbits = 105;
    constexpr qreal outerSeatShare = 0.62; // The second orbit is longer, so a seat in it takes less of the turn.
    constexpr qreal widening = 1.3;        // Panes are wider than they are high.
    const NodeId middle(0);
    Table<NodeId, std::vector<NodeId>> beyond(graph.nodes.size());
    for (const NodeId id : graph.nodes.ids())
        if (graph.nodes[id].parent)
            beyond[graph.nodes[id].parent].push_back(id);
    const auto seatsFor = [&](NodeId id) { return std::max(1.0, outerSeatShare * qreal(beyond[id].size())); };
    qreal seats = 0;
    for (const NodeId id : beyond[middle])
        seats += seatsFor(id);
    const qreal inner = std::max(165.0, seats * seatWidth / (2 * std::numbers::pi));
    const auto place = [&](NodeId id, qreal radius, qreal seat) {
        const QPointF point = QLineF::fromPolar(radius, 90 - 360 * seat / seats).p2();
        graph.nodes[id].box.moveCenter({point.x() * widening, point.y()});
    };

    graph.nodes[middle].box.moveCenter({0, 0});
    qreal start = 0;
    for (const NodeId id : beyond[middle]) {
        place(id, inner, start + seatsFor(id) / 2);
        for (std::size_t index = 0; index < beyond[id].size(); ++index)
            place(beyond[id][index], inner + betweenOrbits,
                  start + seatsFor(id) * (qreal(index) + 0.5) / qreal(beyond[id].size()));
        start += seatsFor(id);
    }
    finishSeating(graph);
}

void finishSeating(Graph& graph) {
    placeColourKey(graph);
    for (GraphEdge& edge : graph.edges) {
        const QRectF from = discOf(graph.nodes[edge.from]);
        const QRectF to = edge.mutual ? discOf(graph.nodes[edge.to]) : targetIn(graph.nodes[edge.to], from.center());
        const qreal bow = QLineF(from.center(), to.center()).length() * (edge.mutual ? 0.07 : 0.13);
        edge.path = chordBetween(from, to, bow, graph.nodes[edge.from].hasPortrait() ? 2 : 0);
    }
}

} // namespace plotwright::studio
