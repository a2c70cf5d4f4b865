#include "studio/balance/BalancePane.h"

#include "studio/balance/FiringNotes.h"
#include "studio/balance/JobBar.h"
#include "studio/balance/MysteriesPage.h"
#include "studio/balance/StoriesPage.h"
#include "studio/balance/SweepPage.h"
#include "studio/balance/TunePage.h"
#include "studio/project/Project.h"
#include "studio/project/StorySession.h"
#include "studio/translation/Translation.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/EmptyState.h"
#include "studio/widgets/ExportDialog.h"
#include "studio/widgets/Labels.h"

#include "core/story/Teller.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QFileDialog>
#include <QMessageBox>
#include <QSpinBox>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace plotwright::studio {

BalancePane::BalancePane(Project& project, StorySession& stories, QWidget* parent)
    : QWidget(parent),
      m_project(project),
      m_stories(stories),
      m_batches(project),
      m_storyCount(new QSpinBox),
      m_seed(new QSpinBox),
      m_tabs(new QTabBar),
      m_pages(new QStackedWidget),
      m_empty(new EmptyState(Icon::Balance, {}, {})),
      m_sweep(new SweepPage(project, m_batches)),
      m_tune(new TunePage(project, m_batches)) {
    new FiringNotes(project, m_batches, this);
    makeActions();
    makePages();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(6);
    column->addLayout(makeControls());
    column->addWidget(m_tabs);
    column->addWidget(m_pages, 1);
    setFocusProxy(m_bar);

    connect(&m_batches, &BatchSession::changed, this, &BalancePane::showState);
    connect(m_sweep, &SweepPage::pointsChanged, this, &BalancePane::showState);
    connect(&project, &Project::heldChanged, this, &BalancePane::showState);
    connect(&project, &Project::closed, &m_telling, &LatestJob::cancel);
    connect(m_tabs, &QTabBar::currentChanged, this, &BalancePane::showTab);
    showState();
}

