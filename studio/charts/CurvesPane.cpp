#include "studio/charts/CurvesPane.h"

#include "studio/charts/CurveChart.h"
#include "studio/charts/CurvePanel.h"
#include "studio/charts/CurvePicture.h"
#include "studio/charts/FactPicker.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/drawing/Emoji.h"
#include "studio/project/Project.h"
#include "studio/project/StorySession.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/BusyBar.h"
#include "studio/widgets/EmptyState.h"
#include "studio/widgets/ExportDialog.h"
#include "studio/widgets/Labels.h"

#include <QComboBox>
#include <QDir>
#include <QStackedWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace plotwright::studio {

CurvesPane::CurvesPane(Project& project, StorySession& session, QWidget* parent)
    : QWidget(parent),
      m_project(project),
      m_session(session),
      m_measure(new QComboBox),
      m_picker(new FactPicker),
      m_rewards(new CurvePanel("rewards", tr("Rewards"))),
      m_countsTitle(plainLabel({}, Look::Heading)),
      m_counts(new CurvePanel("counts", tr("Counts of facts"))),
      m_pages(new QStackedWidget),
      m_export(makeAction(this, "curvesExport", tr("E&xport Curves…"), {}, [this] {
          askWhereToExport(this, QFileInfo(m_project.mainPath()).dir().filePath(tr("curves")),
                           {"png", "svg", "pdf", "csv"}, [this](const QString& path) { exportTo(path); });
      })) {
    setWindowTitle(tr("Curves"));
    m_export->setIcon(icon(Icon::Export));
    m_export->setEnabled(false);
    addAction(m_export);
    m_pages->addWidget(new EmptyState(Icon::Chart, tr("Nothing has happened yet"),
                                      tr("Step or run the story to see rewards and facts rise and fall.")));
    m_pages->addWidget(makeCharts());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(m_pages);

    for (const CurvePanel* panel : {m_rewards, m_counts})
        connect(&panel->chart(), &CurveChart::stepChosen, this, [this](qint64 step) {
            if (const SharedTimeline& timeline = m_session.timeline())
                m_session.seek(std::min<std::size_t>(timeline->setupLength() + step, timeline->size()));
        });
    connect(m_measure, &QComboBox::activated, this, &CurvesPane::refresh);
    connect(m_picker, &FactPicker::factPicked, this, [this](const Fact& fact) { m_session.setPlotted(fact, true); });
    connect(m_counts, &CurvePanel::removalRequested, this,
            [this](const Curve& curve) { m_session.setPlotted(*curve.fact, false); });
    connect(m_rewards, &CurvePanel::removalRequested, this, [this](const Curve& curve) { dropPerson(curve.person); });
    connect(&m_plotting, &LatestJob::runningChanged, new BusyBar(this), &BusyBar::setBusy);
    connect(&session, &StorySession::storyReplaced, this, &CurvesPane::forgetStory);
    connect(&session, &StorySession::timelineChanged, this, &CurvesPane::refresh);
    connect(&session, &StorySession::plottedFactsChanged, this, &CurvesPane::refresh);
    connect(&session, &StorySession::cursorChanged, this, &CurvesPane::followCursor);
    connect(&session, &StorySession::selectionChanged, this, [this] {
        m_rewards->chart().stress(m_session.selectedPerson());
        refresh();
    });
    connect(&project, &Project::closed, this, [this] {
        forgetStory();
        m_measure->setCurrentIndex(0);
        m_rewards->showAll();
        m_counts->showAll();
    });
    connect(&m_exporting, &LatestJob::failed, this, [this](const QString& cause) { showExportFailure(this, cause); });
}

QWidget* CurvesPane::makeCharts() {
    m_measure->setObjectName("curvesMeasure");
    m_measure->setAccessibleName(tr("Rewards to show"));
    m_measure->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_measure->setMinimumWidth(120);
    m_measure->setMaxVisibleItems(20);
    auto* bar = new QHBoxLayout;
    bar->addWidget(m_measure);
    bar->addWidget(m_picker, 1);
    bar->addWidget(buttonFor(m_export));

    auto* charts = new QWidget;
    auto* column = new QVBoxLayout(charts);
    column->setContentsMargins({});
    column->addLayout(bar);
    column->addWidget(m_rewards, 3);
    column->addWidget(m_countsTitle);
    column->addWidget(m_counts, 2);
    return charts;
}

void CurvesPane::showEvent(QShowEvent*) {
    refresh();
    followCursor();
}

void CurvesPane::forgetStory() {
    m_plotting.cancel();
    m_wanted = {};
    m_chosen.clear();
    m_picker->setTimeline(nullptr);
    present({}, {});
}

/// The total, then each need, then what a crowd's people have, then each person.
std::vector<CurvesPane::Choice> CurvesPane::choices() const {
    const Timeline& timeline = *m_session.timeline();
    const RuleSet& rules = timeline.rules();
    const bool rewards = hasRewards(rules);
    std::vector<Choice> choices;
    if (rewards) {
        choices.push_back({tr("Reward in total")});
        for (const NeedId need : rules.needs.ids())
            choices.push_back({tr("Reward for %1").arg(QString::fromStdString(rules.needs[need])), {.need = need}});
    }
    std::vector<PersonId> people = m_chosen;
    if (isCrowd(rules))
        for (const PredicateId id : measurablePredicates(rules))
            choices.push_back({.title = tr("Each person: %1").arg(labelOf(rules.predicates[id])),
                               .measure = {.predicate = id},
                               .icon = QString::fromStdString(rules.predicates[id].presentation.icon)});
    else
        for (const PersonId person : rules.cast.ids())
            people.push_back(person);
    const Narrator narrator(rules, m_session.moment().facts);
    for (const PersonId person : rewards ? people : std::vector<PersonId>())
        choices.push_back({.title = tr("%1, need by need").arg(fullName(narrator, rules.valueOf(person))),
                           .person = person,
                           .icon = QString::fromStdString(narrator.portrait(person))});
    return choices;
}

