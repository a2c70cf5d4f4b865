#include "studio/graphs/GraphPane.h"

#include "studio/diagrams/people/Crowd.h"
#include "studio/graphs/GraphPanel.h"
#include "studio/graphs/chain/ChainMode.h"
#include "studio/project/Project.h"
#include "studio/project/StorySession.h"
#include "studio/widgets/Actions.h"

#include <QFileInfo>
#include <QMenu>
#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabWidget>
#include <QVBoxLayout>

namespace plotwright::studio {

GraphPane::GraphPane(Project& project, StorySession& session, QWidget* parent)
    : QWidget(parent),
      m_project(project),
      m_session(session),
      m_panel(new GraphPanel),
      m_chain(new ChainMode(project, session, *m_panel, this)) {
    setWindowTitle(tr("Graph"));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_panel);
    splitter->addWidget(m_chain->sidePanel());
    splitter->setSizes({6700, 3300});
    column->addWidget(splitter);
    addMenuActions();

    GraphBar& bar = m_panel->bar();
    connect(&bar, &GraphBar::changed, this, [this] {
        m_anchor = m_selection;
        refresh();
    });
    connect(&bar, &GraphBar::personChosen, this,
            [this](PersonId person) { m_followsSession ? m_session.selectPerson(person) : refresh(); });
    connect(m_panel, &GraphPanel::graphReplaced, this, [this] {
        m_clicked = {};
        mark();
    });
    connect(m_panel, &GraphPanel::nodeChosen, this, &GraphPane::choose);
    connect(&m_panel->view(), &GraphView::nodeOpened, this, &GraphPane::openSource);
    for (const auto press : {&GraphView::nodeClicked, &GraphView::nodeToggled})
        connect(&m_panel->view(), press, this, &GraphPane::enterCrowd);
    m_panel->view().setContextMenuPolicy(Qt::CustomContextMenu);
    connect(&m_panel->view(), &QWidget::customContextMenuRequested, this, &GraphPane::showMenu);
    connect(&project, &Project::closed, this, &GraphPane::forgetStory);
    followSession();
}

void GraphPane::bringIntoView(GraphKind kind) {
    m_panel->bar().setKind(kind);
    for (QWidget* ancestor = parentWidget(); ancestor; ancestor = ancestor->parentWidget())
        if (auto* tabs = qobject_cast<QTabWidget*>(ancestor); tabs && tabs->indexOf(this) >= 0)
            tabs->setCurrentWidget(this);
    refresh();
    m_panel->view().setFocus();
}

void GraphPane::showChain(CaseSource source) {
    m_chain->cases().setSource(source);
    bringIntoView(GraphKind::Chain);
}

void GraphPane::addMenuActions() {
    const auto addView = [this](const char* name, const QString& text, GraphKind kind, GraphOptions::Scope scope) {
        addAction(makeAction(this, name, text, {}, [this, kind, scope] {
            m_anchor = m_selection;
            m_panel->bar().setScope(scope);
            bringIntoView(kind);
        }));
    };
    using Scope = GraphOptions::Scope;
    addView("graphAll", tr("&All Events"), GraphKind::Causality, Scope::All);
    addView("graphCauses", tr("&Causes of the Selection"), GraphKind::Causality, Scope::Causes);
    addView("graphEffects", tr("&Effects of the Selection"), GraphKind::Causality, Scope::Effects);
    addView("graphRules", tr("Which &Rules Feed Which"), GraphKind::Rules, Scope::All);
    addView("graphRelations", tr("Re&lationships"), GraphKind::Relations, Scope::All);
    addView("graphChain", tr("The Case's C&hain"), GraphKind::Chain, Scope::All);
    addAction(makeSeparator(this));
    addActions(m_panel->bar().switches());
    addAction(makeSeparator(this));
    addActions(m_panel->actions());
}

void GraphPane::followSession() {
    connect(&m_session, &StorySession::storyReplaced, this, &GraphPane::forgetStory);
    connect(&m_session, &StorySession::cursorChanged, this, &GraphPane::followCursor);
    connect(&m_session, &StorySession::selectionChanged, this, &GraphPane::refresh);
    connect(&m_project, &Project::rulesChanged, this, &GraphPane::refresh);
    followCursor();
}

