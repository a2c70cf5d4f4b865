#include "studio/debugger/people/CastStrip.h"

#include "studio/debugger/Portrait.h"
#include "studio/debugger/people/CastModel.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/widgets/Theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace plotwright::studio {
namespace {

class CastDelegate : public QStyledItemDelegate {
public:
    static constexpr int faceSize = 34;

    CastDelegate(QListView* strip, const CastModel& cast) : QStyledItemDelegate(strip), m_strip(*strip), m_cast(cast) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QFontMetrics& metrics = option.fontMetrics;
        if (m_strip.uniformItemSizes())
            return {metrics.averageCharWidth() * 13,
                    m_strip.height() - m_strip.horizontalScrollBar()->sizeHint().height() - 4};
        return {std::clamp(metrics.horizontalAdvance(index.data().toString()) + 14, 58, 120),
                faceSize + metrics.height() + 8};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QRect cell = option.rect;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (option.state & (QStyle::State_Selected | QStyle::State_MouseOver | QStyle::State_HasFocus)) {
            painter->setPen(Qt::NoPen);
            painter->setBrush(
                theme().colour(option.state & QStyle::State_Selected ? Colour::Selection : Colour::Raised));
            painter->drawRoundedRect(QRectF(cell).adjusted(1, 1, -1, -1), 6, 6);
        }
        const bool dead = index.data(CastModel::DeadRole).toBool();
        painter->setOpacity(dead ? 0.5 : 1);
        const QString name = index.data().toString();
        const QString face = index.data(CastModel::PortraitRole).toString();
        drawPortrait(*painter, QRectF(cell.center().x() - faceSize / 2.0 + 1, cell.top() + 4, faceSize, faceSize),
                     face.isEmpty() ? name.left(2) : face, theme().personColour(m_cast.personAt(index)));
        QFont font = option.font;
        font.setStrikeOut(dead);
        painter->setFont(font);
        painter->setPen(theme().colour(Colour::Text));
        const auto drawLine = [&](const QString& text, int line) {
            painter->drawText(cell.adjusted(0, faceSize + 5 + line * option.fontMetrics.height(), 0, 0),
                              Qt::AlignHCenter, option.fontMetrics.elidedText(text, Qt::ElideRight, cell.width() - 4));
        };
        const auto [first, second] = m_strip.uniformItemSizes() ? onTwoLines(name) : std::pair(name, QString());
        drawLine(first, 0);
        drawLine(second, 1);
        painter->restore();
    }

private:
    const QListView& m_strip;
    const CastModel& m_cast;
};

} // namespace

CastStrip::CastStrip(StorySession& session, CastModel& cast) : m_session(session), m_cast(cast) {
    setObjectName("cast");
    setAccessibleName(tr("The cast"));
    setFlow(LeftToRight);
    setHorizontalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setModel(&cast);
    setItemDelegate(new CastDelegate(this, cast));

    connect(&session, &StorySession::storyReplaced, this, &CastStrip::fitToCast);
    connect(&session, &StorySession::cursorChanged, this, [this] {
        if (!uniformItemSizes())
            scheduleDelayedItemsLayout(); // A name may have changed.
        viewport()->update();
    });
    connect(&session, &StorySession::selectionChanged, this, &CastStrip::followSelection);
    connect(&cast, &CastModel::modelReset, this, &CastStrip::followSelection);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        if (!m_following)
            m_session.selectPerson(selectedIndexes().isEmpty() ? PersonId()
                                                               : m_cast.personAt(selectedIndexes().front()));
    });
}

QItemSelectionModel::SelectionFlags CastStrip::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const bool byKey = event && event->type() == QEvent::KeyPress;
    const bool toggles = byKey ? static_cast<const QKeyEvent*>(event)->key() == Qt::Key_Space
                               : event && event->type() == QEvent::MouseButtonPress;
    if (!toggles)
        return QItemSelectionModel::NoUpdate;
    return selectionModel()->isSelected(index) ? QItemSelectionModel::Clear : QItemSelectionModel::ClearAndSelect;
}

void CastStrip::fitToCast() {
    const SharedTimeline& timeline = m_session.timeline();
    const bool crowd = timeline && isCrowd(timeline->rules());

    setUniformItemSizes(crowd);
    setFixedHeight(CastDelegate::faceSize + (crowd ? 2 : 1) * fontMetrics().height() + 22);
    reset(); // It forgets the size that all had.
}

void CastStrip::followSelection() {
    const QScopedValueRollback following(m_following, true);
    const QModelIndex index = m_cast.indexOf(m_session.selectedPerson());
    if (!index.isValid())
        clearSelection();
    else if (!selectionModel()->isSelected(index))
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
}

} // namespace plotwright::studio
