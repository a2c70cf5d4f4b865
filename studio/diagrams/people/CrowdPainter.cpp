// How a GraphPainter draws the parts that only the graph of a crowd has.

#include "studio/diagrams/GraphPainter.h"
#include "studio/drawing/EmojiText.h"

#include <QPainter>

#include <cmath>

namespace plotwright::studio {
namespace {

constexpr qreal memberDiscSide = 30;
constexpr qreal groupTitleHeight = 17;
constexpr qreal swatchLength = 22;
constexpr qreal swatchGap = 7;
constexpr qreal leastLegiblePixels = 6;

EmojiText memberText(const QString& text, int pixels) {
    return {text, graphFont(pixels), 70};
}

EmojiText swatchText(const QString& text) {
    return {text, graphFont(12), 130};
}

} // namespace

QSizeF sizeOfCrowdNode(const GraphNode& node) {
    if (node.kind == GraphNode::Kind::Swatch)
        return {swatchLength + 3 * swatchGap + swatchText(node.text).size().width() +
                    swatchText(node.caption).size().width(),
                22};
    if (node.kind != GraphNode::Kind::Member)
        return {};
    const QSizeF name = memberText(node.text, 11).size();
    const QSizeF surname = memberText(node.caption, 9).size();
    return {std::max({memberDiscSide, name.width(), surname.width()}),
            memberDiscSide + name.height() + (node.caption.isEmpty() ? 0 : surname.height() - 2)};
}

QRectF boxOfGroup(const QRectF& disc, qreal roomAbove) {
    return disc.adjusted(0, -std::min(groupTitleHeight, roomAbove), 0, 0);
}

QRectF discOfCrowdNode(const GraphNode& node) {
    const QRectF& box = node.box;
    if (node.kind == GraphNode::Kind::Member)
        return {box.center().x() - memberDiscSide / 2, box.top(), memberDiscSide, memberDiscSide};
    return {box.left(), box.bottom() - box.width(), box.width(), box.width()};
}

QPen penOfRelation(std::size_t hue, bool dark, qreal width) {
    constexpr std::size_t hues = 8;
    constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    return {seriesColour(hue % hues, dark), width, styles[hue / hues % styles.size()], Qt::FlatCap};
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
    constexpr int pixels = 12;
    const qreal room = discOf(node).top() - node.box.top();
    const qreal scale = room / groupTitleHeight;
    if (scale * m_zoom * pixels < leastLegiblePixels)
        return;
    const EmojiText count(' ' + node.caption, graphFont(pixels), 80);
    const qreal widest = (node.box.width() + 1.5 * room) / scale;
    const bool hasCount = widest > 4 * count.size().width();
    const EmojiText name(node.text, graphFont(pixels, true), widest - (hasCount ? count.size().width() : 0));
    const qreal width = name.size().width() + (hasCount ? count.size().width() : 0);
    m_painter.save();
    m_painter.translate(node.box.center().x(), node.box.top());
    m_painter.scale(scale, scale);
    drawOnPlate(name, {-width / 2, 0}, Colour::Text);
    if (hasCount)
        drawOnPlate(count, {name.size().width() - width / 2, 0}, Colour::MutedText);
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
    const EmojiText name = memberText(node.text, 11);
    const EmojiText surname = memberText(node.caption, 9);
    const QPointF below(node.box.center().x(), discOf(node).bottom());
    if (!node.caption.isEmpty())
        drawOnPlate(surname, below + QPointF(-surname.size().width() / 2, name.size().height() - 2), Colour::MutedText);
    drawOnPlate(name, below - QPointF(name.size().width() / 2, 0), node.fatal ? Colour::Negative : Colour::Text);
}

void GraphPainter::drawDot(const GraphNode& node) {
    m_painter.setPen(node.fatal ? QPen(colour(Colour::Negative), node.box.width() / 4) : QPen(Qt::NoPen));
    m_painter.setBrush(colour(node.fatal ? Colour::Surface : Colour::MutedText));
    m_painter.drawEllipse(node.box);
}

void GraphPainter::drawSwatch(const GraphNode& node) {
    const qreal middle = node.box.center().y();
    const qreal left = node.box.left() + swatchGap / 2;
    m_painter.setPen(penOfRelation(node.hues.front().first, m_dark, 3));
    m_painter.drawLine(QLineF(left, middle, left + swatchLength, middle));
    const EmojiText name = swatchText(node.text);
    const EmojiText count = swatchText(node.caption);
    m_painter.setPen(colour(Colour::Text));
    name.draw(m_painter, {left + swatchLength + swatchGap, middle - name.size().height() / 2});
    m_painter.setPen(colour(Colour::MutedText));
    count.draw(m_painter,
               {node.box.right() - swatchGap / 2 - count.size().width(), middle - count.size().height() / 2});
}

void GraphPainter::drawTie(const Graph& graph, const GraphEdge& edge, bool stressed) {
    const bool hasHeads = graph.nodes[edge.from].hasPortrait();
    const bool isBackground = edge.label.isEmpty() && !stressed;
    const qreal width = edge.bundled > 0 ? 1 + 9.0 * edge.bundled / graph.edges.front().bundled
                        : isBackground   ? std::min(1.2, 1.2 / m_zoom)
                                         : 1.8;
    QPen pen = penOfRelation(*edge.hue, m_dark, width);
    QColor hue = pen.color();
    hue.setAlphaF(!isBackground ? 1.0F : edge.bundled > 0 ? 0.4F : 0.6F);
    pen.setColor(hue);
    m_painter.strokePath(edge.path, pen);
    if (hasHeads && !edge.mutual)
        drawArrowhead(edge.path, hue);
}

} // namespace plotwright::studio
