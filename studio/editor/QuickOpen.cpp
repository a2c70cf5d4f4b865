#include "studio/editor/QuickOpen.h"

#include "core/editing/NameMatch.h"
#include "studio/editor/SymbolLooks.h"
#include "studio/widgets/Theme.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace plotwright::studio {
namespace {

struct Destination {
    std::size_t distance;
    SymbolKind kind;
    QString name;
    SourceRange place;
};

} // namespace

QuickOpen::QuickOpen(Project& project, QWidget* window)
    : QFrame(window, Qt::Popup), m_project(project), m_query(new QLineEdit), m_matches(new QTreeWidget) {
    setLook(this, Look::Card);
    m_query->setPlaceholderText(tr("A rule, fact or file, or :12 for a line"));
    m_query->setAccessibleName(tr("Go to anything"));
    m_matches->setAccessibleName(tr("Matches"));
    m_matches->setColumnCount(2);
    m_matches->setHeaderHidden(true);
    m_matches->setRootIsDecorated(false);
    m_matches->setFocusPolicy(Qt::NoFocus);
    m_matches->header()->setStretchLastSection(false);
    m_matches->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_matches->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_query);
    column->addWidget(m_matches);
    connect(m_query, &QLineEdit::textChanged, this, &QuickOpen::listMatches);
    connect(m_query, &QLineEdit::returnPressed, this, &QuickOpen::go);
    connect(m_matches, &QTreeWidget::itemClicked, this, &QuickOpen::go);
}

void QuickOpen::ask(const QString& start) {
    const QWidget* window = parentWidget()->window();
    resize(540, 360);
    move(window->mapToGlobal(QPoint((window->width() - width()) / 2, 64)));
    m_query->setText(start);
    listMatches();
    show();
    m_query->setFocus();
}

void QuickOpen::listMatches() {
    m_listed = m_project.compilation();
    m_matches->clear();
    const QString query = m_query->text().remove(' ');
    if (query.startsWith(':')) {
        m_matches->addTopLevelItem(new QTreeWidgetItem({tr("Type a line number, then press Enter.")}));
        return;
    }

    std::vector<Destination> found;
    const auto consider = [&](SymbolKind kind, const QString& name, SourceRange place) {
        if (const auto distance = distanceOfMatch(query.toStdString(), name.toStdString()); distance && place.file)
            found.push_back({*distance, kind, name, place});
    };
    for (const FileId file : m_listed->sources.ids())
        consider(SymbolKind::File, fileNameOf(m_listed->sources[file]), {file});
    for (const OutlineEntry& entry : m_project.outline()) {
        consider(entry.kind, QString::fromStdString(entry.name), entry.definition);
        for (const OutlineEntry& child : entry.children)
            consider(child.kind, QString::fromStdString(child.name), child.definition);
    }
    std::ranges::stable_sort(found, {}, &Destination::distance);

    for (const Destination& match : std::span(found).first(std::min<std::size_t>(found.size(), 60))) {
        const QString file =
            match.kind == SymbolKind::File ? QString() : fileNameOf(m_listed->sources[match.place.file]);
        auto* row = new QTreeWidgetItem(m_matches, {match.name, file});
        row->setIcon(0, iconOf(match.kind));
        row->setForeground(1, theme().colour(Colour::MutedText));
        row->setData(0, Qt::UserRole, QVariant::fromValue(match.place));
    }
    m_matches->setCurrentItem(m_matches->topLevelItem(0));
}

void QuickOpen::go() {
    hide();
    if (m_query->text().startsWith(':'))
        emit lineChosen(m_query->text().mid(1).toInt() - 1);
    else if (const QTreeWidgetItem* row = m_matches->currentItem())
        m_project.showSource(m_listed->sources, row->data(0, Qt::UserRole).value<SourceRange>());
}

void QuickOpen::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QFrame::keyPressEvent(event);
        return;
    }
    const int next = m_matches->currentIndex().row() + (event->key() == Qt::Key_Up ? -1 : 1);
    if (QTreeWidgetItem* row = m_matches->topLevelItem(next))
        m_matches->setCurrentItem(row);
}

} // namespace plotwright::studio
