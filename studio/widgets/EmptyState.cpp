#include "studio/widgets/EmptyState.h"

#include "studio/widgets/Labels.h"

#include <QAction>
#include <QPushButton>
#include <QVBoxLayout>

namespace plotwright::studio {

EmptyState::EmptyState(Icon picture, const QString& title, const QString& advice, QWidget* parent)
    : QWidget(parent),
      m_title(plainLabel(title, Look::Heading)),
      m_advice(plainLabel(advice, Look::Muted)),
      m_button(new QPushButton) {
    auto* image = new QLabel;
    const auto drawPicture = [image, picture] { image->setPixmap(icon(picture, Colour::MutedText).pixmap(32)); };
    drawPicture();
    connect(&theme(), &Theme::changed, image, drawPicture);

    auto* column = new QVBoxLayout(this);
    column->addStretch();
    for (QLabel* label : {image, m_title, m_advice}) {
        label->setAlignment(Qt::AlignCenter);
        label->setWordWrap(true);
        column->addWidget(label);
    }
    setLook(m_button, Look::Primary);
    column->addSpacing(4);
    column->addWidget(m_button, 0, Qt::AlignHCenter);
    column->addStretch();
    m_button->hide();
}

void EmptyState::setText(const QString& title, const QString& advice) {
    m_title->setText(title);
    m_advice->setText(advice);
}

void EmptyState::setAction(QAction* action) {
    disconnect(m_button, &QPushButton::clicked, nullptr, nullptr);
    m_button->setVisible(action != nullptr);
    if (!action)
        return;
    m_button->setText(action->iconText());
    connect(m_button, &QPushButton::clicked, action, &QAction::trigger);
}

} // namespace plotwright::studio
