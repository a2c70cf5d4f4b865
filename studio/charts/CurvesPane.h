#pragma once

#include <QWidget>

namespace plotwright::studio {

class Project;
class StorySession;

class CurvesPane : public QWidget {
    Q_OBJECT

public:
    CurvesPane(Project& project, StorySession& session, QWidget* parent = nullptr);
};

} // namespace plotwright::studio
