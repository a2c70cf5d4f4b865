#include "studio/widgets/GraphView.h"

#include "studio/widgets/Theme.h"

#include <QApplication>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace plotwright::studio {
namespace {

constexpr qreal closestZoom = 4;
constexpr qreal leastReadableZoom = 0.8;
constexpr qreal largestFittingZoom = 1.2;
constexpr qreal zoomStep = 1.25;

} // namespace

GraphView::GraphView(QWidget* parent) : QGraphicsView(parent), m_scene(new GraphScene(this)) {
    setScene(m_scene);
    setDragMode(ScrollHandDrag);
    setViewportUpdateMode(FullViewportUpdate);
    setAccessibleName(tr("Graph"));
    connect(&theme(), &Theme::changed, viewport(), qOverload<>(&QWidget::update));
}

void GraphView::setGraph(std::shared_ptr<const Graph> graph, GraphMarks marks, bool afresh) {
    m_scene->setGraph(std::move(graph));
    setSceneRect(m_scene->graph().bounds);
    setMarks(std::move(marks));
    m_zoomedByUser = m_zoomedByUser && !afresh;
    if (!m_zoomedByUser)
        frame();
    if (afresh && isLadder())
        verticalScrollBar()->setValue(verticalScrollBar()->minimum());
}

void GraphView::setMarks(GraphMarks marks) {
    const NodeId before = m_scene->marks().current;
    const NodeId current = marks.current;
    m_scene->setMarks(std::move(marks));
    setAccessibleDescription(current ? graph().nodes[current].caption + ' ' + graph().nodes[current].text : QString());
    if (current != before)
        revealCurrent();
}

void GraphView::revealCurrent() {
    if (marks().current)
        ensureVisible(graph().nodes[marks().current].box, 20, 20);
}

qreal GraphView::fittingZoom() const {
    const QSizeF room = maximumViewportSize() - QSize(6, 6);
    const QSizeF needed = graph().bounds.size().expandedTo({1, 1});
    return std::clamp(std::min(room.width() / needed.width(), room.height() / needed.height()), 1e-4,
                      largestFittingZoom);
}

void GraphView::setZoom(qreal zoom) {
    setTransform(QTransform::fromScale(zoom, zoom));
}

void GraphView::frame() {
    if (isLadder()) {
        const qreal room = maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 4;
        return setZoom(std::clamp(room / graph().bounds.width(), leastReadableZoom * 0.8, largestFittingZoom));
    }
    const bool wholeIsReadable = graph().arrangement == Graph::Arrangement::Ring || graph().showsCrowd() ||
                                 fittingZoom() >= leastReadableZoom * 0.8;
    setZoom(wholeIsReadable ? fittingZoom() : leastReadableZoom);
    if (graph().nodes.empty())
        return;
    // Off centre, to leave more room for what led to it.
    const QSizeF aside = QSizeF(viewport()->size()) / zoom() / 6;
    const QPointF shift =
        graph().arrangement == Graph::Arrangement::Downwards ? QPointF(0, aside.height()) : QPointF(aside.width(), 0);
    centerOn(graph().nodes[marks().current ? marks().current : NodeId(0)].box.center() - shift);
}

void GraphView::zoomBy(qreal factor) {
    m_zoomedByUser = true;
    setZoom(std::clamp(zoom() * factor, std::min(fittingZoom(), leastReadableZoom), closestZoom));
}

void GraphView::fit() {
    m_zoomedByUser = true;
    setZoom(fittingZoom());
}

void GraphView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    // A scroll bar that comes or goes is no reason to move.
    if (std::exchange(m_framedSize, size()) != size() && !m_zoomedByUser)
        frame();
}

void GraphView::wheelEvent(QWheelEvent* event) {
    // A touchpad scrolls, and a wheel zooms unless the graph reads like a page.
    if ((event->deviceType() == QInputDevice::DeviceType::TouchPad || isLadder()) &&
        !(event->modifiers() & Qt::ControlModifier))
        return QGraphicsView::wheelEvent(event);
    const QPoint pointer = event->position().toPoint();
    const QPointF underPointer = mapToScene(pointer);
    zoomBy(std::pow(zoomStep, event->angleDelta().y() / qreal(QWheelEvent::DefaultDeltasPerStep)));
    centerOn(underPointer + (QRectF(viewport()->rect()).center() - pointer) / zoom());
}

void GraphView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->pos();
    QGraphicsView::mousePressEvent(event);
}

void GraphView::mouseReleaseEvent(QMouseEvent* event) {
    QGraphicsView::mouseReleaseEvent(event);
    const std::optional<QPoint> start = std::exchange(m_pressedAt, std::nullopt);
    const bool isClick = start && (event->pos() - *start).manhattanLength() < QApplication::startDragDistance();
    if (const NodeId node = nodeAt(event->pos()); node && isClick) {
        emit nodeChosen(node);
        emit nodeClicked(node);
    }
}

void GraphView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const NodeId node = nodeAt(event->pos()))
        emit nodeOpened(node);
}

/// The nearest node on that side. One that an edge leads to counts as nearer than it is.
NodeId GraphView::neighbourTowards(QPointF direction) const {
    const NodeId current = marks().current;
    if (!current)
        return graph().nodes.empty() ? NodeId() : NodeId(0);
    std::set<NodeId> linked;
    for (const GraphEdge& edge : graph().edges)
        if (edge.from == current || edge.to == current)
            linked.insert({edge.from, edge.to});
    NodeId best;
    qreal least = 0;
    for (const NodeId id : graph().nodes.ids()) {
        const QPointF offset = graph().nodes[id].box.center() - graph().nodes[current].box.center();
        const qreal ahead = QPointF::dotProduct(offset, direction);
        const qreal aside = std::abs(QPointF::dotProduct(offset, direction.transposed()));
        const qreal distance = ahead + (linked.contains(id) && ahead > aside / 2 ? 0.3 : 3) * aside;
        if (ahead > 1 && (!best || distance < least)) {
            best = id;
            least = distance;
        }
    }
    return best;
}

void GraphView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    const int key = event->key();
    if (directions.contains(key) && !(event->modifiers() & Qt::ShiftModifier)) {
        if (const NodeId node = neighbourTowards(directions.at(key)))
            emit nodeChosen(node);
    } else if ((key == Qt::Key_Return || key == Qt::Key_Enter) && marks().current) {
        emit nodeOpened(marks().current);
    } else if (key == Qt::Key_Space && marks().current) {
        emit nodeToggled(marks().current);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoomBy(key == Qt::Key_Minus ? 1 / zoomStep : zoomStep);
    } else if (key == Qt::Key_0) {
        fit();
    } else {
        QGraphicsView::keyPressEvent(event);
    }
}

} // namespace plotwright::studio
