#pragma once

#include "studio/debugger/StoryView.h"

class QComboBox;
class QLineEdit;
class QPushButton;

namespace plotwright::studio {

class RowTree;

/// Lists, adds, switches and removes breakpoints.
class BreakpointsView : public StoryView {
    Q_OBJECT

public:
    explicit BreakpointsView(StorySession& session);

private:
    void refresh() override;
    Breakpoint::Kind chosenKind() const;
    void showExample();
    void addTyped();
    void removeCurrent();

    QComboBox* m_kind;
    QLineEdit* m_text;
    RowTree* m_list;
    QPushButton* m_remove;
    LatestJob m_checking;
};

} // namespace plotwright::studio
