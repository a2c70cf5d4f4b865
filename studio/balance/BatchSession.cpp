#include "studio/balance/BatchSession.h"

#include "core/analysis/batch/Appraisal.h"
#include "core/analysis/batch/Possibilities.h"
#include "core/engine/Limits.h"
#include "studio/plugins/AgentPlugins.h"
#include "studio/project/Project.h"

#include <QDeadlineTimer>

namespace plotwright::studio {
namespace {

constexpr int pauseBeforeFirstFigures = 60; // milliseconds
constexpr int pauseBetweenFigures = 250;
/// A story that meets a limit takes long to get there. If this many in a row do, the rest would only waste time.
constexpr std::int64_t hopelessFaults = 3;

struct BatchAttempt {
    SharedBatchResult result;
    Message failure;
    bool wasStopped = false;
};

SharedBatchResult resultOf(const SharedSimulation& simulation, const analysis::Batch& batch) {
    return std::make_shared<BatchResult>(BatchResult{simulation, batch, figuresOf(batch)});
}

BatchAttempt attemptBatch(const SharedRuleSet& rules, const SimulationOptions& options, const analysis::BatchPlan& plan,
                          const JobControl& control, const std::function<void(const SharedBatchResult&)>& showPart) {
    SharedSimulation simulation;
    try {
        simulation = std::make_shared<Simulation>(rules, options, control.stopToken());
    } catch (const RunError& error) {
        return {{}, error.message};
    }
    std::stop_source stop;
    const std::stop_callback passOn(control.stopToken(), [&] { stop.request_stop(); });
    QDeadlineTimer nextFigures(pauseBeforeFirstFigures);
    const analysis::Batch batch = runBatch(simulation, plan, {0, stop.get_token()}, [&](const analysis::Batch& part) {
        control.reportProgress(part.stories, plan.stories);
        if (part.stories >= hopelessFaults && part.faults.stories == part.stories)
            stop.request_stop();
        if (nextFigures.hasExpired()) {
            showPart(resultOf(simulation, part));
            nextFigures.setRemainingTime(pauseBetweenFigures);
        }
    });
    return {batch.stories > 0 ? resultOf(simulation, batch) : nullptr, {}, stop.stop_requested()};
}

SharedBatchResult withSurvey(BatchResult result, const JobControl& control) {
    const int stories = storiesToSurvey(result.batch.plan);
    control.reportProgress(0, stories);
    auto [figures, survey] =
        analysis::surveyFigures(result.simulation, result.batch.plan,
                                {control.stopToken(), [&](int done) { control.reportProgress(done, stories); }});
    std::ranges::move(figures, std::back_inserter(result.figures));
    result.isSurveyed = true;
    result.surveyFailure = std::move(survey.failure);
    result.skipped = std::move(survey.skipped);
    return std::make_shared<BatchResult>(std::move(result));
}

} // namespace

BatchSession::BatchSession(Project& project, QObject* parent) : QObject(parent), m_project(project) {
    connect(&project, &Project::closed, this, &BatchSession::clear);
    connect(&project, &Project::rulesChanged, this, [this] {
        runIfLive();
        emit changed();
    });
    connect(&m_job, &LatestJob::runningChanged, this, &BatchSession::changed);
    connect(&m_job, &LatestJob::failed, this, [this](const QString& cause) {
        m_failure = message("The stories could not be run: %1", cause.toStdString());
    });
}

void BatchSession::setPlan(const analysis::BatchPlan& plan) {
    if (std::exchange(m_plan, plan) != plan)
        runIfLive();
}

void BatchSession::setLive(bool live) {
    if (std::exchange(m_isLive, live) == live)
        return;
    if (!live)
        m_job.stop();
    else if (!m_result || isStale() || m_result->batch.plan != m_plan || !m_result->batch.isComplete())
        run();
    emit changed();
}

void BatchSession::setCasesWanted(bool wanted) {
    m_areCasesWanted = wanted;
    if (!m_job.isRunning())
        surveyIfWanted();
}

const SimulationOptions& BatchSession::simulationOptions() const {
    if (!m_simulationOptions)
        m_simulationOptions = withAgentPlugins({});
    return *m_simulationOptions;
}

bool BatchSession::followsEdits() const {
    // A batch of a town would keep every core from the story on show, for many minutes after each edit.
    constexpr std::size_t largestLiveCast = 100;
    return m_isLive && (!m_project.rules() || m_project.rules()->cast.size() <= largestLiveCast);
}

void BatchSession::runIfLive() {
    if (followsEdits())
        run();
    else if (m_isLive)
        m_job.cancel();
}

void BatchSession::run() {
    if (!m_project.rules())
        return;
    m_failure = {};
    m_isSurveying = false;
    m_job.start(
        [this, rules = m_project.rules(), options = simulationOptions(), plan = m_plan](const JobControl& control) {
            return attemptBatch(rules, options, plan, control,
                                [&](const SharedBatchResult& part) { control.post([this, part] { show(part); }); });
        },
        [this](BatchAttempt attempt) {
            m_failure = std::move(attempt.failure);
            if (attempt.result || !m_failure.empty())
                show(std::move(attempt.result));
            if (!attempt.wasStopped)
                searchIfExpected();
        });
}

void BatchSession::searchIfExpected() {
    if (!m_result || m_result->simulation->rules().possibilities.empty())
        return surveyIfWanted();
    m_job.start(
        [result = m_result](const JobControl& control) -> SharedBatchResult {
            auto searched = std::make_shared<BatchResult>(*result);
            searched->possibilities =
                analysis::judgePossibilities(result->simulation, result->batch.plan.seed, control.stopToken());
            return control.stopToken().stop_requested() ? nullptr : searched;
        },
        [this](SharedBatchResult result) {
            if (!result)
                return;
            show(std::move(result));
            surveyIfWanted();
        });
}

void BatchSession::surveyIfWanted() {
    if (!m_result || m_result->isSurveyed || !m_result->batch.isComplete())
        return;
    const RuleSet& rules = m_result->simulation->rules();
    if (!mystery::marksCrime(rules) || !(m_areCasesWanted || analysis::expectsOfCases(rules)))
        return;
    m_isSurveying = true;
    m_job.start([result = m_result](const JobControl& control) { return withSurvey(*result, control); },
                [this](SharedBatchResult result) { show(std::move(result)); });
    emit changed();
}

bool BatchSession::isStale() const {
    return m_result && m_result->simulation->sharedRules() != m_project.rules();
}

void BatchSession::setBaseline(SharedBatchResult baseline) {
    m_baseline = std::move(baseline);
    compareAndTell();
}

const analysis::Difference* BatchSession::differenceIn(const analysis::FigureKey& key) const {
    const auto found = m_differences.find(key);
    return found == m_differences.end() ? nullptr : &found->second;
}

void BatchSession::show(SharedBatchResult result) {
    if (m_result && m_result->batch.isComplete() &&
        (!result || result->batch.digest.hash != m_result->batch.digest.hash))
        m_previous = m_result;
    m_result = std::move(result);
    compareAndTell();
}

void BatchSession::compareAndTell() {
    const SharedBatchResult& before = m_baseline ? m_baseline : m_previous;
    m_differences = before && m_result ? compare(before->figures, m_result->figures) : analysis::Differences();
    emit changed();
}

void BatchSession::clear() {
    m_result = m_previous = m_baseline = nullptr;
    m_failure = {};
    m_job.cancel();
    compareAndTell();
}

} // namespace plotwright::studio
