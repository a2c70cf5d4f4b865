#include "studio/playtest/FacePicture.h"

#include "studio/playtest/scene/Paint.h"

#include <QPainter>

namespace plotwright::studio {

void FacePicture::setLikeness(const Likeness& likeness) {
    m_likeness = likeness;
    update();
}

void FacePicture::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPortrait(painter, rect(), m_likeness.portrait, m_likeness.colour, false);
}

} // namespace plotwright::studio
