#pragma once

#include "studio/playtest/scene/Decor.h"
#include "studio/playtest/scene/Projection.h"

class QPainter;

namespace plotwright::studio {

/// The floor that a room's centrepiece takes up.
inline constexpr QRectF centrepieceSpots(0.09, 0.74, 0.23, 0.18);

void paintCentrepiece(QPainter& painter, const Projection& projection, const Decor& decor);

/// Something to search, with the middle of its front edge at `spot`. Open shapes show the icon on top.
void paintContainer(QPainter& painter, const Projection& projection, QPointF spot, Cabinetry shape,
                    const QString& icon);
QRectF containerOutline(const Projection& projection, QPointF spot, Cabinetry shape);

} // namespace plotwright::studio
