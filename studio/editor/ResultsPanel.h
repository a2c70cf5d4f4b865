#pragma once

#include "studio/project/Project.h"

#include <QTabWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace plotwright::studio {

/// Lists of places under the editor: the problems, and what the last search found. Each row leads to its place.
class ResultsPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Project& project, QWidget* parent = nullptr);

    void showFound(const QString& title, const Sources& sources, const std::vector<SourceRange>& places);
    void focusProblems();
    /// Selects the problem after or before the current one, and goes to it.
    void stepThroughProblems(int direction);

signals:
    /// It has something new that the designer should see.
    void attentionWanted();

private:
    QTreeWidget* addList(const QString& name);
    void listProblems();
    void follow(QTreeWidgetItem* row);

    Project& m_project;
    QTreeWidget* m_problems;
    QTreeWidget* m_found;
    Sources m_searched;
};

} // namespace plotwright::studio
