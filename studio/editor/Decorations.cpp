#include "studio/editor/Decorations.h"

#include "core/editing/Hover.h"
#include "studio/editor/CodeView.h"
#include "studio/editor/DocumentTabs.h"
#include "studio/editor/SourceMap.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Labels.h"

#include <QHelpEvent>
#include <QToolTip>

namespace plotwright::studio {
namespace {

using Mark = CodeView::Mark;
using LineMark = CodeView::LineMark;

int firstLineOf(const Rule& rule, const CodeView& view, const SourceMap& map) {
    return view.lineOf(map.toDocument(rule.range.begin));
}

QString paragraph(const QString& text, Colour colour, bool isCode = false) {
    return QString("<p style='white-space:pre-wrap; margin:2px; color:%1; font-family:%2'>%3</p>")
        .arg(theme().colour(colour).name(), (isCode ? Theme::codeFont() : QFont()).family(), text.toHtmlEscaped());
}

} // namespace

Decorations::Decorations(Project& project, DocumentTabs& tabs) : QObject(&tabs), m_project(project), m_tabs(tabs) {
    connect(&tabs, &DocumentTabs::viewAdded, this, &Decorations::adopt);
    connect(&tabs, &DocumentTabs::caretMoved, this, &Decorations::drawUses);
    connect(&project, &Project::compiled, this, [this] {
        forEachView(&Decorations::drawProblems);
        forEachView(&Decorations::drawBreakpoints);
        drawUses();
    });
    connect(&project, &Project::breakpointsChanged, this, [this] { forEachView(&Decorations::drawBreakpoints); });
    connect(&project, &Project::ruleNotesChanged, this, [this](const SharedRuleSet& rules, const RuleNotes& notes) {
        m_notedRules = rules;
        m_notes = rules ? notes : RuleNotes();
        forEachView(&Decorations::drawNotes);
    });
    connect(&project, &Project::ruleHighlighted, this, [this](const SharedRuleSet& rules, RuleId rule) {
        m_storyRules = rule ? rules : nullptr;
        m_storyRule = rule;
        followStory();
        forEachView(&Decorations::drawStoryCursor);
    });
    connect(&project, &Project::closed, this, [this] {
        m_notedRules = m_storyRules = nullptr;
        m_notes.clear();
    });
}

void Decorations::adopt(CodeView* view) {
    view->viewport()->installEventFilter(this);
    connect(view, &CodeView::gutterClicked, this,
            [this, view](int line) { toggleBreakpoint(*view, view->startOf(line)); });
    drawProblems(*view);
    drawBreakpoints(*view);
    drawNotes(*view);
    drawStoryCursor(*view);
}

void Decorations::forEachView(void (Decorations::*draw)(CodeView&)) {
    for (CodeView* view : m_tabs.views())
        (this->*draw)(*view);
}

void Decorations::drawProblems(CodeView& view) {
    for (const Mark kind : {Mark::Error, Mark::Warning, Mark::Definition})
        view.clearMarks(kind);
    view.clearLineMarks(LineMark::Error);
    view.clearLineMarks(LineMark::Warning);
    const SourceMap map(m_project.compilation()->sources, view.source());
    for (const Diagnostic& problem : m_project.compilation()->diagnostics) {
        if (!map.covers(problem.range))
            continue;
        const bool isError = problem.severity == Severity::Error;
        const std::size_t begin = map.toDocument(problem.range.begin);
        view.mark(isError ? Mark::Error : Mark::Warning, begin, map.toDocument(problem.range.end));
        view.markLine(isError ? LineMark::Error : LineMark::Warning, view.lineOf(begin));
    }
    const auto markName = [&](const OutlineEntry& entry) {
        const bool standsOut = entry.kind == SymbolKind::Rule || entry.kind == SymbolKind::Stage;
        if (standsOut && map.covers(entry.definition) && entry.definition.begin < entry.definition.end)
            view.mark(Mark::Definition, map.toDocument(entry.definition.begin), map.toDocument(entry.definition.end));
    };
    for (const OutlineEntry& entry : m_project.outline()) {
        markName(entry);
        std::ranges::for_each(entry.children, markName);
    }
}

void Decorations::drawBreakpoints(CodeView& view) {
    view.clearLineMarks(LineMark::Breakpoint);
    const SharedRuleSet& rules = m_project.rules();
    if (!rules || m_project.breakpoints().empty())
        return;
    const SourceMap map(rules->sources, view.source());
    for (const Rule& rule : rules->rules) {
        if (map.covers(rule.range) && m_project.breakpoints().contains(rule.name))
            view.markLine(LineMark::Breakpoint, firstLineOf(rule, view, map));
    }
}

void Decorations::drawNotes(CodeView& view) {
    std::map<int, RuleNote> notesByLine;
    if (!m_notes.empty()) {
        const SourceMap map(m_notedRules->sources, view.source());
        for (const RuleId id : m_notes.ids()) {
            const Rule& rule = m_notedRules->rules[id];
            if (map.covers(rule.range) && !m_notes[id].text.isEmpty())
                notesByLine.emplace(firstLineOf(rule, view, map), m_notes[id]);
        }
    }
    view.setNotes(notesByLine);
}

void Decorations::drawStoryCursor(CodeView& view) {
    view.clearLineMarks(LineMark::StoryCursor);
    view.clearLineMarks(LineMark::StoryCursorArrow);
    if (!m_storyRules)
        return;
    const Rule& rule = m_storyRules->rules[m_storyRule];
    const SourceMap map(m_storyRules->sources, view.source());
    if (!map.covers(rule.range))
        return;
    view.markLine(LineMark::StoryCursorArrow, firstLineOf(rule, view, map));
    for (int line = firstLineOf(rule, view, map); line <= view.lineOf(map.toDocument(rule.range.end)); ++line)
        view.markLine(LineMark::StoryCursor, line);
}

// A story replays after each edit, and that must not take the page from under the designer's hands.
void Decorations::followStory() {
    if (!m_storyRules || !m_followsStory || !m_tabs.currentView() || m_tabs.currentView()->hasFocus())
        return;
    const Place place = m_project.locate(m_storyRules->sources, m_storyRules->rules[m_storyRule].range);
    if (!place.document)
        return;
    CodeView& view = m_tabs.viewOf(*place.document);
    m_tabs.setCurrentWidget(&view);
    view.reveal(place.end);
    view.reveal(place.begin);
}

void Decorations::setFollowsStory(bool follows) {
    m_followsStory = follows;
    followStory();
}

void Decorations::drawUses() {
    CodeView* view = m_tabs.currentView();
    if (!view || m_project.isChecking())
        return;
    view->clearMarks(Mark::Use);
    const Compilation& compilation = *m_project.compilation();
    const FileId file = fileOf(compilation.sources, view->source());
    const auto name =
        file ? occurrenceAt(compilation, {file, static_cast<std::uint32_t>(view->caret())}) : std::nullopt;
    if (!name)
        return;
    for (const SourceRange use : usesOf(compilation, name->symbol)) {
        if (use.file == file)
            view->mark(Mark::Use, use.begin, use.end);
    }
}

void Decorations::toggleBreakpoint(const CodeView& view, std::size_t offset) {
    const SharedRuleSet rules = m_project.rules();
    const RuleId rule = rules ? ruleAt(*rules, view.source(), offset) : RuleId();
    if (!rule) {
        m_project.showStatus(tr("A breakpoint goes on a rule, and there is none on this line."));
        return;
    }
    const std::string& name = rules->rules[rule].name;
    m_project.setBreakpoint(name, !m_project.breakpoints().contains(name));
}

bool Decorations::eventFilter(QObject* viewport, QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return false;
    const auto* help = static_cast<QHelpEvent*>(event);
    auto* view = static_cast<CodeView*>(viewport->parent());
    QToolTip::showText(help->globalPos(), toolTipAt(*view, help->pos()), view->viewport(),
                       QRect(help->pos(), QSize()).adjusted(-12, -8, 12, 8));
    return true;
}

QString Decorations::toolTipAt(const CodeView& view, QPoint point) const {
    if (const std::optional<int> line = view.marginLineAt(point)) {
        const RuleId rule = m_notedRules ? ruleAt(*m_notedRules, view.source(), view.startOf(*line)) : RuleId();
        return rule && rule.index() < m_notes.size() ? plainToolTip(m_notes[rule].toolTip) : QString();
    }
    const Compilation& compilation = *m_project.compilation();
    const SourceMap map(compilation.sources, view.source());
    const std::optional<std::size_t> offset = view.offsetAt(point);
    if (!offset || !map.file())
        return {};

    const Hover hover = hoverAt(compilation, {map.file(), map.toSource(*offset)});
    QString tip;
    for (const Diagnostic& problem : hover.problems) {
        tip += paragraph(translated(problem.message),
                         problem.severity == Severity::Error ? Colour::Negative : Colour::Warning);
        for (const Note& note : problem.notes)
            tip += paragraph(translated(note.message), Colour::Text);
        if (!problem.fixes.empty())
            tip +=
                paragraph(tr("Quick fix (Ctrl+.): %1").arg(translated(problem.fixes.front().title)), Colour::MutedText);
    }
    if (!hover.code.empty())
        tip += paragraph(QString::fromStdString(hover.code), Colour::Text, true);
    if (!hover.comment.empty())
        tip += paragraph(QString::fromStdString(hover.comment), Colour::MutedText);
    return tip;
}

} // namespace plotwright::studio