BalancePane::~BalancePane() {
    // The children refer to the session, which would otherwise go first.
    m_tabs->disconnect(this);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void BalancePane::makeActions() {
    m_run = makeAction(this, "runBatch", tr("&Run Stories"), tr("Ctrl+B"), [this] { m_batches.run(); });
    m_run->setIcon(icon(Icon::Play));
    m_run->setIconText(tr("Run"));
    QAction* stop = makeAction(this, "stopBatch", tr("&Stop"), tr("Ctrl+Shift+B"), [this] {
        for (LatestJob* job : {&m_batches.job(), &m_sweep->job(), &m_tune->job()})
            job->stop();
    });
    m_live = makeAction(this, "liveBatches", tr("&Live"), {}, [this] { m_batches.setLive(m_live->isChecked()); });
    m_live->setCheckable(true);
    m_live->setToolTip(tr("Run the stories again after each edit, and show firing rates beside the rules"));
    m_pin = makeAction(this, "pinBaseline", tr("&Pin as Baseline"), {},
                       [this] { m_batches.setBaseline(m_pin->isChecked() ? m_batches.result() : nullptr); });
    m_pin->setCheckable(true);
    m_pin->setIcon(icon(Icon::Pin));
    m_pin->setIconVisibleInMenu(false);
    m_pin->setToolTip(tr("Compare later batches with this one"));
    QAction* load = makeAction(this, "loadBaseline", tr("&Open a Baseline…"), {}, [this] { askForBaseline(); });
    m_export = makeAction(this, "exportFigures", tr("&Export the Figures…"), {}, [this] { exportFigures(); });
    m_export->setIcon(icon(Icon::Export));
    addActions({m_run, stop, m_live, makeSeparator(this), m_pin, load, makeSeparator(this), m_sweep->startAction(),
                m_tune->startAction(), m_tune->applyAction(), makeSeparator(this), m_export});
    connect(m_sweep->startAction(), &QAction::triggered, this, [this] { m_tabs->setCurrentIndex(SweepTab); });
    connect(m_tune->startAction(), &QAction::triggered, this, [this] { m_tabs->setCurrentIndex(TuneTab); });
}

void BalancePane::makePages() {
    for (ResultsPage* page :
         std::initializer_list<ResultsPage*>{new StoriesPage(m_batches), new MysteriesPage(m_batches)}) {
        m_pages->addWidget(page);
        connect(page, &ResultsPage::storyChosen, this, &BalancePane::openStory);
        const auto ask = [this](void (StorySession::*question)(const RuleName&), RuleId rule) {
            // An open context menu can outlive the result that it came from.
            if (const SharedBatchResult& result = m_batches.result();
                result && rule.index() < result->batch.rules.size())
                (m_stories.*question)(ruleNameOf(result->simulation->rules(), rule));
        };
        connect(page, &ResultsPage::whyNotAsked, this, [ask](RuleId rule) { ask(&StorySession::askWhyNot, rule); });
        connect(page, &ResultsPage::possibilityAsked, this,
                [ask](RuleId rule) { ask(&StorySession::askWhetherPossible, rule); });
        connect(page, &ResultsPage::sourceChosen, this, [this](SourceRange range) {
            m_project.showSource(m_batches.result()->simulation->rules().sources, range);
        });
    }
    m_pages->addWidget(m_sweep);
    m_pages->addWidget(m_tune);
    m_pages->addWidget(m_empty);
    m_tabs->setAccessibleName(tr("Balance pages"));
    m_tabs->setExpanding(false);
    for (const QString& title : {tr("Stories"), tr("Mysteries"), tr("Sweep"), tr("Tune")})
        m_tabs->addTab(title);
}

QLayout* BalancePane::makeControls() {
    m_storyCount->setAccessibleName(tr("Number of stories"));
    m_storyCount->setRange(10, 1'000'000);
    m_storyCount->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
    m_storyCount->setValue(static_cast<int>(m_batches.plan().stories));
    m_seed->setAccessibleName(tr("First seed"));
    m_seed->setRange(0, 9'999'999);
    m_seed->setValue(static_cast<int>(m_batches.plan().seed));
    for (QSpinBox* box : {m_storyCount, m_seed}) {
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this,
                [this] { m_batches.setPlan({static_cast<Seed>(m_seed->value()), m_storyCount->value()}); });
    }
    auto* live = new QCheckBox(m_live->iconText());
    live->setToolTip(m_live->toolTip());
    connect(live, &QCheckBox::clicked, m_live, &QAction::trigger);
    connect(m_live, &QAction::toggled, live, &QCheckBox::setChecked);

    m_bar = new JobBar(m_batches.job(), m_run);
    auto* row = new QHBoxLayout;
    row->addWidget(m_bar, 1);
    row->addWidget(live);
    row->addSpacing(6);
    row->addWidget(plainLabel(tr("Stories"), Look::Muted));
    row->addWidget(m_storyCount);
    row->addWidget(plainLabel(tr("Seed"), Look::Muted));
    row->addWidget(m_seed);
    row->addWidget(buttonFor(m_pin));
    row->addWidget(buttonFor(m_export));
    return row;
}

QVariant BalancePane::saveState() const {
    return QVariantMap{{"live", m_batches.isLive()}, {"stories", m_storyCount->value()}};
}

void BalancePane::restoreState(const QVariant& state) {
    m_storyCount->setValue(state.toMap().value("stories", m_storyCount->value()).toInt());
    m_batches.setLive(state.toMap().value("live", true).toBool());
}

void BalancePane::showEvent(QShowEvent*) {
    showTab();
}

void BalancePane::hideEvent(QHideEvent*) {
    m_batches.setCasesWanted(false);
}

void BalancePane::showTab() {
    m_batches.setCasesWanted(m_tabs->currentIndex() == MysteriesTab);
    showState();
}

void BalancePane::showState() {
    const SharedBatchResult& result = m_batches.result();
    const int tab = m_tabs->currentIndex();
    m_run->setEnabled(m_project.rules() != nullptr);
    m_live->setChecked(m_batches.isLive());
    m_pin->setChecked(m_batches.baseline() != nullptr);
    m_pin->setEnabled(result || m_batches.baseline());
    m_export->setEnabled(tab == SweepTab ? !m_sweep->points().empty() : result != nullptr);
    m_bar->setStatus(status());

    const bool isIdle = m_run->isEnabled() && m_batches.failure().empty() && !m_batches.job().isRunning();
    if (!m_batches.failure().empty())
        m_empty->setText(tr("These rules can't be run"), translated(m_batches.failure()));
    else if (!m_project.rules())
        m_empty->setText(tr("No rules to run yet"),
                         m_project.isHeld() ? tr("Nothing runs until you ask for it.")
                                            : tr("Once the rules have no errors, their figures appear here."));
    else
        m_empty->setText(isIdle ? tr("What are these stories like?") : tr("Running the first stories…"),
                         tr("Run many stories to see how they end, how long they take and which rules fire."));
    m_empty->setAction(isIdle ? m_run : nullptr);
    m_pages->setCurrentWidget(result || tab >= SweepTab ? m_pages->widget(tab) : m_empty);
}

