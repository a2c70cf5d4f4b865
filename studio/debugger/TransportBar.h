#pragma once

#include <QWidget>

class QLabel;
class QPushButton;

namespace plotwright::studio {

class BusyBar;
class StorySession;

/// Run, stop, step and go back, with the timeline. Its `actions()` are for the menu.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    explicit TransportBar(StorySession& session);

private:
    void makeActions();
    void showState();
    void showProgress();
    void runWhenFree();
    QString placeText() const;

    StorySession& m_session;
    QPushButton* m_runOrStop;
    QLabel* m_place;
    BusyBar* m_progress;
    bool m_runsNext = false; ///< Run was asked for during other work, such as a town's long set-up.
    QAction* m_run = nullptr;
    QAction* m_stop = nullptr;
    QAction* m_first = nullptr;
    QAction* m_back = nullptr;
    QAction* m_step = nullptr;
    QAction* m_round = nullptr;
    QAction* m_stage = nullptr;
    QAction* m_last = nullptr;
};

} // namespace plotwright::studio
