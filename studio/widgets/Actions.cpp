#include "studio/widgets/Actions.h"

#include <QToolButton>

namespace plotwright::studio {

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty())
        action->setToolTip(QString("%1 (%2)").arg(action->iconText(), shortcut.toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, std::move(run));
    return action;
}

QAction* makeSeparator(QObject* owner) {
    auto* separator = new QAction(owner);
    separator->setSeparator(true);
    return separator;
}

QToolButton* buttonFor(QAction* action, Qt::ToolButtonStyle style) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setToolButtonStyle(style);
    button->setIconSize({18, 18});
    return button;
}

} // namespace plotwright::studio