void GraphPane::showCauses(const Run& run, EventId event) {
    m_session.disconnect(this);
    m_followsSession = false;
    forgetStory();
    m_ownTimeline = std::make_shared<const Timeline>(run);
    m_anchor = m_selection = {event};
    m_panel->bar().setPerson({});
    m_panel->bar().fixKind(GraphKind::Causality);
    m_panel->bar().setScope(GraphOptions::Scope::Causes);
    refresh();
}

QVariant GraphPane::saveState() const {
    QVariantMap state;
    for (const QAction* action : m_panel->bar().switches())
        state[action->objectName()] = action->isChecked();
    return state;
}

void GraphPane::restoreState(const QVariant& state) {
    for (QAction* action : m_panel->bar().switches())
        action->setChecked(state.toMap().value(action->objectName(), action->isChecked()).toBool());
    refresh();
}

void GraphPane::showEvent(QShowEvent*) {
    refresh();
}

void GraphPane::hideEvent(QHideEvent*) {
    m_chain->cases().setInView(false);
}

const SharedTimeline& GraphPane::timeline() const {
    return m_followsSession ? m_session.timeline() : m_ownTimeline;
}

void GraphPane::forgetStory() {
    m_ownTimeline = m_castSource = nullptr;
    m_anchor = m_selection = {};
    m_panel->bar().setStory(nullptr);
    if (!m_chain->isOn())
        m_panel->draw({});
}

void GraphPane::followCursor() {
    const EventId event = timeline() ? m_session.selectedEvent() : EventId();
    // Until something has happened, the cursor is on the last set-up event, which nobody picked.
    const bool isPicked = event && !timeline()->run()[event].setup;
    m_selection = {event, isPicked ? timeline()->run()[event].move.rule : RuleId()};
    if (!m_choosing) {
        m_clicked = {};
        if (m_panel->bar().options().scope != GraphOptions::Scope::All || isFoldedAway(m_selection))
            m_anchor = m_selection;
    }
    refresh();
}

bool GraphPane::isFoldedAway(const Selection& selection) const {
    const Graph& graph = *m_panel->drawn().graph;
    if (graph.nodes.empty() || m_panel->drawn().request.timeline != timeline())
        return m_panel->bar().kind() == GraphKind::Causality;
    if (!graph.note.isEmpty() && timeline() && isCrowd(timeline()->rules()) && !m_panel->drawn().request.options.person)
        return true;
    bool hasEarlier = false;
    bool hasLater = false;
    for (const GraphNode& node : graph.nodes) {
        hasEarlier = hasEarlier || (node.kind == GraphNode::Kind::Action && node.event <= selection.event);
        hasLater = hasLater || (node.kind == GraphNode::Kind::Action && node.event >= selection.event);
    }
    return !graph.note.isEmpty() && !(hasEarlier && hasLater);
}

void GraphPane::refresh() {
    if (!isVisible())
        return;
    GraphBar& bar = m_panel->bar();
    m_panel->setExportFolder(QFileInfo(m_project.mainPath()).path());
    m_chain->setOn(bar.kind() == GraphKind::Chain);
    if (m_chain->isOn())
        return;
    if (std::exchange(m_castSource, timeline()) != timeline())
        bar.setStory(timeline());
    if (const PersonId person = m_session.selectedPerson(); m_followsSession && person)
        bar.setPerson(person,
                      fullName({timeline()->rules(), m_session.moment().facts}, timeline()->rules().valueOf(person)));
    else if (m_followsSession)
        bar.setPerson({});

    GraphRequest request{bar.kind(), bar.options()};
    if (timeline())
        request.rules = timeline()->run().simulation->sharedRules();
    else if (request.kind == GraphKind::Rules)
        request.rules = m_project.rules();
    if (request.kind != GraphKind::Rules)
        request.timeline = timeline();
    else if (request.rules && m_anchor.rule.index() < request.rules->rules.size())
        request.options.rule = m_anchor.rule;
    if (request.kind == GraphKind::Relations)
        request.cursor = m_session.cursor();
    else if (request.timeline && m_anchor.event.index() < request.timeline->size())
        request.options.event = m_anchor.event;
    request.options.unfolded = m_anchor.unfolded;

    m_panel->draw(request);
    mark();
}

