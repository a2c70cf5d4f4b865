#pragma once

#include "studio/diagrams/Graph.h"
#include "studio/drawing/Colours.h"

class QFont;
class QPainter;
class QPen;

namespace plotwright::studio {

class EmojiText;

QFont graphFont(int pixels, bool bold = false);
QSizeF sizeOfNode(const GraphNode& node);
QSizeF sizeOfEdgeLabel(const QString& label);
/// For a node that belongs to no person.
Colour plainColourOf(const GraphNode& node);
/// The disc within the box of a person or a group.
QRectF discOf(const GraphNode& node);
/// A group's box holds its name above its disc. With this much room for it, the name has its natural size.
inline constexpr qreal groupTitleHeight = 17;
/// There are this many colours, which then repeat with dashes and dots.
inline constexpr std::size_t relationHues = 8;
QPen penOfRelation(std::size_t hue, bool dark, qreal width);
QSizeF sizeOfCrowdNode(const GraphNode& node);
QRectF discOfCrowdNode(const GraphNode& node);

/// Draws the parts of a graph that is laid out. The view and the exports share it.
class GraphPainter {
public:
    /// At a small `zoom` it leaves out text that nobody could read.
    GraphPainter(QPainter& painter, bool dark, qreal zoom = 1);

    /// Of a group, only the name: its disc lies between the bundles and the other edges.
    void drawNode(const GraphNode& node);
    void drawGroup(const GraphNode& node);
    /// An outline around the node.
    void drawHalo(const GraphNode& node, Colour colour);
    void drawEdge(const Graph& graph, const GraphEdge& edge, bool stressed = false);
    void drawEdgeLabel(const Graph& graph, const GraphEdge& edge);

private:
    QColor colour(Colour colour) const { return colourOf(colour, m_dark); }
    QColor colourOfPerson(const GraphNode& node) const;
    void drawBox(const GraphNode& node);
    void drawPerson(const GraphNode& node);
    void drawContents(const GraphNode& node);
    void drawPortrait(const GraphNode& node, const QPen& rim);
    void drawArrowhead(const QPainterPath& path, const QColor& hue);

    void drawGroupTitle(const GraphNode& node);
    void drawMember(const GraphNode& node);
    void drawDot(const GraphNode& node);
    void drawSwatch(const GraphNode& node);
    void drawTie(const Graph& graph, const GraphEdge& edge, bool stressed);
    void drawOnPlate(const EmojiText& text, QPointF corner, Colour hue);

    QPainter& m_painter;
    bool m_dark;
    qreal m_zoom;
    bool m_legible;
    qreal m_hairline;
};

} // namespace plotwright::studio
