#pragma once

#include <QWidget>

#include "core/story/Run.h"

namespace plotwright::studio {

class Project;
class StorySession;

class GraphPane : public QWidget {
    Q_OBJECT

public:
    GraphPane(Project& project, StorySession& session, QWidget* parent = nullptr);

    /// From now on, shows the causes of this event and no longer follows the session.
    void showCauses(const Run& run, EventId event);
};

} // namespace plotwright::studio
