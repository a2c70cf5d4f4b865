#pragma once

#include "studio/debugger/StoryView.h"

class QPushButton;

namespace plotwright::studio {

class RowTree;

/// Why the selected event's move was chosen: the candidates, the plan and the search tree.
class DecisionView : public StoryView {
    Q_OBJECT

public:
    explicit DecisionView(StorySession& session);

private:
    void refresh() override;
    void makeOtherMove();

    QLabel* m_move;
    QLabel* m_summary;
    QLabel* m_planTitle;
    QLabel* m_plan;
    QLabel* m_legend;
    RowTree* m_candidates;
    QPushButton* m_instead;
    EventId m_explained;
};

} // namespace plotwright::studio
