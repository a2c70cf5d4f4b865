#include "studio/editor/OutlinePanel.h"

#include "studio/editor/SourceMap.h"
#include "studio/editor/SymbolLooks.h"
#include "studio/widgets/Labels.h"

namespace plotwright::studio {
namespace {

/// Makes its texts and icon on demand, since most rows are never seen.
class OutlineRow : public QTreeWidgetItem {
public:
    OutlineEntry entry; ///< Without its children.

    QVariant data(int column, int role) const override {
        switch (role) {
        case Qt::DisplayRole:
            return QString::fromStdString(entry.name);
        case Qt::DecorationRole:
            return iconOf(entry.kind);
        case Qt::ToolTipRole:
            return plainToolTip(QString::fromStdString(entry.signature));
        default:
            return QTreeWidgetItem::data(column, role);
        }
    }
};

const OutlineEntry& entryOf(const QTreeWidgetItem* row) {
    return static_cast<const OutlineRow*>(row)->entry;
}

/// Keeps the rows that are there, so that an edit loses neither the scroll position nor what is unfolded.
void fillOutline(QTreeWidgetItem& parent, std::vector<OutlineEntry> entries) {
    const int count = static_cast<int>(entries.size());
    while (parent.childCount() > count)
        delete parent.child(parent.childCount() - 1);
    QList<QTreeWidgetItem*> added;
    while (parent.childCount() + added.size() < count)
        added << new OutlineRow;
    parent.addChildren(added);
    for (int index = 0; index < count; ++index) {
        auto& row = *static_cast<OutlineRow*>(parent.child(index));
        const bool becomesStage = entries[index].kind == SymbolKind::Stage && row.entry.kind != SymbolKind::Stage;
        row.entry = std::move(entries[index]);
        fillOutline(row, std::exchange(row.entry.children, {}));
        if (becomesStage)
            row.setExpanded(true);
    }
}

} // namespace

OutlinePanel::OutlinePanel(Project& project, QWidget* parent) : QTreeWidget(parent), m_project(project) {
    setAccessibleName(tr("Outline"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(13);
    setIconSize({14, 14});
    connect(&project, &Project::compiled, this, &OutlinePanel::rebuild);
    connect(&project, &Project::closed, this, &OutlinePanel::clear);
    connect(this, &QTreeWidget::itemClicked, this, &OutlinePanel::follow);
    connect(this, &QTreeWidget::itemActivated, this, &OutlinePanel::follow);
}

void OutlinePanel::rebuild() {
    const Sources& sources = m_project.compilation()->sources;
    std::vector<OutlineEntry> files;
    for (const FileId file : sources.ids())
        files.push_back({SymbolKind::File, fileNameOf(sources[file]).toStdString(), sources[file].path, {file}});
    for (const OutlineEntry& entry : m_project.outline())
        files[entry.extent.file.index()].children.push_back(entry);
    const bool wasEmpty = topLevelItemCount() == 0;
    fillOutline(*invisibleRootItem(), std::move(files));
    if (wasEmpty && topLevelItemCount() > 0)
        topLevelItem(0)->setExpanded(true);
    viewport()->update();
}

void OutlinePanel::follow(const QTreeWidgetItem* row) {
    m_project.showSource(m_project.compilation()->sources, entryOf(row).definition);
}

void OutlinePanel::showCaret(const Document& document, std::size_t offset) {
    const SourceMap map(m_project.compilation()->sources, document);
    QTreeWidgetItem* row = map.file() ? topLevelItem(static_cast<int>(map.file().index())) : nullptr;
    for (int index = 0; row && index < row->childCount(); ++index) {
        if (map.touches(entryOf(row->child(index)).extent, offset)) {
            row = row->child(index);
            index = -1;
        }
    }
    setCurrentItem(row);
}

} // namespace plotwright::studio
