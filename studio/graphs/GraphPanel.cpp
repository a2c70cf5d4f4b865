#include "studio/graphs/GraphPanel.h"

#include "studio/diagrams/GraphExport.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/EmptyState.h"
#include "studio/widgets/ExportDialog.h"
#include "studio/widgets/Labels.h"

#include <QDir>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace plotwright::studio {
namespace {

/// The same graph, but for how far the story has gone and what is selected.
bool isSameView(GraphRequest one, const GraphRequest& other) {
    one.options.event = other.options.event;
    one.options.unfolded = other.options.unfolded;
    one.options.rule = other.options.rule;
    const auto caseOf = [](const GraphRequest& request) {
        return request.inspection ? request.inspection->dealt : nullptr;
    };
    return one.kind == other.kind && caseOf(one) == caseOf(other) && one.rules == other.rules &&
           one.options == other.options;
}

} // namespace

GraphPanel::GraphPanel(QWidget* parent)
    : QWidget(parent),
      m_bar(new GraphBar),
      m_view(new GraphView),
      m_empty(new EmptyState(Icon::Graph, {}, {})),
      m_pages(new QStackedWidget),
      m_footer(new QWidget),
      m_note(plainLabel({}, Look::Muted)) {
    m_view->setObjectName("graphView");
    m_pages->addWidget(m_empty);
    m_pages->addWidget(m_view);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(m_bar);
    column->addWidget(m_pages, 1);
    m_footer->setLayout(makeFooter());
    column->addWidget(m_footer);
    present({});

    m_patience.setSingleShot(true);
    m_patience.setInterval(300);
    connect(&m_patience, &QTimer::timeout, this, [this] {
        m_empty->setText(tr("Drawing the graph…"), {});
        updateNote();
    });
    connect(m_view, &GraphView::nodeChosen, this, &GraphPanel::nodeChosen);
    connect(m_bar, &GraphBar::searchChanged, this, [this] {
        setMarks(m_marks);
        if (const std::set<NodeId>& matches = m_view->marks().matches; !matches.empty())
            m_view->ensureVisible(m_drawn.graph->nodes[*matches.begin()].box);
    });
    connect(m_bar, &GraphBar::nextMatchRequested, this, &GraphPanel::chooseNextMatch);
    connect(&m_drawing, &LatestJob::failed, this, [this](const QString& cause) {
        present({.request = m_wanted, .failure = message("%1", cause.toStdString())});
    });
    connect(&m_exporting, &LatestJob::failed, this, [this](const QString& cause) { showExportFailure(this, cause); });
}

QLayout* GraphPanel::makeFooter() {
    m_note->setObjectName("graphNote");
    m_note->setWordWrap(true);
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addWidget(m_note, 1);
    const auto add = [&](const char* name, Icon shape, const QString& text, std::function<void()> run) {
        QAction* action = makeAction(this, name, text, {}, std::move(run));
        action->setIcon(icon(shape));
        addAction(action);
        row->addWidget(buttonFor(action));
    };
    add("graphZoomOut", Icon::ZoomOut, tr("Zoom &Out"), [this] { m_view->zoomBy(1 / 1.4); });
    add("graphZoomIn", Icon::ZoomIn, tr("Zoom &In"), [this] { m_view->zoomBy(1.4); });
    add("graphFit", Icon::Fit, tr("Show the &Whole Graph"), [this] { m_view->fit(); });
    add("graphExport", Icon::Export, tr("E&xport Graph…"), [this] {
        askWhereToExport(this, QDir(m_exportFolder).filePath(tr("graph")), {"svg", "png", "pdf", "dot"},
                         [this](const QString& path) { exportTo(path); });
    });
    return row;
}

void GraphPanel::draw(const GraphRequest& request) {
    if (request == m_wanted)
        return;
    // A story that keeps growing would otherwise cancel every drawing before it is done.
    // And in a crowd, each drag of the cursor would leave a heap of drawings to finish that nobody wants.
    const bool canWait = isDrawing() && isSameView(request, m_wanted) &&
                         (request.timeline != m_wanted.timeline || isCrowd(*request.rules));
    m_wanted = request;
    if (!request.rules) {
        m_drawing.cancel();
        present({});
    } else if (!canWait) {
        startDrawing();
    }
}

void GraphPanel::startDrawing() {
    m_drawing.start([request = m_wanted](const JobControl& job) { return drawGraph(request, job.stopToken()); },
                    [this](DrawnGraph drawn) {
                        present(std::move(drawn));
                        if (m_wanted != m_drawn.request && !isDrawing())
                            startDrawing();
                    });
    m_patience.start();
    if (!m_drawn.request.rules)
        m_empty->setText({}, {});
}

void GraphPanel::present(DrawnGraph drawn) {
    const bool afresh = !isSameView(drawn.request, m_drawn.request);
    m_drawn = std::move(drawn);
    m_patience.stop();
    m_marks = {};
    m_replacing = true;
    emit graphReplaced();
    m_replacing = false;

    if (m_drawn.graph->nodes.empty())
        explainEmptiness();
    showPage();
    m_view->setGraph(m_drawn.graph, marksWithMatches(), afresh);
    updateNote();
}

