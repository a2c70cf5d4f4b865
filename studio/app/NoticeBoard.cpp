#include "studio/app/NoticeBoard.h"

#include "studio/widgets/Labels.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QPushButton>

namespace plotwright::studio {

NoticeBoard::NoticeBoard(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

void NoticeBoard::post(const QString& topic, const QString& text, const QList<Answer>& answers) {
    withdraw(topic);
    auto* notice = new QFrame;
    notice->setObjectName(topic);
    notice->setAccessibleName(text);
    setLook(notice, Look::Notice);
    auto* row = new QHBoxLayout(notice);
    row->setContentsMargins(12, 5, 6, 5);
    QLabel* words = plainLabel(text);
    words->setWordWrap(true);
    words->setTextInteractionFlags(Qt::TextSelectableByMouse);
    row->addWidget(words, 1);

    const QList<Answer> dismissal{{tr("Dismiss"), [this, topic] { withdraw(topic); }}};
    for (const Answer& answer : answers.isEmpty() ? dismissal : answers) {
        auto* button = new QPushButton(answer.text);
        connect(button, &QPushButton::clicked, this, answer.run);
        row->addWidget(button);
    }
    layout()->addWidget(notice);
    notice->show();
    show();
    QAccessibleEvent alert(notice, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void NoticeBoard::withdraw(const QString& topic) {
    for (int index = layout()->count() - 1; index >= 0; --index) {
        QWidget* notice = layout()->itemAt(index)->widget();
        if (notice->objectName().startsWith(topic)) {
            layout()->removeWidget(notice);
            notice->hide();
            notice->deleteLater();
        }
    }
    setVisible(layout()->count() > 0);
}

} // namespace plotwright::studio
