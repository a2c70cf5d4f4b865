#include "studio/debugger/RowTree.h"

#include "studio/drawing/Emoji.h"
#include "studio/widgets/Labels.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace plotwright::studio {
namespace {

struct RowItem : QTreeWidgetItem {
    RowItem(const Row& shown, bool amongEmoji) : QTreeWidgetItem(shown.cells), row(shown), keepsIconRoom(amongEmoji) {}

    /// Looks are given when they are asked for, so only the rows in sight cost anything.
    QVariant data(int column, int role) const override {
        if (role == Qt::DecorationRole && column == 0 && row.icon)
            return studio::icon(*row.icon, row.colour);
        if (role == Qt::DecorationRole && column == 0 && !row.emoji.isEmpty())
            return emojiIcon(row.emoji);
        if (role == Qt::DecorationRole && column == 0 && keepsIconRoom)
            return QColor(Qt::transparent);
        if (role == Qt::ForegroundRole)
            return theme().colour(row.colour);
        if (role == Qt::ToolTipRole)
            return plainToolTip(row.toolTip.isEmpty() ? text(column) : row.toolTip);
        if (role == Qt::TextAlignmentRole && column > 0)
            return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
        if (role == Qt::FontRole && treeWidget()) {
            QFont font = treeWidget()->font();
            font.setWeight(row.bold ? QFont::DemiBold : QFont::Normal);
            font.setStrikeOut(row.struck && column == 0);
            return font;
        }
        return QTreeWidgetItem::data(column, role);
    }

    const Row& row;
    bool keepsIconRoom;
};

/// Rows are as high without an icon as with one.
class EvenDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {QStyledItemDelegate::sizeHint(option, index).width(), option.fontMetrics.height() + 8};
    }
};

/// A tree wraps text as it paints, but gives each row the height of one line.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), m_tree(*tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int padding = 14;
        constexpr int iconRoom = 24;
        QStyleOptionViewItem filled = option;
        initStyleOption(&filled, index);
        int width = m_tree.columnWidth(0) - padding - (filled.icon.isNull() ? 0 : iconRoom);
        for (QModelIndex level = index; level.isValid(); level = level.parent())
            width -= m_tree.indentation();
        const QRect text = filled.fontMetrics.boundingRect(0, 0, std::max(width, 40), 0, Qt::TextWordWrap, filled.text);
        return {width, text.height() + 8};
    }

private:
    const QTreeView& m_tree;
};

QString pathOf(const QTreeWidgetItem* item) {
    return item ? pathOf(item->parent()) + '\n' + item->text(0) : QString();
}

} // namespace

Row cutShortRow(std::size_t leftOut) {
    return {.cells = {RowTree::tr("%n more not shown", nullptr, static_cast<int>(leftOut))},
            .colour = Colour::MutedText};
}

Rows cutShort(Rows rows, std::size_t most) {
    if (const std::size_t count = rows.size(); count > most) {
        rows.resize(most);
        rows.push_back(cutShortRow(count - most));
    }
    return rows;
}

RowTree::RowTree(const char* name, const QString& accessibleName, int columns) {
    setObjectName(name);
    setAccessibleName(accessibleName);
    setIndentation(14);
    setUniformRowHeights(true);
    setItemDelegate(new EvenDelegate(this));
    setIconSize({16, 16});
    setVerticalScrollMode(ScrollPerPixel);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(100);
    header()->setMinimumSectionSize(24);
    setColumns(columns);

    connect(this, &QTreeWidget::itemClicked, this, &RowTree::choose);
    for (const auto fold : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed})
        connect(this, fold, this,
                [this](const QTreeWidgetItem* item) { m_unfolded[pathOf(item)] = item->isExpanded(); });
}

void RowTree::setColumns(int count, const QStringList& titles) {
    setColumnCount(count);
    setHeaderLabels(titles);
    setHeaderHidden(titles.isEmpty());
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    for (int column = 1; column < count; ++column)
        headerItem()->setData(column, Qt::TextAlignmentRole, static_cast<int>(Qt::AlignRight | Qt::AlignVCenter));
}

void RowTree::wrapText() {
    setUniformRowHeights(false);
    setWordWrap(true);
    setItemDelegateForColumn(0, new WrappingDelegate(this));
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

void RowTree::setRows(Rows rows) {
    const QString currentPath = selectedItems().isEmpty() ? QString() : pathOf(currentItem());
    const int scrolled = verticalScrollBar()->value();
    const QSignalBlocker quiet(this);
    clear();
    m_rows = std::move(rows);
    addItems(m_rows, invisibleRootItem());
    for (QTreeWidgetItemIterator item(this); *item; ++item) {
        const QString path = pathOf(*item);
        if ((*item)->childCount() > 0)
            (*item)->setExpanded(m_unfolded.value(path, rowOf(*item).open));
        if (path == currentPath && selectedItems().isEmpty())
            setCurrentItem(*item);
    }
    executeDelayedItemsLayout();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
}

void RowTree::addItems(const Rows& rows, QTreeWidgetItem* parent) {
    const bool hasEmoji = std::ranges::any_of(rows, [](const Row& row) { return !row.emoji.isEmpty(); });
    QList<QTreeWidgetItem*> items;
    for (const Row& row : rows) {
        auto* item = new RowItem(row, hasEmoji && (!row.bold || row.cells.size() > 1));
        if (row.checked)
            item->setCheckState(0, *row.checked ? Qt::Checked : Qt::Unchecked);
        addItems(row.children, item);
        items << item;
    }
    parent->addChildren(items);
}

const Row& RowTree::rowOf(const QTreeWidgetItem* item) {
    return static_cast<const RowItem*>(item)->row;
}

void RowTree::choose(const QTreeWidgetItem* item) {
    const Row::Subject subject = rowOf(item).subject; // Whoever listens may replace the rows.
    emit chosen(subject);
}

void RowTree::keyPressEvent(QKeyEvent* event) {
    const QTreeWidgetItem* item = currentItem();
    QTreeWidget::keyPressEvent(event);
    if (item && item == currentItem() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        choose(item);
}

} // namespace plotwright::studio