void GraphPanel::cover(QWidget* page) {
    if (page && m_pages->indexOf(page) < 0)
        m_pages->addWidget(page);
    m_cover = page;
    showPage();
}

void GraphPanel::showPage() {
    const bool empty = m_drawn.graph->nodes.empty();
    m_pages->setCurrentIndex(m_cover ? m_pages->indexOf(m_cover) : empty ? 0 : 1);
    m_footer->setVisible(!m_cover);
    for (QAction* action : actions())
        action->setEnabled(!empty && !m_cover);
}

void GraphPanel::explainEmptiness() {
    const GraphRequest& request = m_drawn.request;
    if (!m_drawn.failure.empty())
        m_empty->setText(tr("The graph could not be drawn"), translated(m_drawn.failure));
    else if (!request.rules)
        m_empty->setText(tr("No story yet"), tr("Run a story to see what led to what."));
    else if (request.kind == GraphKind::Rules)
        m_empty->setText(tr("No rules yet"), tr("Write a rule to see what it needs and makes."));
    else if (request.kind == GraphKind::Relations && request.options.relation)
        m_empty->setText(tr("Nobody has this relation"), tr("Choose another, or run the story further."));
    else if (request.kind == GraphKind::Relations)
        m_empty->setText(tr("No relationships"), tr("A fact that names two people shows here as an arrow."));
    else if (request.options.person)
        m_empty->setText(tr("This person takes no part"), tr("Choose Everyone, or run the story further."));
    else
        m_empty->setText(tr("Nothing has happened yet"), tr("Step or run the story to see what leads to what."));
}

void GraphPanel::updateNote() {
    QString note = m_drawn.graph->note;
    if (m_drawn.graph->nodes.empty())
        note.clear();
    else if (isDrawing() && !m_patience.isActive())
        note = tr("Drawing the graph…");
    else if (!m_bar->searchText().isEmpty())
        note = tr("%n match(es).", nullptr, int(m_view->marks().matches.size())) + ' ' + note;
    else if (m_marks.current && m_drawn.graph->nodes[m_marks.current].kind == GraphNode::Kind::Step)
        note = m_drawn.graph->nodes[m_marks.current].detail;
    else if (m_drawn.request.kind == GraphKind::Chain)
        note = tr("Click a clue for its event, a law for its line, or a step for its reasons.");
    else if (m_drawn.graph->arrangement == Graph::Arrangement::Groups)
        note = (tr("Click a group to open it, or a person to look around them.") + ' ' + note).trimmed();
    else if (m_drawn.graph->arrangement == Graph::Arrangement::Orbits)
        note = (tr("Click a person to go to them, or the middle to see everyone.") + ' ' + note).trimmed();
    else if (note.isEmpty() && m_drawn.request.kind == GraphKind::Relations)
        note = tr("As things stand at the cursor. Click a person to see only theirs.");
    else if (note.isEmpty())
        note = tr("A dashed arrow needs a fact but does not use it up. Double-click for the source.");
    m_note->setText(note);
}

void GraphPanel::setMarks(GraphMarks marks) {
    m_marks = std::move(marks);
    if (m_replacing)
        return;
    m_view->setMarks(marksWithMatches());
    updateNote();
}

GraphMarks GraphPanel::marksWithMatches() const {
    const QString wanted = m_bar->searchText();
    if (wanted.isEmpty())
        return m_marks;
    GraphMarks marks = m_marks;
    const RuleSet* rules = m_drawn.request.rules.get();
    for (const NodeId id : m_drawn.graph->nodes.ids()) {
        const GraphNode& node = m_drawn.graph->nodes[id];
        const std::string name = node.rule   ? rules->rules[node.rule].name
                                 : node.fact ? rules->predicates[node.fact->predicate].name
                                             : "";
        if (QStringList{node.caption, node.text, QString::fromStdString(name)}.join('\n').contains(wanted,
                                                                                                   Qt::CaseInsensitive))
            marks.matches.insert(id);
    }
    return marks;
}

void GraphPanel::chooseNextMatch() {
    const GraphMarks& marks = m_view->marks();
    if (marks.matches.empty())
        return;
    const auto next = marks.matches.upper_bound(marks.current);
    emit nodeChosen(next == marks.matches.end() ? *marks.matches.begin() : *next);
}

void GraphPanel::exportTo(const QString& path) {
    if (!m_drawn.request.rules)
        return;
    m_exporting.start([output = Output(path).sparing(m_drawn.request.rules->sources), graph = m_drawn.graph,
                       dark = theme().isDark()](const JobControl&) { return saveGraph(*graph, output, dark); },
                      [this, path](const Message& failure) {
                          if (failure.empty())
                              m_note->setText(tr("Exported to %1.").arg(QFileInfo(path).fileName()));
                          else
                              showExportFailure(this, translated(failure));
                      });
}

} // namespace plotwright::studio
