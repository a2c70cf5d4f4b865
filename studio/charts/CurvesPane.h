#pragma once

#include <QWidget>

#include "studio/charts/Curves.h"
#include "studio/project/LatestJob.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace plotwright::studio {

class CurvePanel;
class FactPicker;
class Project;
class StorySession;

/// The session's story as curves: rewards above, and counts of facts below.
class CurvesPane : public QWidget {
    Q_OBJECT

public:
    CurvesPane(Project& project, StorySession& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Request {
        SharedTimeline timeline;
        NeedId need;
        PersonId person; ///< Whose needs to show, in place of a curve for each person.
        std::vector<Fact> facts;

        bool operator==(const Request&) const = default;
    };

    QWidget* makeCharts();
    void forgetStory();
    void offerMeasures();
    void refresh();
    void startPlotting();
    void present(const Request& request, Curves rewards, Curves counts);
    void followCursor();
    void exportTo(const QString& path);

    Project& m_project;
    StorySession& m_session;
    QComboBox* m_measure;
    QStringList m_measures;
    FactPicker* m_picker;
    CurvePanel* m_rewards;
    QLabel* m_countsTitle;
    CurvePanel* m_counts;
    QStackedWidget* m_pages;
    QAction* m_export;
    Request m_wanted;
    SharedTimeline m_shown;
    LatestJob m_plotting;
    LatestJob m_exporting;
};

} // namespace plotwright::studio
