#include "studio/widgets/GraphScene.h"

#include "studio/diagrams/GraphPainter.h"
#include "studio/widgets/Labels.h"

#include <QGraphicsItem>
#include <QPainter>
#include <QStyleOptionGraphicsItem>

namespace plotwright::studio {
namespace {

constexpr qreal fadedOpacity = 0.35;

} // namespace

class GraphScene::Part : public QGraphicsItem {
public:
    enum Layer { Bundles, Groups, Edges, Labels, Nodes };
    using Draw = std::function<void(QPainter&, GraphPainter&)>;

    Part(Layer layer, const QRectF& box, const QString& detail, Draw draw) : m_box(box), m_draw(std::move(draw)) {
        setZValue(layer);
        setToolTip(plainToolTip(detail));
    }

    /// With room for halos, arrowheads and the name of a group.
    QRectF boundingRect() const override { return m_box.marginsAdded({16, 10, 16, 10}); }

    QPainterPath shape() const override {
        QPainterPath outline;
        outline.addRect(m_box);
        return outline;
    }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override {
        GraphPainter parts(*painter, theme().isDark(),
                           QStyleOptionGraphicsItem::levelOfDetailFromTransform(painter->worldTransform()));
        m_draw(*painter, parts);
    }

private:
    QRectF m_box;
    Draw m_draw;
};

void GraphScene::setGraph(std::shared_ptr<const Graph> graph) {
    clear();
    m_graph = std::move(graph);
    m_marks = {};
    for (const GraphEdge& edge : m_graph->edges)
        addEdge(edge);
    for (const NodeId id : m_graph->nodes.ids())
        addNode(id);
}

void GraphScene::setMarks(GraphMarks marks) {
    if (marks != m_marks)
        update();
    m_marks = std::move(marks);
}

NodeId GraphScene::nodeAt(QPointF point) const {
    NodeId found; // The last, as people come after the groups that hold them.
    for (const NodeId id : m_graph->nodes.ids())
        if (m_graph->nodes[id].box.contains(point))
            found = id;
    return found;
}

void GraphScene::addNode(NodeId id) {
    const GraphNode& node = m_graph->nodes[id];
    if (node.kind == GraphNode::Kind::Group)
        addItem(
            new Part(Part::Groups, node.box, {}, [&node](QPainter&, GraphPainter& parts) { parts.drawGroup(node); }));
    addItem(new Part(Part::Nodes, node.box, node.detail, [this, id, &node](QPainter& painter, GraphPainter& parts) {
        if (id == m_marks.current || m_marks.ringed.contains(id) || m_marks.matches.contains(id))
            parts.drawHalo(node, id == m_marks.current ? Colour::Accent : Colour::Warning);
        painter.setOpacity(opacityOf(id));
        parts.drawNode(node);
    }));
}

void GraphScene::addEdge(const GraphEdge& edge) {
    addItem(new Part(edge.bundled > 0 ? Part::Bundles : Part::Edges, edge.path.boundingRect(), {},
                     [this, &edge](QPainter& painter, GraphPainter& parts) {
                         painter.setOpacity(opacityOf(edge));
                         parts.drawEdge(*m_graph, edge, isStressed(edge));
                     }));
    if (edge.label.isEmpty())
        return;
    QRectF plate({}, sizeOfEdgeLabel(edge.label));
    plate.moveCenter(edge.labelCentre);
    addItem(new Part(Part::Labels, plate, edge.detail, [this, &edge](QPainter& painter, GraphPainter& parts) {
        painter.setOpacity(opacityOf(edge));
        parts.drawEdgeLabel(*m_graph, edge);
    }));
}

bool GraphScene::isStressed(const GraphEdge& edge) const {
    return m_marks.current && (edge.from == m_marks.current || edge.to == m_marks.current);
}

qreal GraphScene::opacityOf(NodeId id) const {
    const GraphNode& node = m_graph->nodes[id];
    const bool isToCome = m_marks.cursor && node.event && node.event.index() >= *m_marks.cursor;
    const bool isMissed = !m_marks.matches.empty() && !m_marks.matches.contains(id);
    return (isToCome || isMissed) && !m_marks.matches.contains(id) ? fadedOpacity : 1;
}

qreal GraphScene::opacityOf(const GraphEdge& edge) const {
    return std::min(opacityOf(edge.from), opacityOf(edge.to));
}

} // namespace plotwright::studio
