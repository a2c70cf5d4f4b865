#pragma once

#include "studio/widgets/Icons.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace plotwright::studio {

/// Stands in a pane that has nothing to show, and says what to do next.
class EmptyState : public QWidget {
    Q_OBJECT

public:
    EmptyState(Icon picture, const QString& title, const QString& advice, QWidget* parent = nullptr);

    void setText(const QString& title, const QString& advice);
    /// Offers a button for the action. With null, offers none.
    void setAction(QAction* action);

private:
    QLabel* m_title;
    QLabel* m_advice;
    QPushButton* m_button;
};

} // namespace plotwright::studio
