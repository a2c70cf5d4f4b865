#pragma once

#include <QPolygonF>
#include <QTransform>

namespace plotwright::studio {

enum class Side { North, East, South, West };

/// The oblique view of a room, as into a doll's house from above its missing front wall.
/// A spot on the floor runs from (0, 0) in the back left corner to (1, 1) at the front right.
class Projection {
public:
    static constexpr double canvasHeight = 480;
    static constexpr double wallHeight = 178;
    static constexpr double roomDepth = 440;

    explicit Projection(double canvasWidth = 960);

    QRectF canvas() const { return {0, 0, m_canvasWidth, canvasHeight}; }
    double roomWidth() const;
    double wallLength(Side side) const;

    /// How much larger things are at this depth than against the back wall.
    static double scaleAt(double depth);
    QPointF point(QPointF spot, double height = 0) const;
    /// The spot on the floor, or beyond its edge, that shows at this point.
    QPointF spotAt(QPointF point) const;
    QPolygonF level(const QRectF& spots, double height = 0) const;

    /// From a drawing that faces the viewer, with its origin on the spot.
    QTransform upright(QPointF spot) const;
    /// From a flat drawing of roomWidth() by roomDepth.
    QTransform floorPlane() const;
    /// From a flat drawing of wallLength() by wallHeight, which starts at the back or on the left.
    QTransform wallPlane(Side side) const;

private:
    double m_canvasWidth;
};

/// The spot at a wall, `along` it from 0 to 1, and `inset` into the room.
QPointF spotByWall(Side side, double along, double inset = 0);

} // namespace plotwright::studio
