#pragma once

#include <QSplitter>

#include "core/story/history/Counterparts.h"

namespace plotwright::studio {

class Decorations;
class DocumentTabs;
class EditorCommands;
class Project;

/// The Edit layout: the outline, the open files over the Problems list, and the rule card.
class EditorPane : public QSplitter {
    Q_OBJECT

public:
    explicit EditorPane(Project& project, QWidget* parent = nullptr);

    DocumentTabs& tabs() const { return *m_tabs; }
    const EditorCommands& commands() const { return *m_commands; }

    /// Beside another layout it shows only the text and any problems, and follows the story's cursor.
    void setCompact(bool compact);

signals:
    void whyNotAsked(const plotwright::RuleName& rule);

private:
    void showProblemsIfWanted();

    Project& m_project;
    DocumentTabs* m_tabs;
    Decorations* m_decorations;
    EditorCommands* m_commands;
    QWidget* m_results;
    bool m_compact = false;
};

} // namespace plotwright::studio
