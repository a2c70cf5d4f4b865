#pragma once

#include <QFrame>

class QLabel;
class QMenu;
class QPushButton;

namespace plotwright::studio {

class StorySession;

/// The selected event's rule, rewards and witnesses, and the questions that can be asked of it.
class EventCard : public QFrame {
    Q_OBJECT

public:
    /// The card offers a button for `whyThisMove`.
    EventCard(StorySession& session, QAction* whyThisMove);

private:
    void showEventAtCursor();
    void offerOutcomes();

    StorySession& m_session;
    QLabel* m_title;
    QLabel* m_details;
    QPushButton* m_source;
    QPushButton* m_otherwise;
    QMenu* m_outcomes;
};

} // namespace plotwright::studio
