#pragma once

#include <QColor>

class QPainter;
class QRectF;

namespace plotwright::studio {

/// An emoji, or a letter or two, in a disc of the person's colour. With no colour there is no disc.
void drawPortrait(QPainter& painter, const QRectF& box, const QString& face, const QColor& colour);

} // namespace plotwright::studio
