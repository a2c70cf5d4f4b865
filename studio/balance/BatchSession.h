#pragma once

#include "studio/project/LatestJob.h"

#include "core/analysis/batch/Expectations.h"
#include "core/mystery/fair/Generator.h"

namespace plotwright::studio {

class Project;

/// A batch, finished or not, and the figures that follow from it.
struct BatchResult {
    SharedSimulation simulation; ///< Null for a baseline that was read from a file.
    analysis::Batch batch;
    analysis::Figures figures; ///< With those of its cases, once they are surveyed.
    bool isSurveyed = false;
    Message surveyFailure;
    mystery::Skips skipped;
    /// The verdicts on `#expect possible` and `#expect impossible`, once those have been searched.
    std::optional<std::vector<analysis::Verdict>> possibilities;
};

using SharedBatchResult = std::shared_ptr<const BatchResult>;

/// Runs batches of the project's rules in the background, and compares the newest with a baseline.
class BatchSession : public QObject {
    Q_OBJECT

public:
    explicit BatchSession(Project& project, QObject* parent = nullptr);

    const analysis::BatchPlan& plan() const { return m_plan; }
    void setPlan(const analysis::BatchPlan& plan);
    /// While live, each change of the rules or the plan starts a new batch.
    bool isLive() const { return m_isLive; }
    void setLive(bool live);
    /// It is live, and the cast is small enough for a batch to be worth starting unasked.
    bool followsEdits() const;
    /// Cases are costly to prove, so they are surveyed only if they are wanted or an expectation needs them.
    void setCasesWanted(bool wanted);

    /// With the agent plugins, which are looked for once.
    const SimulationOptions& simulationOptions() const;

    void run();
    LatestJob& job() { return m_job; }
    bool isSurveying() const { return m_isSurveying && m_job.isRunning(); }

    /// Null until the first stories are in.
    const SharedBatchResult& result() const { return m_result; }
    /// Whether the rules have changed since the result's batch began.
    bool isStale() const;
    /// Why the newest rules could not be run.
    const Message& failure() const { return m_failure; }

    const SharedBatchResult& baseline() const { return m_baseline; }
    /// With null, the result is compared with the last whole batch before the rules changed.
    void setBaseline(SharedBatchResult baseline);
    /// Null if there is nothing to compare the figure with.
    const analysis::Difference* differenceIn(const analysis::FigureKey& key) const;

signals:
    void changed();

private:
    void runIfLive();
    void surveyIfWanted();
    void searchIfExpected();
    void show(SharedBatchResult result);
    void compareAndTell();
    void clear();

    Project& m_project;
    analysis::BatchPlan m_plan;
    mutable std::optional<SimulationOptions> m_simulationOptions;
    bool m_isLive = true;
    bool m_areCasesWanted = false;
    bool m_isSurveying = false;
    SharedBatchResult m_result;
    SharedBatchResult m_previous;
    SharedBatchResult m_baseline;
    analysis::Differences m_differences;
    Message m_failure;
    LatestJob m_job;
};

} // namespace plotwright::studio
