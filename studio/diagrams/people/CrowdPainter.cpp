// How a GraphPainter draws the parts that only the graph of a crowd has.

#include "studio/diagrams/GraphPainter.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/drawing/EmojiText.h"

#include <QPainter>

namespace plotwright::studio {
namespace {

constexpr qreal memberDiscSide = 30;

constexpr qreal memberLineHeight = 12;
constexpr qreal swatchHeight = 22;
constexpr qreal swatchLength = 22;
constexpr qreal swatchGap = 7;
constexpr qreal leastLegibleScale = 0.6;

/// Cut within a word if need be, where wrapping would drop the whole of it.
EmojiText clippedLine(const QString& text, const QFont& font, qreal widest) {
    return {QFontMetricsF(font).elidedText(text, Qt::ElideRight, widest), font, 2 * widest};
}

EmojiText memberText(const QString& text, int pixels = 10) {
    return clippedLine(text, graphFont(pixels), 68);
}

EmojiText swatchText(const QString& text) {
    return {text, graphFont(12), 130};
}

} // namespace

QSizeF sizeOfCrowdNode(const GraphNode& node) {
    if (node.kind == GraphNode::Kind::Swatch)
        return {swatchLength + 3 * swatchGap + swatchText(node.text).size().width() +
                    swatchText(node.caption).size().width(),
                swatchHeight};
    if (node.kind != GraphNode::Kind::Member)
        return {};
    const auto [first, second] = onTwoLines(node.text);
    return {std::max({memberDiscSide, memberText(first).size().width(), memberText(second).size().width()}),
            memberDiscSide + memberLineHeight * (second.isEmpty() ? 1 : 2)};
}

QRectF discOfCrowdNode(const GraphNode& node) {
    const QRectF& box = node.box;
    if (node.kind == GraphNode::Kind::Member)
        return {box.center().x() - memberDiscSide / 2, box.top(), memberDiscSide, memberDiscSide};
    return {box.left(), box.bottom() - box.width(), box.width(), box.width()};
}

QPen penOfRelation(std::size_t hue, bool dark, qreal width) {

    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {seriesColour(hue % relationHues, dark), width, styles[hue / relationHues % styles.size()], Qt::FlatCap};
}

void GraphPainter::drawGroup(const GraphNode& node) {
    const QRectF disc = discOf(node);
    m_painter.setPen(QPen(colour(Colour::Border), 1));
    m_painter.setBrush(colour(Colour::Window));
    m_painter.drawEllipse(disc);

    int total = 0;
    for (const auto& [hue, count] : node.hues)
        total += count;
    qreal angle = 90;
    for (const auto& [hue, count] : node.hues) {
        const qreal sweep = -360.0 * count / total;
        QPainterPath arc;
        arc.arcMoveTo(disc, angle);
        arc.arcTo(disc, angle, sweep);
        m_painter.strokePath(arc, penOfRelation(hue, m_dark, std::min(4.0, disc.width() / 16)));
        angle += sweep;
    }
}

/// It shrinks to the room above its disc, so the names of small groups appear only as one zooms in.
void GraphPainter::drawGroupTitle(const GraphNode& node) {
    const qreal room = discOf(node).top() - node.box.top();
    const qreal tallest = room / groupTitleHeight;
    if (tallest * m_zoom < leastLegibleScale)
        return;
    const qreal widest = (node.box.width() + room) / tallest;
    const EmojiText count(" (" + node.caption + ')', graphFont(12), widest);
    const bool isRoomy =
        QFontMetricsF(graphFont(12, true)).horizontalAdvance(node.text) + count.size().width() < widest;
    const EmojiText name = clippedLine(node.text, graphFont(isRoomy ? 12 : 10, isRoomy), std::max(widest, 200.0));
    const qreal scale = tallest * std::min(1.0, widest / name.size().width());
    if (scale * m_zoom < leastLegibleScale)
        return;
    const QPointF corner(-(name.size().width() + (isRoomy ? count.size().width() : 0)) / 2, -name.size().height() - 2);
    m_painter.save();
    m_painter.translate(node.box.center().x(), discOf(node).top());
    m_painter.scale(scale, scale);
    drawOnPlate(name, corner, Colour::Text);
    if (isRoomy)
        drawOnPlate(count, corner + QPointF(name.size().width(), 0), Colour::MutedText);
    m_painter.restore();
}

void GraphPainter::drawOnPlate(const EmojiText& text, QPointF corner, Colour hue) {
    QColor plate = colour(Colour::Surface);
    plate.setAlphaF(0.8F);
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(plate);
    m_painter.drawRoundedRect(QRectF(corner, text.size()).adjusted(-1, 1, 1, -1), 3, 3);
    m_painter.setPen(colour(hue));
    text.draw(m_painter, corner);
}

void GraphPainter::drawMember(const GraphNode& node) {
    drawPortrait(node, QPen(colour(Colour::MutedText), 1));
    const auto [first, second] = onTwoLines(node.text);
    QPointF below(node.box.center().x(), discOf(node).bottom());
    // From afar, one line in larger letters takes the place of both.
    const bool isFar = m_zoom < 0.75;
    for (const QString& line : {first, isFar ? QString() : second}) {
        if (const EmojiText text = memberText(line, isFar ? 14 : 10); !line.isEmpty())
            drawOnPlate(text, below - QPointF(text.size().width() / 2, 0),
                        node.fatal ? Colour::Negative : Colour::Text);
        below.ry() += memberLineHeight;
    }
}

void GraphPainter::drawDot(const GraphNode& node) {
    m_painter.setPen(node.fatal ? QPen(colour(Colour::Negative), node.box.width() / 4) : QPen(Qt::NoPen));
    m_painter.setBrush(colour(node.fatal ? Colour::Surface : Colour::MutedText));
    m_painter.drawEllipse(node.box);
}

void GraphPainter::drawSwatch(const GraphNode& node) {
    const qreal scale = node.box.height() / swatchHeight;
    const EmojiText name = swatchText(node.text);
    const EmojiText count = swatchText(node.caption);
    m_painter.save();
    m_painter.translate(node.box.left() + swatchGap / 2, node.box.center().y());
    m_painter.scale(scale, scale);
    m_painter.setPen(penOfRelation(node.hues.front().first, m_dark, 3));
    m_painter.drawLine(QLineF(0, 0, swatchLength, 0));
    m_painter.setPen(colour(Colour::Text));
    name.draw(m_painter, {swatchLength + swatchGap, -name.size().height() / 2});
    m_painter.setPen(colour(Colour::MutedText));
    count.draw(m_painter, {node.box.width() / scale - swatchGap - count.size().width(), -count.size().height() / 2});
    m_painter.restore();
}

void GraphPainter::drawTie(const Graph& graph, const GraphEdge& edge, bool stressed) {
    const bool hasHeads = graph.nodes[edge.from].hasPortrait();
    constexpr std::size_t fewEdges = 60;
    const bool isFew = graph.arrangement == Graph::Arrangement::Groups && graph.edges.size() <= fewEdges;
    const bool isBackground = !stressed && (edge.bundled > 0 || (edge.label.isEmpty() && !isFew));
    // A line of one pixel is many times quicker to paint than a wider one.
    const qreal width = edge.bundled > 0 ? 1 + 9.0 * edge.bundled / graph.edges.front().bundled
                        : isBackground   ? std::min(1.4, 0.99 / m_zoom)
                                         : 1.8;
    QPen pen = penOfRelation(*edge.hue, m_dark, width);
    QColor hue = pen.color();
    hue.setAlphaF(!isBackground ? 1.0F : edge.bundled > 0 ? 0.4F : 0.75F);
    pen.setColor(hue);
    m_painter.strokePath(edge.path, pen);
    if (hasHeads && !edge.mutual)
        drawArrowhead(edge.path, hue);
}

} // namespace plotwright::studio
