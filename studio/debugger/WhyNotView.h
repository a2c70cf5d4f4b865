#pragma once

#include "studio/debugger/RowTree.h"
#include "studio/debugger/StoryView.h"

class QLineEdit;

namespace plotwright::studio {

class SurveyPanel;

/// Every rule with whether it can fire at the cursor, and for the selected one, what it lacks.
class WhyNotView : public StoryView {
    Q_OBJECT

public:
    explicit WhyNotView(StorySession& session);

    /// Of the timeline's rules.
    void selectRule(RuleId rule);
    /// Selects a rule, which need not be there yet, and looks through other stories for it, now and after each edit.
    void investigate(const RuleName& rule);

private:
    void refresh() override;
    void select(const RuleName& rule);
    void follow(const Row::Subject& subject);
    void selectFirstRule();
    RuleId selectedRule() const;

    QLineEdit* m_filter;
    RowTree* m_rules;
    QLabel* m_verdict;
    RowTree* m_misses;
    SurveyPanel* m_survey;
    RuleName m_selected;
    RuleName m_investigated;
};

} // namespace plotwright::studio
