#include "studio/debugger/StoryList.h"

#include "studio/debugger/Portrait.h"
#include "studio/debugger/StoryModel.h"
#include "studio/widgets/Theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

namespace plotwright::studio {
namespace {

/// Past this, measuring every sentence would be felt, and all rows get one height.
constexpr int mostMeasuredRows = 500;

class SentenceDelegate : public QStyledItemDelegate {
public:
    explicit SentenceDelegate(QListView* list) : QStyledItemDelegate(list), m_list(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const int detail = QFontMetrics(smaller(option.font)).height();
        if (m_list.uniformItemSizes())
            return {1, 2 * option.fontMetrics.lineSpacing() + detail + padding};
        const int width = m_list.viewport()->width() - textLeft(option) - padding;
        const int sentence =
            option.fontMetrics.boundingRect(0, 0, width, 0, Qt::TextWordWrap, index.data().toString()).height();
        const int text = sentence + (index.data(StoryModel::DetailRole).toString().isEmpty() ? 0 : detail);
        return {1,
                std::max(text, index.data(StoryModel::PortraitRole).toString().isEmpty() ? 0 : portraitSize - padding) +
                    2 * padding};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto tone = static_cast<StoryModel::Tone>(index.data(StoryModel::ToneRole).toInt());
        const QRect row = option.rect;
        painter->save();
        paintBackground(*painter, option, tone);
        painter->setOpacity(index.data(StoryModel::FadedRole).toBool() ? 0.55 : 1);

        painter->setFont(smaller(option.font));
        painter->setPen(theme().colour(Colour::MutedText));
        painter->drawText(QRect(row.left(), row.top(), numberWidth(option), row.height()),
                          Qt::AlignRight | Qt::AlignVCenter, index.data(StoryModel::NumberRole).toString());
        const QRect face(row.left() + numberWidth(option) + padding, row.center().y() - portraitSize / 2 + 1,
                         portraitSize, portraitSize);
        drawPortrait(*painter, face, index.data(StoryModel::PortraitRole).toString(),
                     index.data(StoryModel::ColourRole).value<QColor>());

        const QString sentence = index.data().toString();
        const QString detail = index.data(StoryModel::DetailRole).toString();
        const int detailHeight = detail.isEmpty() ? 0 : painter->fontMetrics().height();
        QRect text = row.adjusted(textLeft(option), 0, -padding, 0);
        const int lineHeight = option.fontMetrics.lineSpacing();
        text.setHeight(std::min(option.fontMetrics.boundingRect(text, Qt::TextWordWrap, sentence).height(),
                                (row.height() - detailHeight) / lineHeight * lineHeight));
        text.translate(0, (row.height() - text.height() - detailHeight) / 2);
        painter->drawText(QRect(text.left(), text.bottom() + 1, text.width(), detailHeight), Qt::AlignLeft,
                          painter->fontMetrics().elidedText(detail, Qt::ElideRight, text.width()));
        painter->setFont(option.font);
        painter->setPen(theme().colour(tone == StoryModel::Tone::Aside   ? Colour::MutedText
                                       : tone == StoryModel::Tone::Grave ? Colour::Negative
                                                                         : Colour::Text));
        painter->drawText(text, Qt::TextWordWrap, sentence);
        painter->restore();
    }

private:
    static constexpr int padding = 7;
    static constexpr int portraitSize = 34;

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
        return padding + option.fontMetrics.horizontalAdvance(m_list.uniformItemSizes() ? "000000" : "000");
    }

    int textLeft(const QStyleOptionViewItem& option) const {
        return numberWidth(option) + portraitSize + 2 * padding + 2;
    }

    const QListView& m_list;
};

} // namespace

StoryList::StoryList(StorySession& session) : m_model(new StoryModel(session, this)) {
    setObjectName("story");
    setAccessibleName(tr("The story"));
    setModel(m_model);
    setItemDelegate(new SentenceDelegate(this));
    setResizeMode(Adjust);
    setWordWrap(true); // So that rows are measured again when the width changes.
    setVerticalScrollMode(ScrollPerPixel);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);

    const auto chooseRowHeights = [this] { setUniformItemSizes(m_model->rowCount() > mostMeasuredRows); };
    connect(m_model, &StoryModel::modelReset, this, chooseRowHeights);
    connect(m_model, &StoryModel::rowsInserted, this, chooseRowHeights);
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

void StoryList::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    followCursor();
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
