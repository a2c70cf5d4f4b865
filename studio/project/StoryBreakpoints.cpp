#include "studio/project/StoryBreakpoints.h"

#include "studio/project/Project.h"

namespace plotwright::studio {

StoryBreakpoints::StoryBreakpoints(Project& project) : m_project(project) {
    connect(&project, &Project::opened, this, &StoryBreakpoints::reset);
    connect(&project, &Project::closed, this, &StoryBreakpoints::reset);
    connect(&project, &Project::breakpointsChanged, this, &StoryBreakpoints::followMargin);
    reset();
}

void StoryBreakpoints::reset() {
    m_breakpoints = {{Breakpoint::Kind::Invariant}};
    followMargin();
}

void StoryBreakpoints::set(std::vector<Breakpoint> breakpoints) {
    std::set<std::string> wanted;
    for (const Breakpoint& breakpoint : breakpoints)
        if (breakpoint.kind == Breakpoint::Kind::Rule && breakpoint.enabled)
            wanted.insert(breakpoint.text);
    std::set<std::string> names = m_project.breakpoints();
    names.insert(wanted.begin(), wanted.end());
    for (const std::string& name : names)
        m_project.setBreakpoint(name, wanted.contains(name));
    m_breakpoints = std::move(breakpoints);
    emit changed();
}

void StoryBreakpoints::add(const Breakpoint& breakpoint) {
    std::vector<Breakpoint> breakpoints = m_breakpoints;
    std::erase_if(breakpoints,
                  [&](const Breakpoint& old) { return old.kind == breakpoint.kind && old.text == breakpoint.text; });
    breakpoints.push_back(breakpoint);
    set(std::move(breakpoints));
    m_project.showStatus(tr("Running now stops at %1.").arg(QString::fromStdString(breakpoint.text)));
}

void StoryBreakpoints::followMargin() {
    std::set<std::string> unlisted = m_project.breakpoints();
    for (Breakpoint& breakpoint : m_breakpoints)
        if (breakpoint.kind == Breakpoint::Kind::Rule && unlisted.erase(breakpoint.text) > 0)
            breakpoint.enabled = true;
    std::erase_if(m_breakpoints, [&](const Breakpoint& breakpoint) {
        return breakpoint.kind == Breakpoint::Kind::Rule && breakpoint.enabled &&
               !m_project.breakpoints().contains(breakpoint.text);
    });
    for (const std::string& name : unlisted)
        m_breakpoints.push_back({Breakpoint::Kind::Rule, name});
    emit changed();
}

} // namespace plotwright::studio
