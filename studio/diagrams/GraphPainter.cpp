#include "studio/diagrams/GraphPainter.h"

#include "studio/drawing/Emoji.h"
#include "studio/drawing/EmojiText.h"

#include <QFontInfo>
#include <QPainter>

namespace plotwright::studio {
namespace {

using NodeKind = GraphNode::Kind;

constexpr qreal leastLegibleZoom = 0.3;
constexpr qreal discSide = 54;
constexpr qreal iconGap = 6;
constexpr qreal stripeWidth = 4;
constexpr QSizeF labelPadding(4, 1);

struct NodeMeasures {
    QMarginsF padding;
    qreal icon;
    int fontPixels;
    qreal widestText;
    int mostLines;
};

NodeMeasures measuresOf(NodeKind kind) {
    switch (kind) {
    case NodeKind::Fact:
        return {{8, 3, 9, 3}, 15, 11, 130, 3};
    case NodeKind::Person:
        return {{5, 1, 5, 1}, 0, 13, 130, 1};
    case NodeKind::Key:
        return {{10, 8, 10, 8}, 0, 13, 170, 40};
    case NodeKind::Clue:
        return {{9, 3, 7, 4}, 18, 12, 185, 5};
    case NodeKind::Law:
        return {{9, 3, 7, 4}, 0, 11, 209, 5};
    case NodeKind::Step:
    case NodeKind::Answer:
        return {{11, 5, 9, 6}, 0, kind == NodeKind::Answer ? 14 : 12, 205, 14};
    default:
        return {{11, 6, 9, 7}, 24, 12, 170, 5};
    }
}

/// A node's icon beside its caption and text.
struct NodeContents {
    explicit NodeContents(const GraphNode& node)
        : measures(measuresOf(node.kind)),
          indent(node.icon.isEmpty() || measures.icon == 0 ? 0 : measures.icon + iconGap),
          caption(node.caption, graphFont(10), measures.widestText, 2),
          text(node.text,
               graphFont(measures.fontPixels, node.kind == NodeKind::Person || node.kind == NodeKind::Answer),
               measures.widestText, measures.mostLines) {}

    qreal textHeight() const { return caption.size().height() + text.size().height(); }
    QSizeF size() const {
        return QSizeF(indent + std::max(caption.size().width(), text.size().width()),
                      std::max(textHeight(), indent > 0 ? measures.icon : 0))
            .grownBy(measures.padding);
    }

