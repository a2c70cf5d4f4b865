#pragma once

#include <QWidget>

class QStackedWidget;
class QTabWidget;

namespace plotwright::studio {

class EmptyState;
class Project;
class StoryList;
class StorySession;
class WhyNotView;

/// The Simulate layout: the controls, the story, and beside it the views that follow its cursor.
class SimulatePane : public QWidget {
    Q_OBJECT

public:
    SimulatePane(Project& project, StorySession& session, QWidget* parent = nullptr);

    /// Adds a tab beside the story, titled by the windowTitle of the view.
    void addView(QWidget* view);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QAction* addTab(QWidget* view, const char* name, const QString& command, const QKeySequence& keys);
    QWidget* makeStoryColumn(QAction* whyThisMove);
    void showPage();

    Project& m_project;
    StorySession& m_session;
    QStackedWidget* m_pages;
    EmptyState* m_empty;
    StoryList* m_story;
    QTabWidget* m_views;
    WhyNotView* m_whyNot;
    int m_addedViews = 0;
};

} // namespace plotwright::studio
