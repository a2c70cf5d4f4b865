#pragma once

#include "studio/debugger/StoryView.h"

class QLineEdit;
class QPushButton;

namespace plotwright::studio {

class RowTree;

/// The valid moves at the cursor, any of which the designer may make. It is also the menu of an interactive stage.
class MovesView : public StoryView {
    Q_OBJECT

public:
    explicit MovesView(StorySession& session);

private:
    void refresh() override;
    void showChoice();
    void makeMove();

    QLabel* m_turn;
    RowTree* m_moves;
    QLineEdit* m_input;
    QPushButton* m_make;
    QPushButton* m_closeInput;
};

} // namespace plotwright::studio
