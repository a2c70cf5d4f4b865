#pragma once

#include <QAbstractButton>

#include "studio/playtest/scene/Figures.h"

namespace plotwright::studio {

/// A button: a face in a ring, with a name under it.
class Portrait : public QAbstractButton {
    Q_OBJECT

public:
    explicit Portrait(int diameter, QWidget* parent = nullptr);

    void setLikeness(const Likeness& likeness, bool dead = false);
    void setName(const QString& name);
    bool isCrossedOut() const { return m_dead; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QFont nameFont() const;

    int m_diameter;
    Likeness m_likeness;
    bool m_dead = false;
};

} // namespace plotwright::studio