void CurvesPane::offerMeasures() {
    const std::vector<Choice> before = std::exchange(m_choices, choices());
    if (before == m_choices)
        return;
    const Choice chosen = m_measure->currentIndex() >= 0 ? before[m_measure->currentIndex()] : Choice();
    m_measure->clear();
    for (const Choice& choice : m_choices) {
        m_measure->addItem(emojiIcon(choice.icon), choice.title);
        if (choice.measure == chosen.measure && choice.person == chosen.person)
            m_measure->setCurrentIndex(m_measure->count() - 1);
    }
}

void CurvesPane::chooseSelectedPerson() {
    constexpr std::size_t mostChosen = 6;
    const PersonId person = m_session.selectedPerson();
    if (!person || !isCrowd(m_session.timeline()->rules()) || std::ranges::count(m_chosen, person) > 0)
        return;
    if (m_chosen.size() == mostChosen)
        m_chosen.erase(m_chosen.begin());
    m_chosen.push_back(person);
}

void CurvesPane::dropPerson(PersonId person) {
    std::erase(m_chosen, person);
    if (person == m_session.selectedPerson())
        m_session.selectPerson({});
    refresh();
}

void CurvesPane::refresh() {
    if (!isVisible() || !m_session.timeline())
        return;
    chooseSelectedPerson();
    offerMeasures();
    m_picker->setTimeline(m_session.timeline(),
                          isCrowd(m_session.timeline()->rules()) ? m_session.selectedPerson() : PersonId());
    Request request{.timeline = m_session.timeline(), .chosen = m_chosen, .facts = m_session.plottedFacts()};
    if (m_measure->currentIndex() >= 0)
        request.choice = m_choices[m_measure->currentIndex()];
    // Work that is under way is let finish, or a story that keeps growing would never show.
    if (std::exchange(m_wanted, request) != request && !m_plotting.isRunning())
        startPlotting();
}

CurvesPane::Plot CurvesPane::plot(const Request& request) {
    constexpr std::size_t mostPredicates = 8;
    const Timeline& timeline = *request.timeline;
    const bool crowd = isCrowd(timeline.rules());
    Plot plot{std::make_shared<PlottedStory>(request.timeline)};
    if (const auto& choice = request.choice)
        plot.people = choice->person ? rewardsByNeed(timeline, choice->person)
                      : crowd        ? crowdCurves(timeline, choice->measure, request.chosen)
                                     : rewardsByPerson(timeline, choice->measure.need);
    plot.counts = request.facts.empty() && (crowd || !request.choice) ? busiestPredicates(timeline, mostPredicates)
                                                                      : factCounts(timeline, request.facts);
    return plot;
}

void CurvesPane::startPlotting() {
    m_plotting.start([request = m_wanted](const JobControl&) { return plot(request); },
                     [this, request = m_wanted](Plot made) {
                         present(request, std::move(made));
                         if (request != m_wanted)
                             startPlotting();
                     });
}

void CurvesPane::present(const Request& request, Plot plot) {
    m_shown = std::move(plot.story);
    const bool hasSteps =
        m_shown && lastStepOf(*m_shown->timeline) > 0 && !(plot.people.empty() && plot.counts.empty());
    m_pages->setCurrentIndex(hasSteps ? 1 : 0);
    m_export->setEnabled(hasSteps);
    m_measure->setVisible(!plot.people.empty());
    m_rewards->setVisible(!plot.people.empty());
    m_countsTitle->setVisible(!plot.counts.empty());
    m_countsTitle->setText(request.facts.empty() ? tr("Facts of each kind") : tr("Copies of each fact"));
    m_counts->setVisible(!plot.counts.empty());
    m_rewards->setCurves(m_shown, std::move(plot.people));
    m_counts->setCurves(m_shown, std::move(plot.counts));
    followCursor();
}

void CurvesPane::followCursor() {
    if (!isVisible() || !m_shown)
        return;
    const std::int64_t step = std::int64_t(m_session.cursor()) - std::int64_t(m_shown->timeline->setupLength());
    for (CurvePanel* panel : {m_rewards, m_counts})
        panel->setCursorStep(std::clamp<std::int64_t>(step, 0, lastStepOf(*m_shown->timeline)));
}

void CurvesPane::exportTo(const QString& path) {
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    if (!format && !path.endsWith(".csv", Qt::CaseInsensitive))
        return showExportFailure(this, tr("%1 must end in .png, .svg, .pdf or .csv.").arg(path));
    if (!m_shown)
        return;
    std::vector<TitledCurves> charts;
    Curves shown;
    for (const CurvePanel* panel : {m_rewards, m_counts}) {
        if (panel->curves().empty())
            continue;
        charts.push_back(
            {panel == m_rewards ? m_measure->currentText() : m_countsTitle->text(), panel->curves(), panel->shown()});
        for (std::size_t index = 0; index < panel->curves().size(); ++index)
            if (charts.back().shown[index])
                shown.push_back(panel->curves()[index]);
    }
    const QByteArray picture = format ? curvesAsPicture(m_shown, charts, *format) : QByteArray();
    m_exporting.start([=, timeline = m_shown->timeline, output = m_session.outputTo(path)](
                          const JobControl&) { return output.write(format ? picture : curvesAsCsv(*timeline, shown)); },
                      [this, path](const Message& failure) {
                          if (failure.empty())
                              m_project.showStatus(tr("Exported to %1.").arg(QFileInfo(path).fileName()));
                          else
                              showExportFailure(this, translated(failure));
                      });
}

} // namespace plotwright::studio
