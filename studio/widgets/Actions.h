#pragma once

#include <QAction>

class QToolButton;

namespace plotwright::studio {

/// An action that belongs to `owner`. Tests find it by `name`.
QAction* makeAction(QObject* owner, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run);
QAction* makeSeparator(QObject* owner);
/// A button that shows the action's icon, and its text and shortcut as a tooltip.
QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style = Qt::ToolButtonIconOnly);

} // namespace plotwright::studio
