#pragma once

#include "studio/widgets/Icons.h"

#include <QTreeWidget>

#include "core/story/history/History.h"

#include <variant>

namespace plotwright::studio {

/// A move to make by hand. With no outcome, chance decides.
struct Offer {
    Move move;
    OutcomeId outcome;
};

/// A line of a tree, as plain data, so that any thread can make it.
struct Row {
    using Subject = std::variant<std::monostate, Fact, Offer, EventId, RuleId, SourceRange, BranchId, PersonId>;

    QStringList cells;
    Subject subject;
    QString emoji;
    std::optional<Icon> icon;
    Colour colour = Colour::Text;
    QString toolTip;
    bool bold = false;
    bool struck = false;
    bool open = true;
    std::optional<bool> checked;
    std::vector<Row> children;
};

using Rows = std::vector<Row>;

/// No tree is given more than this many rows of a kind. `cutShortRow` then says how many are left out.
inline constexpr std::size_t mostRowsShown = 600;
Row cutShortRow(std::size_t leftOut);
/// The first `most`, and such a row if there are more.
Rows cutShort(Rows rows, std::size_t most);

/// Shows rows. Across new ones it keeps its place, its current row and what was folded, by the rows' first cells.
class RowTree : public QTreeWidget {
    Q_OBJECT

public:
    RowTree(const char* name, const QString& accessibleName, int columns);

    void setRows(Rows rows);
    /// Lets the first column's text run over several lines.
    void wrapText();
    /// The first column takes the room that the others leave, and those are aligned to the right.
    void setColumns(int count, const QStringList& titles = {});

    /// Null unless the current row is selected and is about a `Kind`.
    template <typename Kind>
    const Kind* current() const {
        return currentItem() && currentItem()->isSelected() ? std::get_if<Kind>(&rowOf(currentItem()).subject)
                                                            : nullptr;
    }

    /// Makes the first row that is about `wanted` the current one. It emits nothing.
    template <typename Kind>
    void select(const Kind& wanted) {
        const QSignalBlocker quiet(this);
        for (QTreeWidgetItemIterator item(this); *item; ++item)
            if (const auto* subject = std::get_if<Kind>(&rowOf(*item).subject); subject && *subject == wanted)
                return setCurrentItem(*item);
    }

signals:
    /// By a click, or by Enter.
    void chosen(const plotwright::studio::Row::Subject& subject);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    static const Row& rowOf(const QTreeWidgetItem* item);
    void addItems(const Rows& rows, QTreeWidgetItem* parent);
    void choose(const QTreeWidgetItem* item);

    Rows m_rows;
    QHash<QString, bool> m_unfolded;
};

} // namespace plotwright::studio
