#include "studio/balance/Card.h"

#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QGridLayout>

namespace plotwright::studio {
namespace {

constexpr int gapBetweenCards = 6;
constexpr int narrowestCard = 390;

} // namespace

Card::Card(const QString& title, QWidget* parent)
    : QFrame(parent),
      m_summary(plainLabel({}, Look::Muted)),
      m_note(plainLabel({}, Look::Muted)),
      m_titleRow(new QHBoxLayout),
      m_column(new QVBoxLayout(this)) {
    setLook(this, Look::Card);
    setAccessibleName(title);
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_titleRow->setContentsMargins(5, 0, 5, 0);
    m_titleRow->setSpacing(10);
    m_titleRow->addWidget(plainLabel(title, Look::Heading));
    m_titleRow->addWidget(m_summary, 1);
    m_note->setWordWrap(true);
    m_note->setContentsMargins(5, 0, 5, 2);
    m_column->setContentsMargins(7, 9, 7, 7);
    m_column->setSpacing(4);
    m_column->addLayout(m_titleRow);
    m_column->addWidget(m_note);
    m_column->setAlignment(Qt::AlignTop);
    m_note->hide();
}

void Card::setSummary(const QString& summary) {
    m_summary->setText(summary);
}

void Card::setNote(const QString& note) {
    m_note->setText(note);
    m_note->setVisible(!note.isEmpty());
}

void Card::addBesideTitle(QWidget* control) {
    m_titleRow->addWidget(control);
}

void Card::add(QWidget* content, int stretch) {
    m_column->addWidget(content, stretch);
    if (stretch > 0)
        m_column->setAlignment({});
}

CardBoard::CardBoard(QWidget* parent) : QScrollArea(parent), m_grid(new QGridLayout) {
    auto* board = new QWidget;
    board->setLayout(m_grid);
    m_grid->setContentsMargins(0, 0, 0, 0);
    m_grid->setSpacing(gapBetweenCards);
    setWidget(board);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
}

void CardBoard::addColumn(std::initializer_list<QWidget*> cards) {
    auto* column = new QWidget;
    column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* stack = new QVBoxLayout(column);
    stack->setContentsMargins(0, 0, 0, 0);
    stack->setSpacing(gapBetweenCards);
    for (QWidget* card : cards)
        stack->addWidget(card);
    stack->addStretch();
    m_columns << column;
    arrange();
}

void CardBoard::resizeEvent(QResizeEvent* event) {
    arrange();
    QScrollArea::resizeEvent(event);
}

void CardBoard::arrange() {
    const int count = static_cast<int>(m_columns.size());
    const int across = std::clamp(width() / narrowestCard, 1, count);
    const int stacked = count - across + 1;
    for (int index = 0; index < count; ++index) {
        m_grid->removeWidget(m_columns[index]);
        if (index < stacked)
            m_grid->addWidget(m_columns[index], index, 0);
        else
            m_grid->addWidget(m_columns[index], 0, index - stacked + 1, stacked, 1);
        m_grid->setColumnStretch(index, index < across ? 1 : 0);
        m_grid->setRowStretch(index, index == stacked - 1 ? 1 : 0);
    }
}

} // namespace plotwright::studio