QString BalancePane::status() const {
    const SharedBatchResult& result = m_batches.result();
    if (!result)
        return {};
    const analysis::Batch& batch = result->batch;
    QStringList parts{
        batch.isComplete()
            ? tr("%Ln story(s)", nullptr, static_cast<int>(batch.stories))
            : tr("%L1 of %Ln story(s)", nullptr, static_cast<int>(batch.plan.stories)).arg(batch.stories)};
    if (m_batches.isSurveying())
        parts << tr("proving cases");
    if (m_batches.isStale() && !m_batches.followsEdits())
        parts << tr("the rules have changed since");
    if (m_batches.baseline())
        parts << tr("compared with the baseline");
    return parts.join(" · ");
}

void BalancePane::openStory(Seed seed) {
    if (m_tabs->currentIndex() == MysteriesTab && m_batches.result()->simulation->rules().casebook.isInUse())
        m_project.showChain(CaseSource::Story);
    if (!m_batches.isStale()) {
        m_stories.openSeed(seed);
        return;
    }
    // On the project's newer rules, this seed would tell another story.
    m_telling.start([simulation = m_batches.result()->simulation,
                     seed](const JobControl& control) { return tell(simulation, seed, control.stopToken()); },
                    [this](Run run) { m_stories.openRun(std::move(run)); });
}

void BalancePane::askForBaseline() {
    auto* dialog =
        new QFileDialog(this, tr("Open a Baseline"), QFileInfo(m_project.mainPath()).path(), tr("Batches (*.json)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &BalancePane::loadBaseline);
    dialog->open();
}

void BalancePane::loadBaseline(const QString& path) {
    const TextFile file = readTextFile(path);
    const analysis::BatchOrFailure read =
        file.failure.empty() ? analysis::batchFromJson(file.text, QFileInfo(path).fileName().toStdString())
                             : analysis::BatchOrFailure{{}, file.failure};
    if (read.failure.empty()) {
        m_batches.setBaseline(std::make_shared<BatchResult>(BatchResult{{}, read.batch, figuresOf(read.batch)}));
        return;
    }
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Open a Baseline"), translated(read.failure), QMessageBox::Ok, this);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

/// What the current tab shows.
std::string BalancePane::exportText(bool asJson) const {
    if (m_tabs->currentIndex() == SweepTab)
        return asJson ? toJson(m_sweep->sweptName(), m_sweep->points())
                      : toCsv(m_sweep->sweptName(), m_sweep->points());
    const BatchResult& result = *m_batches.result();
    if (!asJson)
        return toCsv(result.figures);
    return m_tabs->currentIndex() == MysteriesTab ? toJson(result.figures) : toJson(result.batch);
}

void BalancePane::exportFigures() {
    // Taken now, since a live batch goes on behind the dialog.
    const auto save = [this, csv = exportText(false), json = exportText(true)](const QString& path) {
        const std::string& text = path.endsWith(".json", Qt::CaseInsensitive) ? json : csv;
        m_exporting.start([output = m_project.outputTo(path),
                           bytes = QByteArray::fromStdString(text)](const JobControl&) { return output.write(bytes); },
                          [this, path](const Message& failure) {
                              if (failure.empty())
                                  m_project.showStatus(
                                      tr("The figures are in %1.").arg(QDir::toNativeSeparators(path)));
                              else
                                  showExportFailure(this, translated(failure));
                          });
    };
    askWhereToExport(this, QFileInfo(m_project.mainPath()).dir().filePath(tr("figures")), {"csv", "json"}, save);
}

} // namespace plotwright::studio
