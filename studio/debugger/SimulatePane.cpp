#include "studio/debugger/SimulatePane.h"

#include "studio/debugger/BranchesView.h"
#include "studio/debugger/BreakpointsView.h"
#include "studio/debugger/DecisionView.h"
#include "studio/debugger/EventCard.h"
#include "studio/debugger/FactsView.h"
#include "studio/debugger/MovesView.h"
#include "studio/debugger/SettingsBar.h"
#include "studio/debugger/StoryList.h"
#include "studio/debugger/StoryNotice.h"
#include "studio/debugger/TransportBar.h"
#include "studio/debugger/WhyNotView.h"
#include "studio/debugger/people/CastView.h"
#include "studio/debugger/people/PeopleView.h"
#include "studio/debugger/reach/ReachView.h"
#include "studio/debugger/sifting/SiftView.h"
#include "studio/project/Project.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/EmptyState.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>

namespace plotwright::studio {
namespace {

QSplitter* sideBySide(const char* name, QWidget* left, QWidget* right, int leftPercent) {
    auto* splitter = new QSplitter;
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(left);
    splitter->addWidget(right);
    splitter->setSizes({100 * leftPercent, 100 * (100 - leftPercent)});
    return splitter;
}

} // namespace

SimulatePane::SimulatePane(Project& project, StorySession& session, QWidget* parent)
    : QWidget(parent),
      m_project(project),
      m_session(session),
      m_pages(new QStackedWidget),
      m_empty(new EmptyState(Icon::Play, {}, {})),
      m_story(new StoryList(session)),
      m_views(new QTabWidget),
      m_whyNot(new WhyNotView(session)) {
    auto* settings = new SettingsBar(project, session);
    auto* transport = new TransportBar(session);
    QAction* showSetup = makeAction(this, "showSetup", tr("Show the Set-&up"), {}, [] {});
    showSetup->setCheckable(true);
    connect(showSetup, &QAction::toggled, m_story, &StoryList::setSetupShown);
    addActions(transport->actions() << makeSeparator(this) << settings->actions() << makeSeparator(this) << showSetup);

    m_views->setObjectName("storyViews");
    m_views->setAccessibleName(tr("Views of the story"));
    QSplitter* state = sideBySide("factsAndMoves", new FactsView(session), new MovesView(session), 52);
    state->setWindowTitle(tr("Facts and moves"));
    addTab(state, "showFacts", tr("Fa&cts and Moves"), {});
    addTab(new PeopleView(session), "showPeople", tr("People"), {});
    QAction* whyThisMove = addTab(new DecisionView(session), "whyThisMove", tr("Why This &Move?"), tr("F6"));
    addTab(m_whyNot, "whyNot", tr("&Why Not?"), tr("Shift+F6"));
    auto* reachView = new ReachView(session);
    addTab(reachView, "canItHappen", tr("Can It Happen?"), tr("Ctrl+F6"));
    addTab(new SiftView(session), "sift", tr("Sift the Story"), {});
    QWidget* branches = new BranchesView(session);
    addTab(branches, "showBranches", tr("Branc&hes"), {});
    addTab(new BreakpointsView(session), "showBreakpoints", tr("Brea&kpoints"), {});

    m_pages->addWidget(m_empty);
    m_pages->addWidget(sideBySide("storyAndViews", makeStoryColumn(whyThisMove), m_views, 35));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->addWidget(settings);
    column->addWidget(transport);
    column->addWidget(m_pages, 1);
    setFocusProxy(m_story);
    showPage();

    connect(&project, &Project::compiled, this, &SimulatePane::showPage);
    connect(&project, &Project::heldChanged, this, &SimulatePane::showPage);
    connect(&session, &StorySession::whyNotAsked, this, [this](const RuleName& rule) {
        m_whyNot->investigate(rule);
        m_views->setCurrentWidget(m_whyNot);
    });
    connect(&session, &StorySession::possibilityAsked, this, [this, reachView](const RuleName& rule) {
        reachView->investigate(rule);
        m_views->setCurrentWidget(reachView);
    });
    connect(&session, &StorySession::busyChanged, this, &SimulatePane::showPage);
    connect(&session, &StorySession::statusChanged, this, [this, state] {
        showPage();
        const auto& halt = m_session.halt();
        if (halt && (halt->reason == Halt::Reason::NeedsChoice || halt->reason == Halt::Reason::NeedsInput))
            m_views->setCurrentWidget(state);
    });
    connect(&session, &StorySession::timelineChanged, this, [this, branches] {
        const std::size_t count = m_session.history() ? m_session.history()->branches().size() : 1;
        m_views->setTabText(m_views->indexOf(branches),
                            count > 1 ? tr("Branch %1 of %2").arg(m_session.branch().index() + 1).arg(count)
                                      : branches->windowTitle());
    });
}

QAction* SimulatePane::addTab(QWidget* view, const char* name, const QString& command, const QKeySequence& keys) {
    m_views->addTab(view, view->windowTitle());
    QAction* action = makeAction(this, name, command, keys, [this, view] { m_views->setCurrentWidget(view); });
    addAction(action);
    return action;
}

void SimulatePane::addView(QWidget* view) {
    m_views->insertTab(++m_addedViews, view, view->windowTitle());
}

QWidget* SimulatePane::makeStoryColumn(QAction* whyThisMove) {
    auto* notice = new StoryNotice(m_project, m_session);
    connect(notice, &StoryNotice::whyNotAsked, this, [this] {
        m_whyNot->selectRule(m_session.mismatch()->rule);
        m_views->setCurrentWidget(m_whyNot);
    });
    auto* onlyCauses = new QCheckBox(tr("Only what led to the ending"));
    onlyCauses->setObjectName("onlyCauses");
    connect(onlyCauses, &QCheckBox::toggled, m_story, &StoryList::setOnlyCauses);
    auto* switches = new QHBoxLayout;
    switches->setContentsMargins(10, 0, 0, 0);
    switches->addWidget(onlyCauses);
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins(0, 0, 0, 0);
    auto* cast = new CastView(m_session);
    connect(cast, &CastView::pageWanted, this,
            [this] { m_views->setCurrentWidget(m_views->findChild<PeopleView*>()); });
    column->addWidget(cast);
    column->addWidget(m_story, 1);
    column->addLayout(switches);
    column->addWidget(notice);
    column->addWidget(new EventCard(m_session, whyThisMove));
    return column->parentWidget();
}

void SimulatePane::showPage() {
    m_pages->setCurrentIndex(m_session.timeline() ? 1 : 0);
    if (m_session.timeline())
        return;
    if (m_session.isBusy() || m_project.isChecking())
        m_empty->setText(tr("Setting the scene…"), {});
    else if (!m_session.obstacle().empty())
        m_empty->setText(tr("These rules can't start a story"), translated(m_session.obstacle()));
    else if (m_project.isHeld())
        m_empty->setText(tr("The rules are on hold"), tr("Recovered text does not run until you say so."));
    else if (!m_project.rules())
        m_empty->setText(tr("No story yet"), tr("Mend the errors in the rules, and the story starts here."));
    else
        m_empty->setText(tr("No story yet"), tr("Pick a new seed to start one."));
}

void SimulatePane::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    m_session.setInView(true);
}

void SimulatePane::hideEvent(QHideEvent* event) {
    QWidget::hideEvent(event);
    m_session.setInView(false);
}

} // namespace plotwright::studio
