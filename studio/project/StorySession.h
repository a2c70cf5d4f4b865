#pragma once

#include <QObject>

#include "core/story/Run.h"

namespace plotwright::studio {

class Project;

/// The story that the Simulate layout shows: its settings, its branches, and one cursor that every pane follows.
class StorySession : public QObject {
    Q_OBJECT

public:
    explicit StorySession(Project& project, QObject* parent = nullptr);

    /// Tells the whole story of a seed on the project's rules, and switches to the Simulate layout.
    void openSeed(Seed seed, SimulationOptions options = {});
    /// Shows a run, whatever rules it has, and switches to the Simulate layout. With no event, it shows the end.
    void openRun(Run run, EventId selected = {});
    /// Opens a saved run in the background, and switches to the Simulate layout or emits `failed`.
    void openFile(const QString& path);

signals:
    void failed(const QString& cause);

private:
    Project& m_project;
};

} // namespace plotwright::studio
