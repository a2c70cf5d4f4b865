#pragma once

#include <QObject>

#include "core/story/history/Breakpoints.h"

namespace plotwright::studio {

class Project;

/// Where running halts. Those on rules are kept in step with the project's, which the editor's margin sets.
class StoryBreakpoints : public QObject {
    Q_OBJECT

public:
    explicit StoryBreakpoints(Project& project);

    const std::vector<Breakpoint>& all() const { return m_breakpoints; }
    void set(std::vector<Breakpoint> breakpoints);
    void add(const Breakpoint& breakpoint);

signals:
    void changed();

private:
    void reset();
    void followMargin();

    Project& m_project;
    std::vector<Breakpoint> m_breakpoints;
};

} // namespace plotwright::studio
