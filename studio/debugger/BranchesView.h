#pragma once

#include "studio/debugger/StoryView.h"

class QComboBox;
class QPushButton;

namespace plotwright::studio {

class RowTree;

/// The tree of branches, and the current one beside another from where they part.
class BranchesView : public StoryView {
    Q_OBJECT

public:
    explicit BranchesView(StorySession& session);

private:
    void refresh() override;
    void offerOthers();

    RowTree* m_branches;
    QPushButton* m_remove;
    QLabel* m_advice;
    QWidget* m_comparison;
    QLabel* m_ownTitle;
    QComboBox* m_other;
    RowTree* m_ownEvents;
    RowTree* m_otherEvents;
    RowTree* m_differences;
    BranchId m_compared;
};

} // namespace plotwright::studio
