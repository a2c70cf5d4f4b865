#pragma once

#include "studio/playtest/scene/Decor.h"

#include <QRectF>

class QPainter;

namespace plotwright::studio {

// What is fixed to a wall. Each is painted flat, around the origin, which is where the wall meets the floor.

inline constexpr QRectF doorwayOutline(-40, -134, 80, 134);

/// The door stands open, and the next room's colour shows through it.
void paintDoorway(QPainter& painter, const Decor& decor, const QColor& beyond);
void paintWindow(QPainter& painter, const Decor& decor, std::uint64_t seed);
void paintFeature(QPainter& painter, const Decor& decor);
/// A small landscape, hung high enough to clear low furniture.
void paintPicture(QPainter& painter, std::uint64_t seed);
void paintSconce(QPainter& painter);
inline constexpr double sconceHeight = 128;

/// Fills the area with shelves of books.
void paintBookRows(QPainter& painter, const QRectF& area, std::uint64_t seed);

} // namespace plotwright::studio
