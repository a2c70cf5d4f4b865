#include "studio/editor/FindBar.h"

#include "studio/editor/CodeView.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QToolButton>

namespace plotwright::studio {

FindBar::FindBar(Project& project, DocumentTabs& tabs, QWidget* parent)
    : QWidget(parent),
      m_project(project),
      m_tabs(tabs),
      m_sought(new QLineEdit),
      m_replacement(new QLineEdit),
      m_matchCase(makeSwitch("Aa", tr("Match case"))),
      m_wholeWords(makeSwitch("[ab]", tr("Whole words"))),
      m_isPattern(makeSwitch(".*", tr("Regular expression"))),
      m_count(plainLabel({}, Look::Muted)),
      m_replaceTools(new QWidget) {
    for (const auto& [field, name] : {std::pair{m_sought, tr("Find")}, {m_replacement, tr("Replace with")}}) {
        field->setPlaceholderText(name);
        field->setAccessibleName(name);
    }
    const auto button = [this](const char* name, const QString& text, std::optional<Icon> picture, auto run) {
        QAction* action = makeAction(this, name, text, {}, run);
        action->setIcon(picture ? icon(*picture) : QIcon());
        return buttonFor(action);
    };
    auto* findTools = new QHBoxLayout;
    findTools->setSpacing(2);
    for (QToolButton* tool : {m_matchCase, m_wholeWords, m_isPattern,
                              button("previousMatch", tr("Previous match"), Icon::Up, [this] { findNext(true); }),
                              button("nextMatch", tr("Next match"), Icon::Down, [this] { findNext(); }),
                              button("allMatches", tr("All files"), {}, [this] { findInAllFiles(); })})
        findTools->addWidget(tool);
    findTools->addWidget(m_count, 1);
    findTools->addWidget(button("closeFind", tr("Close"), Icon::Close, [this] { finish(); }));
    m_count->setMinimumWidth(70);
    m_count->setAlignment(Qt::AlignCenter);

    auto* replaceTools = new QHBoxLayout(m_replaceTools);
    replaceTools->setContentsMargins(0, 0, 0, 0);
    replaceTools->addWidget(button("replaceOne", tr("Replace"), {}, [this] { replaceOne(); }));
    replaceTools->addWidget(button("replaceAll", tr("Replace all in this file"), {}, [this] { replaceAll(); }));
    replaceTools->addWidget(
        button("replaceEverywhere", tr("In the whole project…"), {}, [this] { replaceInProject(); }));
    replaceTools->addStretch();

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(6, 4, 6, 4);
    grid->setSpacing(4);
    grid->addWidget(m_sought, 0, 0);
    grid->addLayout(findTools, 0, 1);
    grid->addWidget(m_replacement, 1, 0);
    grid->addWidget(m_replaceTools, 1, 1);
    grid->setColumnStretch(0, 1);
    setTabOrder(m_sought, m_replacement);
    hide();

    connect(m_sought, &QLineEdit::textEdited, this,
            [this] { selectMatch(m_tabs.currentView()->selection().begin, false); });
    for (QLineEdit* field : {m_sought, m_replacement})
        connect(field, &QLineEdit::textChanged, this, &FindBar::announceSearch);
    connect(&tabs, &DocumentTabs::currentChanged, this, &FindBar::showMatches);
    connect(&project, &Project::compiled, this, &FindBar::showMatches);
    connect(&project, &Project::closed, this, &FindBar::hide);
}

QToolButton* FindBar::makeSwitch(const QString& sign, const QString& meaning) {
    auto* button = new QToolButton;
    button->setText(sign);
    button->setToolTip(meaning);
    button->setAccessibleName(meaning);
    button->setCheckable(true);
    connect(button, &QToolButton::toggled, this, &FindBar::showMatches);
    connect(button, &QToolButton::toggled, this, &FindBar::announceSearch);
    return button;
}

void FindBar::begin(bool replacing) {
    const CodeView& view = *m_tabs.currentView();
    if (view.hasSelectedText() && view.lineOf(view.selection().begin) == view.lineOf(view.selection().end))
        m_sought->setText(view.selectedText());
    m_isForProject = false;
    m_replacement->setVisible(replacing);
    m_replaceTools->setVisible(replacing);
    show();
    m_sought->setFocus();
    m_sought->selectAll();
    showMatches();
}

void FindBar::finish() {
    hide();
    for (CodeView* view : m_tabs.views())
        view->clearMarks(CodeView::Mark::Match);
    m_tabs.currentView()->setFocus();
}

TextSearch FindBar::search() const {
    return {m_sought->text(), {m_matchCase->isChecked(), m_wholeWords->isChecked(), m_isPattern->isChecked()}};
}

std::vector<TextEdit> FindBar::matches() const {
    if (m_sought->text().isEmpty())
        return {};
    return search().matchesIn(m_tabs.currentView()->source().text(), FileId(0), m_replacement->text());
}

void FindBar::findNext(bool backwards) {
    const Place selection = m_tabs.currentView()->selection();
    if (m_sought->text().isEmpty())
        begin(false);
    else
        selectMatch(backwards ? selection.begin : selection.end, backwards);
}

void FindBar::selectMatch(std::size_t from, bool backwards) {
    const std::vector<TextEdit> all = matches();
    if (!all.empty()) {
        const std::size_t before =
            std::ranges::count_if(all, [from](const TextEdit& match) { return match.range.begin < from; });
        const SourceRange next = all[(before + (backwards ? all.size() - 1 : 0)) % all.size()].range;
        m_tabs.currentView()->select(next.begin, next.end);
    }
    showMatches();
}

void FindBar::showMatches() {
    CodeView* view = m_tabs.currentView();
    if (isHidden() || !view)
        return;
    view->clearMarks(CodeView::Mark::Match);
    const std::vector<TextEdit> all = matches();
    int reached = 0;
    for (const TextEdit& match : all) {
        view->mark(CodeView::Mark::Match, match.range.begin, match.range.end);
        reached += match.range.begin <= view->selection().begin;
    }
    m_count->setToolTip(plainToolTip(search().fault()));
    if (!search().fault().isEmpty())
        m_count->setText(tr("Bad pattern"));
    else if (all.empty())
        m_count->setText(m_sought->text().isEmpty() ? QString() : tr("No match"));
    else
        m_count->setText(tr("%1 of %2").arg(std::max(reached, 1)).arg(all.size()));
}

void FindBar::announceSearch() {
    emit searchChanged(search(), m_replacement->text());
}

void FindBar::findInAllFiles() {
    if (m_sought->text().isEmpty() || isHidden())
        begin(false);
    if (m_sought->text().isEmpty())
        return;
    const Sources& sources = m_project.compilation()->sources;
    std::vector<SourceRange> places;
    for (const FileId file : sources.ids()) {
        for (const TextEdit& match : search().matchesIn(sources[file].text, file))
            places.push_back(match.range);
    }
    emit found(tr("“%1”").arg(m_sought->text()), sources, places);
}

void FindBar::replaceInProject() {
    if (!m_replacement->isVisible() || m_sought->text().isEmpty())
        begin(true);
    else if (const QString fault = search().fault(); !fault.isEmpty())
        m_project.showStatus(tr("The pattern makes no sense: %1").arg(fault));
    else
        emit previewWanted(search(), m_replacement->text());
    m_isForProject = true;
}

void FindBar::replaceOne() {
    CodeView& view = *m_tabs.currentView();
    const Place selection = view.selection();
    for (const auto& [range, replacement] : matches()) {
        if (range.begin == selection.begin && range.end == selection.end)
            view.replaceRange(range.begin, range.end, replacement);
    }
    selectMatch(view.selection().end, false);
}

void FindBar::replaceAll() {
    const Document& document = m_tabs.currentView()->source();
    const std::vector<TextEdit> all = matches();
    m_project.applyEdits(Sources{SourceFile{document.path().toStdString(), document.text()}}, all, tr("Replace All"));
    m_project.showStatus(tr("Replaced %n match(es).", nullptr, static_cast<int>(all.size())));
    showMatches();
}

void FindBar::keyPressEvent(QKeyEvent* event) {
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (event->key() == Qt::Key_Escape)
        finish();
    else if (enter && m_replacement->hasFocus() && m_isForProject)
        replaceInProject();
    else if (enter && m_replacement->hasFocus())
        replaceOne();
    else if (enter)
        findNext(event->modifiers().testFlag(Qt::ShiftModifier));
    else
        QWidget::keyPressEvent(event);
}

} // namespace plotwright::studio
