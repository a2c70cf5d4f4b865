#include "studio/diagrams/GraphExport.h"

#include "studio/diagrams/GraphPainter.h"
#include "studio/drawing/EmojiText.h"
#include "studio/drawing/Pictures.h"

#include <QPainter>
#include <QRegularExpression>

namespace plotwright::studio {
namespace {

/// Graphviz expands escapes such as \N and entities such as &lt;, even between quotes.
QString dotString(QString text) {
    constexpr qsizetype longestString = 2000; // Its reader refuses strings of more than 16 KiB.
    text = text.left(longestString).replace('\\', "\\\\").replace('"', "\\\"").replace('&', "&amp;");
    return '"' + text.replace('\n', "\\n") + '"';
}

QString dotLabelOf(const GraphNode& node) {
    static const QRegularExpression line(R"((?=[^\n]{37})([^\n]{1,36}) )");
    const QString text = QString(node.text).replace(line, "\\1\n");
    const QString start = node.icon.isEmpty() ? QString() : node.icon + ' ';

    if (!node.caption.isEmpty() && (node.kind == GraphNode::Kind::Group || node.kind == GraphNode::Kind::Swatch))
        return dotString(QString("%1 (%2)").arg(text, node.caption));
    return dotString(start + (node.caption.isEmpty() ? text : node.caption + '\n' + text));
}

QString dotLookOf(const GraphNode& node) {
    const auto name = [](Colour colour) { return colourOf(colour, false).name(); };
    if (node.kind == GraphNode::Kind::Fact || node.kind == GraphNode::Kind::Key || node.kind == GraphNode::Kind::Law)
        return QString(R"(fontsize=10, height=0.25, penwidth=0, fillcolor="%1")").arg(name(Colour::Raised));
    if (node.kind == GraphNode::Kind::Swatch)
        return QString(R"(fontsize=10, height=0.25, color="%1")")
            .arg(penOfRelation(node.hues.front().first, false, 1).color().name());
    const QString shape = node.isSomebody()                    ? "shape=ellipse, "
                          : node.kind == GraphNode::Kind::Fold ? "shape=box3d, style=filled, "
                          : node.lapsed                        ? R"(style="rounded,dashed", fontcolor=gray55, )"
                                                               : "";
    if (node.fatal)
        return shape + QString(R"(color="%1", fillcolor="%1", fontcolor=white)").arg(name(Colour::Negative));
    return shape + QString(R"(color="%1")")
                       .arg(node.person ? seriesColour(node.person.index(), false).name() : name(plainColourOf(node)));
}

QStringList dotLookOf(const GraphEdge& edge) {
    QStringList look;
    if (!edge.label.isEmpty() || edge.bundled > 0)
        look << "label=" + dotString(edge.bundled > 0 ? QString::number(edge.bundled) : edge.label);
    if (edge.kept)
        look << "style=dashed";
    if (edge.hue)
        look << "color=" + dotString(penOfRelation(*edge.hue, false, 1).color().name());
    if (edge.mutual || edge.bundled > 0)
        look << (edge.mutual ? "dir=both" : "dir=none");
    return look;
}

/// A group whose members are drawn is a cluster, and the others are nodes.
QStringList dotOfParts(const Graph& graph) {
    Table<NodeId, QStringList> members(graph.nodes.size());
    for (const NodeId id : graph.nodes.ids())
        if (const NodeId parent = graph.nodes[id].parent; parent && graph.nodes[parent].kind == GraphNode::Kind::Group)
            members[parent] << QString("n%1").arg(id.index());
    const auto nameOf = [&](NodeId id) { return QString(members[id].isEmpty() ? "n%1" : "cluster%1").arg(id.index()); };
    QStringList lines;
    for (const NodeId id : graph.nodes.ids()) {
        const GraphNode& node = graph.nodes[id];
        lines << (members[id].isEmpty()
                      ? QString("  %1 [label=%2, %3];").arg(nameOf(id), dotLabelOf(node), dotLookOf(node))
                      : QString("  subgraph %1 { label=%2; %3; }")
                            .arg(nameOf(id), dotLabelOf(node), members[id].join("; ")));
    }
    for (const GraphEdge& edge : graph.edges) {
        const QStringList look = dotLookOf(edge);
        lines << QString("  %1 -> %2").arg(nameOf(edge.from), nameOf(edge.to)) +
                     (look.isEmpty() ? ";" : " [" + look.join(", ") + "];");
    }
    return lines;
}

QByteArray graphAsPicture(const Graph& graph, PictureFormat format, bool dark) {
    constexpr qreal noteMargin = 12;
    QFont font;
    font.setPixelSize(12);
    const EmojiText note(graph.note, font, std::max(graph.bounds.width(), 300.0) - 2 * noteMargin, 3);
    const qreal noteHeight = graph.note.isEmpty() ? 0 : note.size().height() + noteMargin;
    const QSizeF size(std::max(graph.bounds.width(), note.size().width() + 2 * noteMargin),
                      graph.bounds.height() + noteHeight);
    return renderPicture(format, size, [&](QPainter& painter) {
        painter.fillRect(QRectF({}, size), colourOf(Colour::Surface, dark));
        painter.setPen(colourOf(Colour::MutedText, dark));
        note.draw(painter, {noteMargin, noteMargin});
        painter.translate(QPointF(0, noteHeight) - graph.bounds.topLeft());
        GraphPainter parts(painter, dark);
        const auto ties = std::ranges::find(graph.edges, 0, &GraphEdge::bundled);
        for (const GraphEdge& edge : std::span(graph.edges.begin(), ties))
            parts.drawEdge(graph, edge);
        for (const GraphNode& node : graph.nodes)
            if (node.kind == GraphNode::Kind::Group)
                parts.drawGroup(node);
        for (const GraphEdge& edge : std::span(ties, graph.edges.end()))
            parts.drawEdge(graph, edge);
        for (const GraphEdge& edge : graph.edges)
            parts.drawEdgeLabel(graph, edge);
        for (const GraphNode& node : graph.nodes)
            parts.drawNode(node);
    });
}

} // namespace

QByteArray graphAsDot(const Graph& graph) {
    QStringList lines{"digraph {"};
    if (graph.arrangement == Graph::Arrangement::Ring)
        lines << "  layout=circo;";
    else if (graph.arrangement == Graph::Arrangement::Groups)
        lines << "  layout=fdp;";
    else if (graph.arrangement == Graph::Arrangement::Orbits)
        lines << "  layout=twopi; root=n0; overlap=false;";
    else if (graph.arrangement == Graph::Arrangement::Rightwards)
        lines << "  rankdir=LR;";
    if (!graph.note.isEmpty())
        lines << "  label=" + dotString(graph.note) + ';';
    lines << R"(  node [shape=box, style="rounded,filled", fillcolor=white, fontname="sans-serif", fontsize=12];)"
          << R"(  edge [color=gray45, arrowsize=0.7, fontname="sans-serif", fontsize=10];)";
    lines << dotOfParts(graph);
    return (lines.join('\n') + "\n}\n").toUtf8();
}

bool takesDot(const Output& output) {
    const QString& path = output.path();
    return path.endsWith(".dot", Qt::CaseInsensitive) || path.endsWith(".gv", Qt::CaseInsensitive) ||
           (output.isStream() && !pictureFormatOf(path));
}

Message saveGraph(const Graph& graph, const Output& output, bool dark) {
    const QString& path = output.path();
    if (takesDot(output))
        return output.write(graphAsDot(graph));
    if (const std::optional<PictureFormat> format = pictureFormatOf(path))
        return output.write(graphAsPicture(graph, *format, dark));
    return message("%1 must end in .svg, .png, .pdf or .dot.", path.toStdString());
}

} // namespace plotwright::studio
