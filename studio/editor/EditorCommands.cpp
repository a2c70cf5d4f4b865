#include "studio/editor/EditorCommands.h"

#include "core/language/Formatter.h"
#include "studio/editor/CodeView.h"
#include "studio/editor/Decorations.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/editor/FindBar.h"
#include "studio/editor/QuickOpen.h"
#include "studio/editor/ResultsPanel.h"
#include "studio/editor/Suggestions.h"
#include "studio/editor/SymbolCommands.h"
#include "studio/project/EditCommand.h"
#include "studio/widgets/Actions.h"

#include <QMenu>

namespace plotwright::studio {

EditorCommands::EditorCommands(Project& project, const Parts& parts, QWidget* pane)
    : QObject(pane), m_project(project), m_parts(parts) {
    addHistoryCommands();
    addTextCommands();
    addSearchCommands();
    addSymbolCommands(pane);
    addViewCommands();
    connect(&parts.tabs, &DocumentTabs::viewAdded, this, &EditorCommands::adopt);
}

CodeView& EditorCommands::view() const {
    return *m_parts.tabs.currentView();
}

QAction* EditorCommands::add(QList<QAction*>& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                             std::function<void()> run) {
    QAction* action = makeAction(this, name, text, shortcut, [this, run = std::move(run)] {
        emit editorWanted();
        run();
    });
    action->setEnabled(false);
    for (const auto change : {&Project::opened, &Project::closed})
        connect(&m_project, change, action, [this, action] { action->setEnabled(m_project.isOpen()); });
    menu << action;
    return action;
}

void EditorCommands::addHistoryCommands() {
    QAction* undo = m_project.history().createUndoAction(this, tr("&Undo"));
    QAction* redo = m_project.history().createRedoAction(this, tr("&Redo"));
    undo->setObjectName("undo");
    redo->setObjectName("redo");
    undo->setShortcut(tr("Ctrl+Z"));
    redo->setShortcuts({tr("Ctrl+Shift+Z"), tr("Ctrl+Y")});
    connect(undo, &QAction::triggered, this, [this] { showLastChange(true); });
    connect(redo, &QAction::triggered, this, [this] { showLastChange(false); });
    m_edit << undo << redo << makeSeparator(this);
}

// The history is the whole project's, so what was undone may be in another file.
void EditorCommands::showLastChange(bool undone) {
    const QUndoStack& history = m_project.history();
    const auto* step = static_cast<const EditCommand*>(history.command(history.index() - (undone ? 0 : 1)));
    m_project.showStatus((undone ? tr("Undone: %1") : tr("Redone: %1")).arg(step->text()));
    const auto& [document, splice] = undone ? step->splices().front() : step->splices().back();
    const bool isTyping = step->text() == CodeView::tr("Typing");
    if (!isTyping && std::ranges::count(step->splices(), &view().source(), &DocumentSplice::document) > 0)
        return;
    const std::size_t end = splice.position + (undone ? splice.removed : splice.inserted).size();
    m_parts.tabs.showPlace({document, end, end});
}

void EditorCommands::addTextCommands() {
    for (QAction* clipboard :
         {add(m_edit, "cut", tr("Cu&t"), tr("Ctrl+X"), [this] { view().cut(); }),
          add(m_edit, "copy", tr("&Copy"), tr("Ctrl+C"), [this] { view().copy(); }),
          add(m_edit, "paste", tr("&Paste"), tr("Ctrl+V"), [this] { view().paste(); }),
          add(m_edit, "selectAll", tr("Select &All"), tr("Ctrl+A"), [this] { view().selectAll(); })}) {
        // Other panes have their own use for these keys.
        clipboard->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        m_parts.tabs.addAction(clipboard);
    }
    m_edit << makeSeparator(this);
    const auto send = [this](unsigned message) { return [this, message] { view().SendScintilla(message); }; };
    add(m_edit, "toggleComment", tr("Toggle Co&mment"), tr("Ctrl+/"), [this] { toggleComment(); });
    add(m_edit, "duplicate", tr("&Duplicate Line"), tr("Ctrl+D"), send(CodeView::SCI_SELECTIONDUPLICATE));
    add(m_edit, "deleteLine", tr("De&lete Line"), tr("Ctrl+Shift+L"), send(CodeView::SCI_LINEDELETE));
    add(m_edit, "format", tr("F&ormat File"), tr("Ctrl+Shift+I"), [this] { format(); });
    add(m_edit, "complete", tr("Complete &Name"), tr("Ctrl+Space"),
        [this] { view().findChild<Suggestions*>()->complete(); });
}

void EditorCommands::addSearchCommands() {
    FindBar& find = m_parts.find;
    m_edit << makeSeparator(this);
    add(m_edit, "find", tr("&Find…"), tr("Ctrl+F"), [&find] { find.begin(false); });
    add(m_edit, "replace", tr("R&eplace…"), tr("Ctrl+H"), [&find] { find.begin(true); });
    add(m_edit, "findNext", tr("Find Ne&xt"), tr("F3"), [&find] { find.findNext(); });
    add(m_edit, "findPrevious", tr("Find Pre&vious"), tr("Shift+F3"), [&find] { find.findNext(true); });
    add(m_edit, "findInFiles", tr("Find &in All Files"), tr("Ctrl+Shift+F"), [&find] { find.findInAllFiles(); });
    add(m_edit, "replaceInProject", tr("Replace in the Whole Pro&ject…"), tr("Ctrl+Alt+H"),
        [&find] { find.replaceInProject(); });
    connect(&find, &FindBar::previewWanted, &m_parts.results, &ResultsPanel::previewReplacement);
    connect(&find, &FindBar::searchChanged, &m_parts.results, &ResultsPanel::updatePreview);
    connect(&m_parts.results, &ResultsPanel::previewClosed, this, [this] {
        if (m_project.isOpen())
            view().setFocus();
    });
    connect(&find, &FindBar::found, &m_parts.results, &ResultsPanel::showFound);
}

void EditorCommands::addSymbolCommands(QWidget* pane) {
    auto* symbols = new SymbolCommands(m_project, m_parts.tabs);
    auto* quickOpen = new QuickOpen(m_project, pane);
    ResultsPanel& results = m_parts.results;
    DocumentTabs& tabs = m_parts.tabs;
    connect(symbols, &SymbolCommands::found, &results, &ResultsPanel::showFound);
    connect(quickOpen, &QuickOpen::lineChosen, this,
            [this](int line) { view().select(view().startOf(line), view().startOf(line)); });

    m_edit << makeSeparator(this);
    add(m_edit, "rename", tr("Rename Every&where…"), tr("F2"), [symbols] { symbols->askToRename(); });
    add(m_edit, "quickFix", tr("&Quick Fix…"), tr("Ctrl+."), [symbols] { symbols->offerFixes(); });
    add(m_edit, "toggleBreakpoint", tr("Toggle &Breakpoint"), tr("F9"),
        [this] { m_parts.decorations.toggleBreakpoint(view(), view().caret()); });

    add(m_go, "goToAnything", tr("To &Anything…"), tr("Ctrl+P"), [quickOpen] { quickOpen->ask(); });
    add(m_go, "goToLine", tr("To &Line…"), tr("Ctrl+G"), [quickOpen] { quickOpen->ask(":"); });
    add(m_go, "goToDefinition", tr("To &Definition"), tr("F12"), [symbols] { symbols->goToDefinition(); });
    add(m_go, "findUses", tr("Find &Uses"), tr("Shift+F12"), [symbols] { symbols->findUses(); });
    add(m_go, "goBack", tr("&Back"), tr("Ctrl+Alt+Left"), [&tabs] { tabs.goBack(); });
    m_go << makeSeparator(this);
    add(m_go, "nextProblem", tr("&Next Problem"), tr("F8"), [&results] { results.stepThroughProblems(1); });
    add(m_go, "previousProblem", tr("Pre&vious Problem"), tr("Shift+F8"),
        [&results] { results.stepThroughProblems(-1); });
    m_go << makeSeparator(this);
    const auto turn = [&tabs](int by) {
        tabs.setCurrentIndex((tabs.currentIndex() + tabs.count() + by) % tabs.count());
    };
    add(m_go, "nextTab", tr("Next &File"), tr("Ctrl+PgDown"), [turn] { turn(1); });
    add(m_go, "previousTab", tr("Previous F&ile"), tr("Ctrl+PgUp"), [turn] { turn(-1); });
    add(m_go, "closeTab", tr("&Close File"), tr("Ctrl+W"), [&tabs] { tabs.closeTab(tabs.currentIndex()); });
    m_go << makeSeparator(this);
    add(m_go, "focusText", tr("To the &Text"), tr("Ctrl+Shift+T"), [this] { view().setFocus(); });
    add(m_go, "focusOutline", tr("To the &Outline"), tr("Ctrl+Shift+O"), [this] { m_parts.outline.setFocus(); });
    add(m_go, "focusProblems", tr("To the &Problems"), tr("Ctrl+Shift+M"), [&results] { results.focusProblems(); });
}

void EditorCommands::addViewCommands() {
    DocumentTabs& tabs = m_parts.tabs;
    add(m_view, "largerText", tr("&Larger Text"), {}, [&tabs] {
        tabs.setZoom(tabs.zoom() + 1);
    })->setShortcuts({tr("Ctrl++"), tr("Ctrl+=")});
    add(m_view, "smallerText", tr("S&maller Text"), tr("Ctrl+-"), [&tabs] { tabs.setZoom(tabs.zoom() - 1); });
    add(m_view, "normalText", tr("&Normal Text"), tr("Ctrl+0"), [&tabs] { tabs.setZoom(0); });
    add(m_view, "fold", tr("&Fold or Unfold"), tr("Ctrl+["),
        [this] { view().SendScintilla(CodeView::SCI_TOGGLEFOLD, view().lineOf(view().caret())); });
    add(m_view, "foldAll", tr("Fold or Unfold &All"), tr("Ctrl+]"), [this] { view().foldAll(true); });
}

void EditorCommands::adopt(CodeView* view) {
    new Suggestions(m_project, *view);
    for (const QAction* action : m_edit + m_go + m_view) {
        if (action->shortcutContext() != Qt::WindowShortcut)
            continue;
        for (const QKeySequence& key : action->shortcuts())
            view->releaseKey(key);
    }
    view->releaseKey(QKeySequence(Qt::ALT | Qt::Key_Backspace)); // Scintilla's other key for its own undo.
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &CodeView::customContextMenuRequested, this,
            [this, view](QPoint point) { showContextMenu(*view, point); });
    connect(view, &CodeView::nameClicked, findChild<QAction*>("goToDefinition"), &QAction::trigger);
}

