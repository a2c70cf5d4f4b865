#include "studio/editor/ResultsPanel.h"

#include "studio/editor/ReplacePreview.h"
#include "studio/editor/SymbolLooks.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QHeaderView>
#include <QTreeWidget>

namespace plotwright::studio {
namespace {

constexpr int placeRole = Qt::UserRole;
constexpr int fixRole = Qt::UserRole + 1;
constexpr std::size_t mostResults = 500;
constexpr int roomForAList = 170;
constexpr int roomForAPreview = 300;

QTreeWidgetItem* rowFor(const QString& text, const Sources& sources, SourceRange range) {
    auto* row = new QTreeWidgetItem({text});
    row->setToolTip(0, plainToolTip(text));
    row->setData(0, placeRole, QVariant::fromValue(range));
    if (range.file) {
        const int line = lineAndColumn(sources[range.file].text, range.begin).line;
        row->setText(1, fileNameOf(sources[range.file]) + ':' + QString::number(line));
        row->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    return row;
}

QString lineAround(const Sources& sources, SourceRange range) {
    const std::string& text = sources[range.file].text;
    const std::size_t start = lineStart(text, range.begin);
    const std::size_t length = std::min<std::size_t>(lineEnd(text, range.begin) - start, 400);
    return QString::fromStdString(text.substr(start, length)).trimmed();
}

void addRemark(QTreeWidget& list, const QString& text, Icon picture, Colour colour) {
    auto* row = new QTreeWidgetItem(&list, {text});
    row->setIcon(0, icon(picture, colour));
}

} // namespace

ResultsPanel::ResultsPanel(Project& project, QWidget* parent)
    : QTabWidget(parent),
      m_project(project),
      m_problems(addList(tr("Problems"))),
      m_found(addList(tr("Found"))),
      m_preview(new ReplacePreview(project)) {
    tabBar()->setAccessibleName(tr("Lists of places"));
    m_found->setRootIsDecorated(false);
    setTabVisible(indexOf(m_found), false);
    setTabVisible(addTab(m_preview, tr("Replace")), false);
    connect(m_preview, &ReplacePreview::finished, this, [this] {
        setCurrentWidget(m_problems);
        setTabVisible(indexOf(m_preview), false);
        emit previewClosed();
    });
    connect(&project, &Project::compiled, this, &ResultsPanel::listProblems);
    connect(&project, &Project::closed, this, [this] {
        m_problems->clear();
        m_found->clear();
        setCurrentWidget(m_problems);
        setTabVisible(indexOf(m_found), false);
    });
}

QTreeWidget* ResultsPanel::addList(const QString& name) {
    auto* list = new QTreeWidget;
    list->setAccessibleName(name);
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setIndentation(14);
    list->setWordWrap(true);
    list->setMinimumHeight(30);
    list->header()->setStretchLastSection(false);
    list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list->header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(list, &QTreeWidget::itemClicked, this, &ResultsPanel::follow);
    connect(list, &QTreeWidget::itemActivated, this, &ResultsPanel::follow);
    addTab(list, name);
    return list;
}

void ResultsPanel::listProblems() {
    const auto& [sources, problems, rules, symbols] = *m_project.compilation();
    m_problems->clear();
    for (std::size_t index = 0; index < std::min(problems.size(), mostResults); ++index) {
        const Diagnostic& problem = problems[index];
        const bool isError = problem.severity == Severity::Error;
        QTreeWidgetItem* row = rowFor(translated(problem.message), sources, problem.range);
        row->setIcon(0, isError ? icon(Icon::Error, Colour::Negative) : icon(Icon::Warning, Colour::Warning));
        row->setToolTip(0, plainToolTip(row->text(0) + "\n[" + QString::fromStdString(problem.name) + ']'));
        row->setData(0, Qt::AccessibleDescriptionRole, isError ? tr("Error") : tr("Warning"));
        for (const Note& note : problem.notes)
            row->addChild(rowFor(translated(note.message), sources, note.range));
        for (const Fix& fix : problem.fixes) {
            auto* offer = new QTreeWidgetItem(row, {translated(fix.title), tr("Click to fix")});
            offer->setIcon(0, icon(Icon::Hint, Colour::Accent));
            offer->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            offer->setData(0, fixRole, QVariant::fromValue(fix));
        }
        m_problems->addTopLevelItem(row);
        row->setExpanded(problems.size() <= 3);
    }
    if (problems.size() > mostResults)
        addRemark(*m_problems, tr("Only the first %1 are listed.").arg(mostResults), Icon::Down, Colour::MutedText);
    if (problems.empty())
        addRemark(*m_problems, tr("No problems. Press Ctrl+2 to tell a story."), Icon::Check, Colour::Positive);
    setTabText(indexOf(m_problems), problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
}

void ResultsPanel::showFound(const QString& title, const Sources& sources, const std::vector<SourceRange>& places) {
    m_searched = sources;
    m_found->clear();
    for (const SourceRange place : std::span(places).first(std::min(places.size(), mostResults))) {
        QTreeWidgetItem* row = rowFor(lineAround(sources, place), sources, place);
        row->setFont(0, Theme::codeFont());
        m_found->addTopLevelItem(row);
    }
    if (places.size() > mostResults)
        addRemark(*m_found, tr("Only the first %1 are listed.").arg(mostResults), Icon::Down, Colour::MutedText);
    if (places.empty())
        addRemark(*m_found, tr("Nothing was found."), Icon::Search, Colour::MutedText);
    setTabText(indexOf(m_found),
               QString("%1 (%2)").arg(QString(title).replace('&', "&&"), QString::number(places.size())));
    setTabVisible(indexOf(m_found), true);
    setCurrentWidget(m_found);
    m_found->setFocus();
    emit attentionWanted(roomForAList);
}

void ResultsPanel::previewReplacement(const TextSearch& search, const QString& replacement) {
    m_preview->preview(search, replacement);
    setTabVisible(indexOf(m_preview), true);
    setCurrentWidget(m_preview);
    emit attentionWanted(roomForAPreview);
    m_preview->setFocus();
}

void ResultsPanel::updatePreview(const TextSearch& search, const QString& replacement) {
    if (isTabVisible(indexOf(m_preview)))
        m_preview->preview(search, replacement);
}

void ResultsPanel::focusProblems() {
    setCurrentWidget(m_problems);
    m_problems->setFocus();
    emit attentionWanted(roomForAList);
}

void ResultsPanel::stepThroughProblems(int direction) {
    const int rows = m_problems->topLevelItemCount();
    if (rows == 0)
        return;
    const int current = m_problems->indexOfTopLevelItem(m_problems->currentItem());
    QTreeWidgetItem* row = m_problems->topLevelItem(current < 0 ? 0 : (current + direction + rows) % rows);
    m_problems->setCurrentItem(row);
    setCurrentWidget(m_problems);
    m_project.showStatus(row->text(0));
    follow(row);
}

void ResultsPanel::follow(QTreeWidgetItem* row) {
    const Sources& sources = row->treeWidget() == m_found ? m_searched : m_project.compilation()->sources;
    if (const auto place = row->data(0, placeRole).value<SourceRange>(); place.file)
        m_project.showSource(sources, place);
    else if (const auto fix = row->data(0, fixRole).value<Fix>(); !fix.edits.empty())
        m_project.applyEdits(sources, fix.edits, translated(fix.title));
}

} // namespace plotwright::studio
