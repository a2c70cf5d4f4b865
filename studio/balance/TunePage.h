#pragma once

#include <QWidget>

#include "core/analysis/batch/Tuner.h"
#include "studio/balance/BatchSession.h"

class QStackedWidget;
class QTreeWidget;

namespace plotwright::studio {

class Card;
class EmptyState;
class FigureList;
class JobBar;

/// Searches the adjustable rewards and chances for values that meet the expectations, and offers them as one edit.
class TunePage : public QWidget {
    Q_OBJECT

public:
    TunePage(Project& project, const BatchSession& batches, QWidget* parent = nullptr);

    QAction* startAction() const { return m_start; }
    QAction* applyAction() const { return m_apply; }
    LatestJob& job() { return m_job; }

private:
    QWidget* makeResults();
    void reset();
    void start();
    void apply();
    void showTuning();
    void showValues();
    void showVerdicts();
    Message obstacle() const;

    Project& m_project;
    const BatchSession& m_batches;
    LatestJob m_job;
    SharedRuleSet m_rules;
    std::optional<analysis::Tuning> m_tuning; ///< Of `m_rules`. While the job runs, the best so far.

    QAction* m_start;
    QAction* m_apply;
    JobBar* m_bar;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    Card* m_valueCard;
    Card* m_beforeCard;
    Card* m_afterCard;
    QTreeWidget* m_values;
    FigureList* m_before;
    FigureList* m_after;
};

} // namespace plotwright::studio
