#include "studio/project/StorySession.h"

#include "studio/project/Project.h"

namespace plotwright::studio {

StorySession::StorySession(Project& project, QObject* parent) : QObject(parent), m_project(project) {}

void StorySession::openSeed(Seed, SimulationOptions) {
    m_project.showLayout(Layout::Simulate);
}

void StorySession::openRun(Run, EventId) {
    m_project.showLayout(Layout::Simulate);
}

void StorySession::openFile(const QString&) {
    m_project.showLayout(Layout::Simulate);
}

} // namespace plotwright::studio
