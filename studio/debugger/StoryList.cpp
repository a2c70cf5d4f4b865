#include "studio/debugger/StoryList.h"

#include "studio/debugger/Portrait.h"
#include "studio/debugger/StoryModel.h"
#include "studio/widgets/Theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QResizeEvent>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QTimer>

namespace plotwright::studio {
namespace {

/// Past this, measuring every sentence would be felt, and all rows get one height.
constexpr int mostMeasuredRows = 500;

/// As much of a text as fits when it is wrapped, with an ellipsis if that is not all.
QString cutToFit(const QFontMetrics& metrics, const QRect& room, const QString& text) {
    const auto fits = [&](const QString& shown) {
        return metrics.boundingRect(room, Qt::TextWordWrap, shown).height() <= room.height();
    };
    QString shown = text;
    for (int width = room.width() * room.height() / metrics.lineSpacing(); width > 0 && !fits(shown);
         width -= 4 * metrics.averageCharWidth())
        shown = metrics.elidedText(text.simplified(), Qt::ElideRight, width);
    return shown;
}

class SentenceDelegate : public QStyledItemDelegate {
public:
    SentenceDelegate(QTableView* list, const StoryModel& story)
        : QStyledItemDelegate(list), m_list(*list), m_story(story) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int detail = QFontMetrics(smaller(option.font)).height();
        if (m_story.isTerse())
            return {1, option.fontMetrics.height() + 2 * padding};
        if (m_story.rowCount() > mostMeasuredRows)
            return {1, 2 * option.fontMetrics.lineSpacing() + detail + padding};
        const int width = m_list.viewport()->width() - textLeft(option) - padding;
        int height =
            option.fontMetrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, index.data().toString()).height();
        if (!index.data(StoryModel::DetailRole).toString().isEmpty())
            height += detail;
        if (!index.data(StoryModel::PortraitRole).toString().isEmpty())
            height = std::max(height, portraitSize() - padding);
        return {1, height + 2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto tone = static_cast<StoryModel::Tone>(index.data(StoryModel::ToneRole).toInt());
        const QRect row = option.rect;
        painter->save();
        paintBackground(*painter, option, tone);
        painter->setOpacity(index.data(StoryModel::FadedRole).toBool() ? 0.6 : 1);
        painter->setFont(smaller(option.font));
        painter->setPen(theme().colour(Colour::MutedText));
        painter->drawText(QRect(row.left(), row.top(), numberWidth(option), row.height()),
                          Qt::AlignRight | Qt::AlignVCenter, index.data(StoryModel::NumberRole).toString());
        const int size = portraitSize();
        drawPortrait(
            *painter, QRect(row.left() + numberWidth(option) + padding, row.center().y() - size / 2 + 1, size, size),
            index.data(StoryModel::PortraitRole).toString(), index.data(StoryModel::ColourRole).value<QColor>());

        const QString sentence = index.data().toString();
        const QRect room = paintDetail(*painter, option, sentence, index.data(StoryModel::DetailRole).toString());
        constexpr std::array colours{Colour::Text, Colour::MutedText, Colour::Negative}; // By tone.
        painter->setFont(option.font);
        painter->setPen(theme().colour(colours[static_cast<std::size_t>(tone)]));
        painter->setLayoutDirection(Qt::LayoutDirectionAuto);
        if (m_story.isTerse())
            painter->drawText(room, Qt::AlignVCenter,
                              option.fontMetrics.elidedText(sentence, Qt::ElideRight, room.width()));
        else
            painter->drawText(room, Qt::TextWordWrap, cutToFit(option.fontMetrics, room, sentence));
        painter->restore();
    }

private:
    static constexpr int padding = 7;

    /// Paints it beside a spelt move, or below a sentence. Gives the room that is left for those.
    QRect paintDetail(QPainter& painter, const QStyleOptionViewItem& option, const QString& sentence,
                      const QString& detail) const {
        const QFontMetrics metrics = painter.fontMetrics();
        QRect room = option.rect.adjusted(textLeft(option), 0, -padding, 0);
        if (m_story.isTerse()) {
            const QString shown = metrics.elidedText(detail, Qt::ElideRight, room.width() / 2);
            painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, shown);
            return room.adjusted(0, 0, -metrics.horizontalAdvance(shown), 0);
        }
        // In a row of fixed height, a long sentence takes the detail's line.
        const int needed = option.fontMetrics.boundingRect(room, Qt::TextWordWrap, sentence).height();
        const bool hasDetail = !detail.isEmpty() && needed + metrics.height() <= room.height();
        const int spare = room.height() - (hasDetail ? metrics.height() : 0);
        room.setHeight(std::min(needed, spare));
        room.translate(0, (spare - room.height()) / 2);
        if (hasDetail)
            painter.drawText(QRect(room.left(), room.bottom() + 1, room.width(), metrics.height()), Qt::AlignLeft,
                             metrics.elidedText(detail, Qt::ElideRight, room.width()));
        return room;
    }

