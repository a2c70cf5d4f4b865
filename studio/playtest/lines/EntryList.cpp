#include "studio/playtest/lines/EntryList.h"

#include "studio/playtest/lines/EntryLayout.h"

#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace plotwright::studio {

class EntryModel : public QAbstractListModel {
public:
    using QAbstractListModel::QAbstractListModel;

    const Entries& entries() const { return m_entries; }
    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Entry& entry = m_entries[index.row()];
        if (role == Qt::AccessibleTextRole)
            return QStringList{entry.caption, entry.text, entry.note}.join(' ').trimmed();
        return role == Qt::DisplayRole ? entry.text : QVariant();
    }

    void reset(Entries entries) {
        beginResetModel();
        m_entries = std::move(entries);
        endResetModel();
    }

    void append(Entry entry) {
        beginInsertRows({}, rowCount({}), rowCount({}));
        m_entries.push_back(std::move(entry));
        endInsertRows();
    }

    void setShown(int row, std::optional<qsizetype> shown) { m_entries[row].shown = shown; }

private:
    Entries m_entries;
};

namespace {

EntryLayout layoutOfRow(const EntryList& list, int row) {
    return {list.entries()[row], list.font(), list.viewport()->width(), row + 1};
}

class EntryDelegate : public QStyledItemDelegate {
public:
    explicit EntryDelegate(EntryList& list) : QStyledItemDelegate(&list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override {
        return {1, layoutOfRow(m_list, index.row()).height()};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Entry& entry = m_list.entries()[index.row()];
        const bool focused = option.state & QStyle::State_HasFocus;
        const bool active = focused || (!entry.verbs.empty() && (option.state & QStyle::State_MouseOver));
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        if (active || entry.marked) {
            const bool chosen = focused && entry.style == Entry::Style::Choice;
            painter->setPen(Qt::NoPen);
            painter->setBrush(theme().colour(chosen   ? Colour::Selection
                                             : active ? Colour::Raised
                                                      : Colour::WarningTint));
            painter->drawRoundedRect(option.rect.adjusted(2, 0, -2, 0), 5, 5);
        }
        painter->translate(option.rect.topLeft());
        layoutOfRow(m_list, index.row()).paint(*painter, active);
        painter->restore();
    }

private:
    EntryList& m_list;
};

} // namespace

EntryList::EntryList(const QString& objectName, const QString& title, QWidget* parent)
    : QListView(parent), m_model(new EntryModel(this)) {
    setObjectName(objectName);
    setAccessibleName(title);
    setModel(m_model);
    setItemDelegate(new EntryDelegate(*this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setWordWrap(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the width, and with it the height of every row.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    verticalScrollBar()->setSingleStep(16);
    const auto hideIdleBar = [this] { verticalScrollBar()->setVisible(verticalScrollBar()->maximum() > 0); };
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, hideIdleBar);
    hideIdleBar();
}

const Entries& EntryList::entries() const {
    return m_model->entries();
}

void EntryList::setEntries(Entries entries) {
    const int place = verticalScrollBar()->value();
    m_model->reset(std::move(entries));
    doItemsLayout();
    verticalScrollBar()->setValue(place);
}

void EntryList::append(Entry entry) {
    m_model->append(std::move(entry));
}

void EntryList::setShown(int row, std::optional<qsizetype> shown) {
    m_model->setShown(row, shown);
    update(m_model->index(row));
}

QPoint EntryList::positionOf(int row, Entry::Verb verb) const {
    const QRect outline = visualRect(m_model->index(row));
    if (verb == Entry::Verb::Choose)
        return outline.center();
    const std::vector<Entry::Verb>& verbs = entries()[row].verbs;
    const std::size_t button = std::ranges::find(verbs, verb) - verbs.begin();
    return outline.topLeft() + layoutOfRow(*this, row).buttonOutline(button).center().toPoint();
}

void EntryList::mouseReleaseEvent(QMouseEvent* event) {
    QListView::mouseReleaseEvent(event);
    const QModelIndex index = indexAt(event->pos());
    if (!index.isValid() || index != currentIndex() || event->button() != Qt::LeftButton ||
        entries()[index.row()].shown)
        return;
    const std::vector<Entry::Verb> verbs = entries()[index.row()].verbs;
    const QPoint point = event->pos() - visualRect(index).topLeft();
    for (std::size_t button = 0; button < verbs.size(); ++button) {
        if (verbs[button] == Entry::Verb::Choose ||
            layoutOfRow(*this, index.row()).buttonOutline(button).contains(point)) {
            emit triggered(verbs[button], index.row());
            return;
        }
    }
}

void EntryList::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const int row = currentIndex().row();
        if (row < 0 || entries()[row].verbs.empty())
            return;
        const std::vector<Entry::Verb>& verbs = entries()[row].verbs;
        emit triggered(Entry::Verb(event->modifiers() & Qt::ShiftModifier ? verbs.back() : verbs.front()), row);
    } else if (event->text().isEmpty() || event->matches(QKeySequence::Copy)) {
        QListView::keyPressEvent(event);
    } else {
        // Digits, space and escape belong to the game.
        event->ignore();
    }
}

} // namespace plotwright::studio
