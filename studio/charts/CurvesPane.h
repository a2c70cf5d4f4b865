#pragma once

#include <QWidget>

#include "studio/charts/CrowdCurves.h"
#include "studio/project/LatestJob.h"

class QComboBox;
class QLabel;
class QStackedWidget;

namespace plotwright::studio {

class CurvePanel;
class FactPicker;
class Project;
class StorySession;

/// The session's story as curves: what people have above, and counts of facts below.
class CurvesPane : public QWidget {
    Q_OBJECT

public:
    CurvesPane(Project& project, StorySession& session, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// An item of the list of what the upper chart can show.
    struct Choice {
        QString title;
        PersonMeasure measure;
        PersonId person; ///< Whose needs to show, in place of a curve for each person.
        QString icon;

        bool operator==(const Choice&) const = default;
    };
    struct Request {
        SharedTimeline timeline;
        std::optional<Choice> choice;
        std::vector<PersonId> chosen;
        std::vector<Fact> facts;

        bool operator==(const Request&) const = default;
    };
    struct Plot {
        SharedPlottedStory story;
        Curves people;
        Curves counts;
    };

    static Plot plot(const Request& request);
    std::vector<Choice> choices() const;
    void chooseSelectedPerson();
    void dropPerson(PersonId person);
    QWidget* makeCharts();
    void forgetStory();
    void offerMeasures();
    void refresh();
    void startPlotting();
    void present(const Request& request, Plot plot);
    void followCursor();
    void exportTo(const QString& path);

    Project& m_project;
    StorySession& m_session;
    QComboBox* m_measure;
    std::vector<Choice> m_choices;
    std::vector<PersonId> m_chosen; ///< Those of a crowd who are drawn on top of its band, the latest last.
    FactPicker* m_picker;
    CurvePanel* m_rewards;
    QLabel* m_countsTitle;
    CurvePanel* m_counts;
    QStackedWidget* m_pages;
    QAction* m_export;
    Request m_wanted;
    SharedPlottedStory m_shown;
    LatestJob m_plotting;
    LatestJob m_exporting;
};

} // namespace plotwright::studio
