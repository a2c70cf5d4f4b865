#include "studio/widgets/Actions.h"

#include <QRegularExpression>
#include <QToolButton>

namespace plotwright::studio {

QAction* makeAction(QObject* owner, const char* name, const QString& text, const QKeySequence& shortcut,
                    std::function<void()> run) {
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    // Japanese puts a menu's access key in brackets after the words. A button has no use for it.
    static const QRegularExpression accessKey(R"(\(&\w\))");
    if (text.contains(accessKey))
        action->setIconText(QString(text).remove(accessKey));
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
