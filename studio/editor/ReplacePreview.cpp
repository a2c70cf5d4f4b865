#include "studio/editor/ReplacePreview.h"

#include "studio/editor/ReplacementModel.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTreeView>

namespace plotwright::studio {
namespace {

/// Paints a match in its line: the old words struck out, and the new ones after them.
class ChangePainter : public QStyledItemDelegate {
public:
    explicit ChangePainter(ReplacementModel& model) : QStyledItemDelegate(&model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        const Replacements::Match* const match = m_model.matchAt(index);
        if (!match)
            return;
        QStyleOptionViewItem row = option;
        initStyleOption(&row, index);
        QRectF room = row.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &row, row.widget);
        const auto write = [&](const QString& words, Colour colour, bool isStruckOut = false, bool isBold = false) {
            QFont font = Theme::codeFont();
            font.setStrikeOut(isStruckOut);
            font.setBold(isBold);
            painter->setFont(font);
            painter->setPen(theme().colour(colour));
            const QString shown = QFontMetricsF(font).elidedText(words, Qt::ElideRight, room.width());
            painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, shown);
            room.setLeft(shown == words ? room.left() + QFontMetricsF(font).horizontalAdvance(shown) : room.right());
        };
        const auto [line, before, removed, inserted, after] = m_model.excerptOf(*match);
        const Colour plain = match->isWanted ? Colour::Text : Colour::MutedText;
        painter->save();
        write(QString("%1  ").arg(line, 4), Colour::MutedText);
        write(before, plain);
        write(removed, match->isWanted ? Colour::Negative : Colour::Text, match->isWanted);
        if (match->isWanted)
            write(inserted, Colour::Positive, false, true);
        write(after, plain);
        painter->restore();
    }

private:
    const ReplacementModel& m_model;
};

} // namespace

ReplacePreview::ReplacePreview(Project& project, QWidget* parent)
    : QWidget(parent),
      m_project(project),
      m_model(new ReplacementModel(this)),
      m_list(new QTreeView),
      m_summary(plainLabel({}, Look::Muted)),
      m_proceed(new QPushButton) {
    m_list->setAccessibleName(tr("Changes"));
    m_list->setModel(m_model);
    m_list->setItemDelegate(new ChangePainter(*m_model));
    m_list->setHeaderHidden(true);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(14);
    m_list->setMinimumHeight(30);
    m_summary->setWordWrap(true);
    setLook(m_proceed, Look::Primary);
    auto* cancel = new QPushButton(tr("Cancel"));
    setFocusProxy(m_list);
    setState(State::Closed);

    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(6, 4, 4, 0);
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_proceed);
    heading->addWidget(cancel);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(4);
    column->addLayout(heading);
    column->addWidget(m_list);

    const auto showMatch = [this](const QModelIndex& index) {
        if (const Replacements::Match* const match = m_model->matchAt(index))
            m_project.showSource(m_model->replacements().sources, match->edit.range);
    };
    connect(m_list, &QTreeView::activated, this, showMatch);
    connect(m_model, &ReplacementModel::dataChanged, this, [this] { setState(m_state); });
    connect(m_proceed, &QPushButton::clicked, this, &ReplacePreview::proceed);
    connect(cancel, &QPushButton::clicked, this, &ReplacePreview::finish);
    connect(&project, &Project::closed, this, &ReplacePreview::finish);
    // Searching again by itself would put back the ticks that the designer has taken away.
    const auto outdate = [this] {
        m_searching.cancel();
        if (m_state != State::Closed)
            setState(State::OutOfDate);
    };
    connect(&project, &Project::textChanged, this, outdate);
    connect(&m_searching, &LatestJob::failed, this, outdate);
}

void ReplacePreview::preview(const TextSearch& search, const QString& replacement) {
    m_search = search;
    m_replacement = replacement;
    this->search();
}

void ReplacePreview::search() {
    m_model->setReplacements({});
    setState(State::Searching);
    m_searching.start(
        [files = currentFilesOf(m_project), search = *m_search, words = m_replacement](const JobControl& control) {
            return findReplacements(files, search, words, control.stopToken());
        },
        [this](Replacements found) {
            constexpr std::size_t mostUnfolded = 5000;
            m_model->setReplacements(std::move(found));
            for (const FileId file : m_model->replacements().files.ids())
                m_list->setExpanded(m_model->index(static_cast<int>(file.index()), 0, {}),
                                    m_model->replacements().files[file].matches.size() <= mostUnfolded);
            setState(State::Ready);
        });
}

void ReplacePreview::setState(State state) {
    m_state = state;
    const auto wanted = static_cast<int>(m_model->replacements().countWanted());
    m_summary->setText(summary());
    m_list->setEnabled(state != State::OutOfDate);
    m_proceed->setText(state == State::OutOfDate ? tr("Search again") : tr("Replace %n match(es)", nullptr, wanted));
    m_proceed->setEnabled(state == State::OutOfDate || wanted > 0);
}

QString ReplacePreview::summary() const {
    if (m_state == State::Searching)
        return tr("Searching…");
    if (m_state == State::OutOfDate)
        return tr("The text has changed since this list was made.");
    return m_model->replacements().files.empty() ? tr("There is nothing to replace.")
                                                 : tr("Untick what should stay. One Undo takes back all the rest.");
}

void ReplacePreview::proceed() {
    if (m_state == State::OutOfDate)
        return search();
    const Replacements& replacements = m_model->replacements();
    const auto wanted = static_cast<int>(replacements.countWanted());
    if (!m_project.applyEdits(replacements.sources, replacements.wantedEdits(), tr("Replace in the Whole Project")))
        return setState(State::OutOfDate);
    m_project.showStatus(tr("Replaced %n match(es).", nullptr, wanted));
    finish();
}

void ReplacePreview::finish() {
    m_searching.cancel();
    m_model->setReplacements({});
    if (std::exchange(m_state, State::Closed) != State::Closed)
        emit finished();
}

void ReplacePreview::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (enter && event->modifiers().testFlag(Qt::ControlModifier))
        m_proceed->click();
    else
        QWidget::keyPressEvent(event);
}

} // namespace plotwright::studio
