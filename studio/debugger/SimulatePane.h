#pragma once

#include <QWidget>

namespace plotwright::studio {

class Project;
class StorySession;

class SimulatePane : public QWidget {
    Q_OBJECT

public:
    SimulatePane(Project& project, StorySession& session, QWidget* parent = nullptr);

    /// Adds a tab beside the story, titled by the windowTitle of the view.
    void addView(QWidget* view);
};

} // namespace plotwright::studio
