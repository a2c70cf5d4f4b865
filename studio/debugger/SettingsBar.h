#pragma once

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace plotwright::studio {

class Project;
class StorySession;

/// The seed, the size of the cast and the agent, and saved runs. Its `actions()` are for the menu.
class SettingsBar : public QWidget {
    Q_OBJECT

public:
    SettingsBar(Project& project, StorySession& session);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void makeActions();
    void offerAgents();
    void showSettings();
    void restartWithSeed(quint64 seed);
    void chooseAgent();
    void askToSave();
    void askToOpen();

    Project& m_project;
    StorySession& m_session;
    QLineEdit* m_seed;
    QLabel* m_castLabel = nullptr;
    QSpinBox* m_cast;
    QComboBox* m_agent;
    QAction* m_newSeed = nullptr;
    QAction* m_again = nullptr;
    QAction* m_bringBack = nullptr;
    QAction* m_open = nullptr;
    QAction* m_save = nullptr;
};

} // namespace plotwright::studio
