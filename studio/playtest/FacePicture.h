#pragma once

#include <QWidget>

#include "studio/playtest/scene/Figures.h"

namespace plotwright::studio {

/// A face in a ring, beside words that name it. Unlike a Portrait, it is no button.
class FacePicture : public QWidget {
public:
    explicit FacePicture(int diameter) { setFixedSize(diameter, diameter); }

    void setLikeness(const Likeness& likeness);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Likeness m_likeness;
};

} // namespace plotwright::studio
