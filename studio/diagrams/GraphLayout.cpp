#include "studio/diagrams/GraphLayout.h"

#include "studio/diagrams/GraphPainter.h"
#include "studio/diagrams/Ladder.h"
#include "studio/diagrams/people/Seating.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

#include <cmath>

namespace plotwright::studio {
namespace {

constexpr int layoutSeconds = 20;
constexpr qreal graphMargin = 16;

QPointF pointOf(const QJsonValue& json) {
    return {json[0].toDouble(), json[1].toDouble()};
}

QByteArray layoutRequest(const Graph& graph) {
    constexpr qreal leastRankGap = 30;
    constexpr qreal roomAroundLabel = 20;
    const bool downwards = graph.arrangement == Graph::Arrangement::Downwards;
    QJsonArray boxes;
    for (const GraphNode& node : graph.nodes)
        boxes.append(QJsonArray{node.box.width(), node.box.height()});
    QJsonArray arrows;
    qreal rankGap = leastRankGap;
    for (const GraphEdge& edge : graph.edges) {
        arrows.append(QJsonArray{int(edge.from.index()), int(edge.to.index())});
        const QSizeF label = sizeOfEdgeLabel(edge.label);
        rankGap = std::max(rankGap, (downwards ? label.height() : label.width()) + roomAroundLabel);
    }
    return QJsonDocument({{"downwards", downwards}, {"rankGap", rankGap}, {"boxes", boxes}, {"arrows", arrows}})
        .toJson(QJsonDocument::Compact);
}

Message askGraphviz(const QString& program, const QByteArray& request, const std::stop_token& stop,
                    QJsonObject& reply) {
    constexpr int pollMilliseconds = 20;
    QProcess process;
    process.start(program, QStringList());
    if (!process.waitForStarted())
        return message("The layout program %1 could not be started: %2", program.toStdString(),
                       process.errorString().toStdString());
    process.write(request);
    process.closeWriteChannel();
    const QDeadlineTimer deadline{std::chrono::seconds(layoutSeconds)};
    while (!process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning) {
        if (stop.stop_requested() || deadline.hasExpired()) {
            process.kill();
            process.waitForFinished();
            return stop.stop_requested()
                       ? message("The layout was stopped.")
                       : message("The layout passed its limit of %1 seconds. Show less of the graph.", layoutSeconds);
        }
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        return message("Graphviz could not lay this graph out. %1",
                       process.readAllStandardError().trimmed().right(300).toStdString());
    reply = QJsonDocument::fromJson(process.readAllStandardOutput()).object();
    return {};
}

/// For an edge that Graphviz has not routed: an arch over whatever lies between its ends.
QPainterPath archBetween(const QRectF& from, const QRectF& to, bool downwards) {
    const QPointF start = downwards ? QPointF(from.right(), from.center().y()) : QPointF(from.center().x(), from.top());
    const QPointF end = downwards ? QPointF(to.right(), to.center().y()) : QPointF(to.center().x(), to.top());
    const qreal rise = 30 + 3 * std::sqrt(QLineF(start, end).length());
    const QPointF lift = downwards ? QPointF(rise, 0) : QPointF(0, -rise);
    QPainterPath path(start);
    path.cubicTo(start + lift, end + lift, end);
    return path;
}

Message placeInRanks(Graph& graph, const std::stop_token& stop, const QString& program) {
    QJsonObject reply;
    if (Message failure = askGraphviz(program, layoutRequest(graph), stop, reply); !failure.empty())
        return failure;
    const QJsonArray centres = reply["centres"].toArray();
    const QJsonArray routes = reply["routes"].toArray();
    if (centres.size() != std::ssize(graph.nodes) || routes.size() != std::ssize(graph.edges))
        return message("The layout program %1 gave an answer that does not fit the graph.", program.toStdString());
    for (const NodeId node : graph.nodes.ids())
        graph.nodes[node].box.moveCenter(pointOf(centres[qsizetype(node.index())]));
    for (qsizetype index = 0; index < routes.size(); ++index) {
        GraphEdge& edge = graph.edges[index];
        const QJsonArray route = routes[index].toArray();
        if (route.size() < 4) {
            edge.path = archBetween(graph.nodes[edge.from].box, graph.nodes[edge.to].box,
                                    graph.arrangement == Graph::Arrangement::Downwards);
        } else {
            edge.path = QPainterPath(pointOf(route[0]));
            for (qsizetype point = 1; point + 2 < route.size(); point += 3)
                edge.path.cubicTo(pointOf(route[point]), pointOf(route[point + 1]), pointOf(route[point + 2]));
        }
    }
    return {};
}

/// Each label slides along its edge, from the middle outwards, to the first place where it covers nothing.
void placeLabels(Graph& graph) {
    std::vector<QRectF> taken;
    for (const GraphNode& node : graph.nodes)
        taken.push_back(node.box);
    for (GraphEdge& edge : graph.edges) {
        if (edge.label.isEmpty())
            continue;
        QRectF plate({}, sizeOfEdgeLabel(edge.label));
        const qreal length = edge.path.length();
        for (const qreal share : {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.5}) {
            plate.moveCenter(edge.path.pointAtPercent(edge.path.percentAtLength(share * (length - 6))));
            if (std::ranges::none_of(taken, [&](const QRectF& other) { return other.intersects(plate); }))
                break;
        }
        edge.labelCentre = plate.center();
        taken.push_back(plate);
        graph.bounds |= plate;
    }
}

} // namespace

QString layoutProgram() {
    return QCoreApplication::applicationDirPath() + "/plotwright-layout";
}

Message layOut(Graph& graph, const std::stop_token& stop, const QString& program) {
    for (GraphNode& node : graph.nodes)
        node.box = {{}, sizeOfNode(node)};
    if (graph.arrangement == Graph::Arrangement::Ring)
        placeInRing(graph);
    else if (graph.arrangement == Graph::Arrangement::Groups)
        placeInGroups(graph);
    else if (graph.arrangement == Graph::Arrangement::Orbits)
        placeInOrbits(graph);
    else if (graph.arrangement == Graph::Arrangement::Ladder)
        placeInLadder(graph);
    else if (Message failure = graph.nodes.empty() ? Message() : placeInRanks(graph, stop, program); !failure.empty())
        return failure;

    graph.bounds = {};
    placeLabels(graph);
    for (const GraphNode& node : graph.nodes)
        graph.bounds |= node.box;
    for (const GraphEdge& edge : graph.edges)
        graph.bounds |= edge.path.boundingRect();
    graph.bounds += QMarginsF(graphMargin, graphMargin, graphMargin, graphMargin);
    return {};
}

} // namespace plotwright::studio
