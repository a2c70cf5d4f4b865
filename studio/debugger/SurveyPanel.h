#pragma once

#include "studio/project/StorySession.h"

#include <QFrame>

#include "core/analysis/why/Survey.h"

class QLabel;
class QPushButton;

namespace plotwright::studio {

/// Looks through many stories, and says whether a rule is unreachable, never valid, never chosen, or fires.
class SurveyPanel : public QFrame {
    Q_OBJECT

public:
    explicit SurveyPanel(StorySession& session);

    /// With no rule, it hides. Gives whether the rule is another than before.
    bool setRule(RuleId rule);
    void start();

private:
    void showResult(const analysis::Survey& survey);
    void showExample();
    void showButton(bool running);

    StorySession& m_session;
    QLabel* m_findings;
    QPushButton* m_look;
    QPushButton* m_show;
    RuleId m_rule;
    SharedSimulation m_simulation;
    analysis::Survey::Sighting m_example;
    LatestJob m_job;
};

} // namespace plotwright::studio
