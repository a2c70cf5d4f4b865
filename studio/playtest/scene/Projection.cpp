#include "studio/playtest/scene/Projection.h"

namespace plotwright::studio {
namespace {

constexpr double frontScale = 1.42;
constexpr double floorTop = 198;
constexpr double floorBottom = 456;

QTransform planeOnto(QSizeF size, const QPolygonF& corners) {
    QTransform fromUnitSquare;
    QTransform::squareToQuad(corners, fromUnitSquare);
    return QTransform::fromScale(1 / size.width(), 1 / size.height()) * fromUnitSquare;
}

} // namespace

Projection::Projection(double canvasWidth) : m_canvasWidth(canvasWidth) {}

double Projection::roomWidth() const {
    return (m_canvasWidth - 44) / frontScale;
}

double Projection::wallLength(Side side) const {
    return side == Side::North || side == Side::South ? roomWidth() : roomDepth;
}

double Projection::scaleAt(double depth) {
    return 1 / (1 - depth * (1 - 1 / frontScale));
}

QPointF Projection::point(QPointF spot, double height) const {
    const double scale = scaleAt(spot.y());
    return {m_canvasWidth / 2 + (spot.x() - 0.5) * roomWidth() * scale,
            floorTop + (floorBottom - floorTop) * (scale - 1) / (frontScale - 1) - height * scale};
}

QPointF Projection::spotAt(QPointF point) const {
    const QPointF flat = floorPlane().inverted().map(point);
    return {flat.x() / roomWidth(), flat.y() / roomDepth};
}

QPolygonF Projection::level(const QRectF& spots, double height) const {
    return QList{point(spots.topLeft(), height), point(spots.topRight(), height), point(spots.bottomRight(), height),
                 point(spots.bottomLeft(), height)};
}

QTransform Projection::upright(QPointF spot) const {
    const double scale = scaleAt(spot.y());
    return {scale, 0, 0, scale, point(spot).x(), point(spot).y()};
}

QTransform Projection::floorPlane() const {
    return planeOnto({roomWidth(), roomDepth}, level({0, 0, 1, 1}));
}

QTransform Projection::wallPlane(Side side) const {
    const QPointF start = spotByWall(side, 0);
    const QPointF end = spotByWall(side, 1);
    return planeOnto({wallLength(side), wallHeight},
                     QList{point(start, wallHeight), point(end, wallHeight), point(end), point(start)});
}

QPointF spotByWall(Side side, double along, double inset) {
    const double across = side == Side::North || side == Side::West ? inset : 1 - inset;
    return side == Side::North || side == Side::South ? QPointF(along, across) : QPointF(across, along);
}

} // namespace plotwright::studio