void GraphPane::mark() {
    const DrawnGraph& drawn = m_panel->drawn();
    const GraphKind kind = drawn.request.kind;
    if (m_chain->isOn() || kind == GraphKind::Chain)
        return;
    GraphMarks marks{m_clicked};
    if (m_followsSession && kind == GraphKind::Causality)
        marks.cursor = m_session.cursor();
    for (const NodeId id : drawn.graph->nodes.ids()) {
        const GraphNode& node = drawn.graph->nodes[id];
        const bool isSelected =
            node.kind == GraphNode::Kind::Person
                ? node.person && node.person == drawn.request.options.person
                : node.kind == GraphNode::Kind::Action &&
                      (kind == GraphKind::Rules ? node.rule == m_selection.rule : node.event == m_selection.event);
        if (isSelected && !m_clicked)
            marks.current = id;
        if (m_followsSession && node.fact && node.fact == m_session.selectedFact())
            marks.ringed.insert(id);
    }
    m_panel->setMarks(std::move(marks));
}

void GraphPane::choose(NodeId id) {
    const DrawnGraph drawn = m_panel->drawn();
    if (m_chain->isOn() || drawn.request.kind == GraphKind::Chain)
        return;
    const GraphNode& node = drawn.graph->nodes[id];
    const QScopedValueRollback choosing(m_choosing, true);
    m_clicked = id;
    if (drawn.graph->showsCrowd())
        return mark();
    if (node.event || node.rule)
        m_selection = {node.event, node.rule};
    if (node.kind == GraphNode::Kind::Fold && node.event)
        m_anchor.unfolded = node.event;
    else if (node.kind == GraphNode::Kind::Fold)
        m_anchor = m_selection;
    if (m_followsSession) {
        if (node.event && node.event.index() < timeline()->size())
            m_session.selectEvent(node.event);
        else if (node.rule)
            m_project.highlightRule(drawn.request.rules, node.rule);
        if (node.kind == GraphNode::Kind::Person)
            m_session.selectPerson(node.person == m_session.selectedPerson() ? PersonId() : node.person);
        else if (node.event || node.fact)
            m_session.selectFact(node.fact);
    }
    refresh();
}

/// This redraws the picture, so the arrow keys and the search don't do it: they only mark a node.
void GraphPane::enterCrowd(NodeId id) {
    const DrawnGraph drawn = m_panel->drawn();
    if (!drawn.graph->showsCrowd())
        return;
    const GraphNode& node = drawn.graph->nodes[id];
    if (node.kind == GraphNode::Kind::Group)
        m_panel->bar().openGroup({node.text, node.members});
    else if (node.relation)
        m_panel->bar().setRelation(node.relation == drawn.request.options.relation ? PredicateId() : node.relation);
    else if (node.person)
        m_session.selectPerson(node.person == m_session.selectedPerson() ? PersonId() : node.person);
}

void GraphPane::openSource(NodeId id) {
    const DrawnGraph& drawn = m_panel->drawn();
    if (const SourceRange source = drawn.graph->nodes[id].source; source.file)
        m_project.showSource(drawn.request.rules->sources, source);
}

void GraphPane::showMenu(QPoint point) {
    GraphView& view = m_panel->view();
    const NodeId pointed = view.nodeAt(point);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (m_panel->drawn().request.kind == GraphKind::Chain) {
        m_chain->addToMenu(*menu, pointed ? pointed : view.marks().current);
    } else {
        if (pointed && pointed != view.marks().current)
            choose(pointed);
        if (const NodeId id = view.marks().current)
            addToMenu(*menu, id);
    }
    menu->addActions(m_panel->actions());
    menu->popup(view.viewport()->mapToGlobal(point));
}

void GraphPane::addToMenu(QMenu& menu, NodeId id) {
    const GraphNode& node = m_panel->view().graph().nodes[id];
    const auto addScope = [&](const QString& text, GraphOptions::Scope scope) {
        menu.addAction(text, this, [this, scope] {
            m_anchor = m_selection;
            m_panel->bar().setScope(scope);
            refresh();
        });
    };
    if (node.kind == GraphNode::Kind::Action) {
        addScope(tr("Show What &Leads to This"), GraphOptions::Scope::Causes);
        addScope(tr("Show What &Comes of This"), GraphOptions::Scope::Effects);
    }
    if (node.fact && m_followsSession)
        menu.addAction(tr("&Plot This Fact"), this, [this, fact = *node.fact] { m_session.setPlotted(fact, true); });
    if (node.source.file)
        menu.addAction(tr("Go to &Source"), this, [this, rules = m_panel->drawn().request.rules, range = node.source] {
            m_project.showSource(rules->sources, range);
        });
    menu.addSeparator();
}

} // namespace plotwright::studio
