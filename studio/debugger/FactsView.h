#pragma once

#include "studio/debugger/StoryView.h"

class QLineEdit;

namespace plotwright::studio {

class RowTree;

/// The facts at the cursor, the history of the selected one, and edits by hand.
class FactsView : public StoryView {
    Q_OBJECT

public:
    explicit FactsView(StorySession& session);

private:
    QWidget* makeFactPanel();
    void refresh() override;
    void showSelectedFact();
    void addTypedFact();
    void changeCopies(std::int64_t change);
    void breakOn(Breakpoint::Kind kind);

    QLineEdit* m_filter;
    QAction* m_byPerson;
    RowTree* m_facts;
    QLineEdit* m_newFact;
    QLabel* m_factName;
    RowTree* m_history;
    QAction* m_pin = nullptr;
    QAction* m_plot = nullptr;
    QAction* m_remove = nullptr;
    QWidget* m_factPanel = nullptr;
};

} // namespace plotwright::studio
