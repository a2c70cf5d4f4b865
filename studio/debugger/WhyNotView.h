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
    /// It need not be there yet.
    void selectRuleNamed(const std::string& name, std::size_t namesake = 0);

private:
    void refresh() override;
    void follow(const Row::Subject& subject);
    void selectFirstRule();
    RuleId selectedRule() const;

    QLineEdit* m_filter;
    RowTree* m_rules;
    QLabel* m_verdict;
    RowTree* m_misses;
    SurveyPanel* m_survey;
    // By name, so that the selection outlives edits.
    std::string m_ruleName;
    std::size_t m_namesake = 0;
};

} // namespace plotwright::studio
