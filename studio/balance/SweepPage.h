#pragma once

#include <QWidget>

#include "core/analysis/batch/Sweep.h"
#include "studio/balance/BatchSession.h"

class QComboBox;
class QLineEdit;
class QStackedWidget;
class QTreeWidget;

namespace plotwright::studio {

class BandChart;
class EmptyState;
class JobBar;

/// Runs a batch for each value of an option or of the cast size, and charts how the figures move.
class SweepPage : public QWidget {
    Q_OBJECT

public:
    SweepPage(Project& project, const BatchSession& batches, QWidget* parent = nullptr);

    QAction* startAction() const { return m_start; }
    LatestJob& job() { return m_job; }
    const std::vector<analysis::LabelledFigures>& points() const { return m_sweep.points; }
    /// The option that the points are values of, or "actors".
    const std::string& sweptName() const { return m_sweptName; }

signals:
    void pointsChanged();

private:
    QWidget* makeResults();
    void listAxes();
    void suggestValues();
    void start();
    void showSweep(analysis::Sweep sweep);
    void showStatus();
    void listViews();
    void plot();
    std::vector<analysis::FigureKey> keysInView() const;

    Project& m_project;
    const BatchSession& m_batches;
    LatestJob m_job;
    std::vector<analysis::SweepAxis> m_axes;
    analysis::Sweep m_sweep;
    SharedRuleSet m_sweptRules;
    std::string m_sweptName;

    QAction* m_start;
    QComboBox* m_axis;
    QLineEdit* m_values;
    JobBar* m_bar;
    QStackedWidget* m_stack;
    EmptyState* m_empty;
    QComboBox* m_view;
    BandChart* m_chart;
    QTreeWidget* m_table;
};

} // namespace plotwright::studio