    int portraitSize() const { return m_story.isTerse() ? 24 : 34; }

    static QFont smaller(QFont font) {
        font.setPointSizeF(QFontInfo(font).pointSizeF() * 0.88);
        return font;
    }

    static void paintBackground(QPainter& painter, const QStyleOptionViewItem& option, StoryModel::Tone tone) {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        const bool grave = tone == StoryModel::Tone::Grave;
        if (!selected && !grave && !option.state.testFlag(QStyle::State_MouseOver))
            return;
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(selected ? QPen(theme().colour(grave ? Colour::Negative : Colour::Accent)) : QPen(Qt::NoPen));
        painter.setBrush(theme().colour(grave ? Colour::NegativeTint : selected ? Colour::AccentTint : Colour::Raised));
        painter.drawRoundedRect(QRectF(option.rect).adjusted(2.5, 1.5, -2.5, -1.5), 6, 6);
    }

    int numberWidth(const QStyleOptionViewItem& option) const {
        return padding + option.fontMetrics.horizontalAdvance(m_story.rowCount() > mostMeasuredRows ? "000000" : "000");
    }

    int textLeft(const QStyleOptionViewItem& option) const {
        return numberWidth(option) + portraitSize() + 2 * padding + 2;
    }

    const QTableView& m_list;
    const StoryModel& m_story;
};

} // namespace

StoryList::StoryList(StorySession& session) : m_model(new StoryModel(session, this)) {
    setObjectName("story");
    setAccessibleName(tr("The story"));
    setModel(m_model);
    setItemDelegate(new SentenceDelegate(this, *m_model));
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(SingleSelection);
    viewport()->setAttribute(Qt::WA_Hover);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);

    connect(m_model, &StoryModel::modelReset, this, [this] {
        measureRows();
        followCursor();
    });
    connect(m_model, &StoryModel::rowsInserted, this, &StoryList::measureRows);
    connect(m_model, &StoryModel::dataChanged, this, &StoryList::measureRows);
    connect(&session, &StorySession::cursorChanged, this, &StoryList::followCursor);
    connect(&session, &StorySession::selectionChanged, viewport(), qOverload<>(&QWidget::update));
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this, &session](const QItemSelection& selected) {
                if (!m_following && !selected.isEmpty())
                    session.seek(m_model->cursorAt(selected.first().top()));
            });
}

void StoryList::setSetupShown(bool shown) {
    m_model->setSetupShown(shown);
    followCursor();
}

void StoryList::setOnlyCauses(bool only) {
    m_model->setOnlyCauses(only);
    followCursor();
}

void StoryList::measureRows() {
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    const auto heightOf = [&](int row) { return itemDelegate()->sizeHint(option, m_model->index(row)).height(); };
    const int rows = m_model->rowCount();
    if (rows > mostMeasuredRows)
        return verticalHeader()->setDefaultSectionSize(heightOf(0));
    for (int row = 0; row < rows; ++row)
        setRowHeight(row, heightOf(row));
}

QModelIndex StoryList::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const bool toAnEnd = action == MoveHome || action == MoveEnd;
    return QTableView::moveCursor(action, toAnEnd ? Qt::ControlModifier : modifiers);
}

void StoryList::paintEvent(QPaintEvent* event) {
    QTableView::paintEvent(event);
    if (!m_model->isUntold())
        return;
    QPainter painter(viewport());
    painter.setPen(theme().colour(Colour::MutedText));
    painter.drawText(viewport()->rect().adjusted(24, 0, -24, 0), Qt::AlignCenter | Qt::TextWordWrap,
                     tr("Run to hear the whole story, step through it, or make the first move yourself."));
}

void StoryList::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    followCursor();
}

void StoryList::resizeEvent(QResizeEvent* event) {
    QTableView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width())
        measureRows();
    // Notices come and go below the list, and must not push the cursor's row out of sight.
    QTimer::singleShot(0, this, &StoryList::followCursor);
}

void StoryList::followCursor() {
    if (!isVisible())
        return;
    const QScopedValueRollback following(m_following, true);
    selectionModel()->setCurrentIndex(m_model->cursorIndex(), QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
    viewport()->update();
}

} // namespace plotwright::studio