    NodeMeasures measures;
    qreal indent;
    EmojiText caption;
    EmojiText text;
};

EmojiText edgeLabelText(const QString& label) {
    return {label, graphFont(11), 110, 4};
}

/// The ring is centred on the origin, and names stand outside it, clear of the arrows.
bool hasNameAbove(const GraphNode& person) {
    return person.box.center().y() < -1;
}

/// While it lives, what has lapsed is drawn faintly.
class Fading {
public:
    Fading(QPainter& painter, bool fades) : m_painter(painter), m_opacity(painter.opacity()) {
        if (fades)
            painter.setOpacity(std::min(m_opacity, 0.45));
    }
    ~Fading() { m_painter.setOpacity(m_opacity); }
    Q_DISABLE_COPY_MOVE(Fading)

private:
    QPainter& m_painter;
    qreal m_opacity;
};

qreal cornerOf(const GraphNode& node) {
    return node.kind == NodeKind::Fact ? 10 : 6;
}

bool isOfCrowd(const GraphNode& node) {
    return node.kind == NodeKind::Group || node.kind == NodeKind::Member || node.kind == NodeKind::Dot ||
           node.kind == NodeKind::Swatch;
}

} // namespace

QFont graphFont(int pixels, bool bold) {
    // An SVG must name a real family, not an alias that only Qt knows.
    static const QString family = QFontInfo(QFont()).family();
    QFont font(family);
    font.setPixelSize(pixels);
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QSizeF sizeOfNode(const GraphNode& node) {
    if (isOfCrowd(node))
        return sizeOfCrowdNode(node);
    const QSizeF size = NodeContents(node).size();
    if (node.kind == NodeKind::Person)
        return {std::max(size.width(), discSide), discSide + size.height() + 2};
    return size;
}

QSizeF sizeOfEdgeLabel(const QString& label) {
    return label.isEmpty() ? QSizeF(0, 0) : edgeLabelText(label).size() + 2 * labelPadding;
}

Colour plainColourOf(const GraphNode& node) {
    return node.kind == NodeKind::Answer ? Colour::Positive : node.isGround() ? Colour::MutedText : Colour::Accent;
}

QRectF discOf(const GraphNode& node) {
    if (isOfCrowd(node))
        return discOfCrowdNode(node);
    const qreal top = hasNameAbove(node) ? node.box.bottom() - discSide : node.box.top();
    return {node.box.center().x() - discSide / 2, top, discSide, discSide};
}

GraphPainter::GraphPainter(QPainter& painter, bool dark, qreal zoom)
    : m_painter(painter),
      m_dark(dark),
      m_zoom(zoom),
      m_legible(zoom >= leastLegibleZoom),
      m_hairline(std::max(1.0, 0.6 / zoom)) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

QColor GraphPainter::colourOfPerson(const GraphNode& node) const {
    return node.person ? seriesColour(node.person.index(), m_dark) : colour(plainColourOf(node));
}

void GraphPainter::drawNode(const GraphNode& node) {
    const Fading fading(m_painter, node.lapsed);
    switch (node.kind) {
    case NodeKind::Person:
        return drawPerson(node);
    case NodeKind::Group:
        return drawGroupTitle(node);
    case NodeKind::Member:
        return drawMember(node);
    case NodeKind::Dot:
        return drawDot(node);
    case NodeKind::Swatch:
        return drawSwatch(node);
    default:
        break;
    }
    drawBox(node);
    if (m_legible)
        drawContents(node);
    else if (node.kind == NodeKind::Action && !node.icon.isEmpty())
        drawEmoji(m_painter, node.box.marginsRemoved({3, 3, 3, 3}), node.icon);
}

void GraphPainter::drawBox(const GraphNode& node) {
    QPainterPath outline;
    outline.addRoundedRect(node.box, cornerOf(node), cornerOf(node));
    if (node.kind == NodeKind::Fact || node.kind == NodeKind::Key || node.kind == NodeKind::Law) {
        m_painter.fillPath(outline, colour(Colour::Raised));
        return;
    }
    // The dark theme's red is a pale one, made for text. The crime's box is blood red in both.
    const QColor hue = node.fatal ? colourOf(Colour::Negative, false) : colourOfPerson(node);
    QColor wash = hue;
    wash.setAlphaF(node.fatal ? 1.0F : m_legible ? 0.09F : 0.35F);
    m_painter.fillPath(outline, colour(Colour::Surface));
    m_painter.fillPath(outline, wash);
    if (node.kind == NodeKind::Action || node.kind == NodeKind::Clue) {
        QPainterPath stripe;
        stripe.addRect(QRectF(node.box.topLeft(), QSizeF(stripeWidth, node.box.height())));
        m_painter.fillPath(stripe.intersected(outline), hue);
    }
    m_painter.strokePath(
        outline, QPen(hue, m_hairline, node.kind == NodeKind::Fold || node.lapsed ? Qt::DashLine : Qt::SolidLine));
}

void GraphPainter::drawContents(const GraphNode& node) {
    const NodeContents contents(node);
    const QRectF inside = node.box.marginsRemoved(contents.measures.padding);
    if (contents.indent > 0)
        drawEmoji(m_painter, {inside.topLeft(), QSizeF(contents.measures.icon, inside.height())}, node.icon);
    const QPointF corner(inside.left() + contents.indent, inside.center().y() - contents.textHeight() / 2);
    m_painter.setPen(node.fatal ? Qt::white : colour(Colour::MutedText));
    contents.caption.draw(m_painter, corner);
    m_painter.setPen(node.fatal ? Qt::white : colour(Colour::Text));
    contents.text.draw(m_painter, corner + QPointF(0, contents.caption.size().height()));
}

void GraphPainter::drawPortrait(const GraphNode& node, const QPen& rim) {
    const QRectF disc = discOf(node);
    const qreal scale = disc.width() / discSide;
    m_painter.setPen(rim);
    m_painter.setBrush(colour(Colour::Raised));
    m_painter.drawEllipse(disc);
    if (!node.icon.isEmpty()) {
        drawEmoji(m_painter, disc.marginsRemoved(QMarginsF(8, 8, 8, 8) * scale), node.icon);
    } else {
        const EmojiText initial(QString::fromStdU32String(node.text.toStdU32String().substr(0, 1)).toUpper(),
                                graphFont(qRound(22 * scale), true), discSide);
        initial.draw(m_painter, disc.center() - QPointF(initial.size().width(), initial.size().height()) / 2);
    }
    if (node.fatal) {
        const QRectF cross = disc.marginsRemoved(QMarginsF(10, 10, 10, 10) * scale);
        m_painter.setPen(QPen(colour(Colour::Negative), 4 * scale, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(cross.topLeft(), cross.bottomRight());
        m_painter.drawLine(cross.topRight(), cross.bottomLeft());
    }
}

void GraphPainter::drawPerson(const GraphNode& node) {
    drawPortrait(node, QPen(colourOfPerson(node), 3));
    const NodeContents contents(node);
    QRectF plate({}, contents.size());
    plate.moveCenter(node.box.center());
    plate.moveTop(hasNameAbove(node) ? node.box.top() : node.box.bottom() - plate.height());
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(colour(Colour::Surface));
    m_painter.drawRoundedRect(plate, 6, 6);
    m_painter.setPen(colour(node.fatal ? Colour::Negative : Colour::Text));
    contents.text.draw(m_painter, plate.marginsRemoved(contents.measures.padding).topLeft());
}

void GraphPainter::drawHalo(const GraphNode& node, Colour hue) {
    constexpr qreal gap = 3.5;
    m_painter.setPen(QPen(colour(hue), std::min(2.5 * m_hairline, 8.0)));
    m_painter.setBrush(Qt::NoBrush);
    if (node.isSomebody() || node.kind == NodeKind::Group)
        m_painter.drawEllipse(discOf(node).marginsAdded({gap + 1, gap + 1, gap + 1, gap + 1}));
    else
        m_painter.drawRoundedRect(node.box.marginsAdded({gap, gap, gap, gap}), cornerOf(node) + gap,
                                  cornerOf(node) + gap);
}

void GraphPainter::drawEdge(const Graph& graph, const GraphEdge& edge, bool stressed) {
    if (edge.hue)
        return drawTie(graph, edge, stressed);
    const GraphNode& from = graph.nodes[edge.from];
    const Fading fading(m_painter, from.lapsed || graph.nodes[edge.to].lapsed);
    QColor hue = colour(stressed ? Colour::Accent : Colour::MutedText);
    if (from.kind == NodeKind::Person)
        hue = colourOfPerson(from);
    else if (graph.nodes[edge.to].fatal && !stressed)
        hue = colour(Colour::Negative);
    else if (!stressed)
        hue.setAlphaF(0.7F);
    QPen pen(hue, (stressed ? 2 : 1.2) * m_hairline, Qt::SolidLine, Qt::FlatCap);
    if (edge.kept && m_legible)
        pen.setDashPattern({3.5, 2.5});
    m_painter.strokePath(edge.path, pen);
    hue.setAlphaF(1);
    if (m_legible)
        drawArrowhead(edge.path, hue);
}

void GraphPainter::drawArrowhead(const QPainterPath& path, const QColor& hue) {
    constexpr qreal headLength = 8;
    constexpr qreal headAngle = 23;
    const QPointF tip = path.currentPosition();
    const qreal length = path.length();
    QLineF back(tip, path.pointAtPercent(length > headLength ? path.percentAtLength(length - headLength) : 0));
    back.setLength(headLength);
    QLineF left = back;
    QLineF right = back;
    left.setAngle(back.angle() + headAngle);
    right.setAngle(back.angle() - headAngle);
    QPainterPath head;
    head.addPolygon(QPolygonF({tip, left.p2(), right.p2()}));
    m_painter.fillPath(head, hue);
}

void GraphPainter::drawEdgeLabel(const Graph& graph, const GraphEdge& edge) {
    if (edge.label.isEmpty() || !m_legible)
        return;
    const EmojiText text = edgeLabelText(edge.label);
    QRectF plate({}, text.size() + 2 * labelPadding);
    plate.moveCenter(edge.labelCentre);
    const GraphNode& from = graph.nodes[edge.from];
    m_painter.setPen(QPen(edge.hue                        ? penOfRelation(*edge.hue, m_dark, 1).color()
                          : from.kind == NodeKind::Person ? colourOfPerson(from)
                                                          : colour(Colour::Border),
                          1));
    m_painter.setBrush(colour(Colour::Surface));
    m_painter.drawRoundedRect(plate, 7, 7);
    m_painter.setPen(colour(Colour::Text));
    text.draw(m_painter, plate.topLeft() + QPointF(labelPadding.width(), labelPadding.height()));
}

} // namespace plotwright::studio