void EditorCommands::showContextMenu(CodeView& view, QPoint point) {
    if (const auto offset = view.offsetAt(point); offset && !view.hasSelectedText())
        view.select(*offset, *offset);
    auto* menu = new QMenu(&view);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* name : {"goToDefinition", "findUses", "rename", "quickFix", "", "cut", "copy", "paste", "",
                             "toggleComment", "toggleBreakpoint"})
        menu->addAction(*name ? findChild<QAction*>(name) : makeSeparator(menu));
    menu->popup(view.viewport()->mapToGlobal(point));
}

void EditorCommands::toggleComment() {
    const auto [document, from, to] = view().selection();
    const std::size_t begin = view().startOf(view().lineOf(from));
    const std::size_t end = view().startOf(view().lineOf(std::max(from + 1, to) - 1) + 1);
    const std::string lines = document->text().substr(begin, end - begin);
    Splice change = spliceBetween(lines, withCommentsToggled(lines));
    change.position += begin;
    const std::size_t newEnd = change.carry(end);
    m_project.edit(*document, std::move(change), tr("Toggle Comment"));
    if (from != to)
        view().select(begin, newEnd);
}

void EditorCommands::format() {
    const int line = view().lineOf(view().caret());
    m_project.replaceText(view().source(), formatRules(view().source().text()), tr("Format"));
    if (view().lineOf(view().caret()) != line)
        view().select(view().startOf(line), view().startOf(line));
}

} // namespace plotwright::studio
