#pragma once

#include "studio/editor/TextSearch.h"
#include "studio/project/Project.h"

#include <QTabWidget>

class QTreeWidget;
class QTreeWidgetItem;

namespace plotwright::studio {

class ReplacePreview;

/// Lists of places under the editor: the problems, what the last search found, and what a replacement would change.
/// Each row leads to its place.
class ResultsPanel : public QTabWidget {
    Q_OBJECT

public:
    explicit ResultsPanel(Project& project, QWidget* parent = nullptr);

    void showFound(const QString& title, const Sources& sources, const std::vector<SourceRange>& places);
    void previewReplacement(const TextSearch& search, const QString& replacement);
    /// Only if a preview is open.
    void updatePreview(const TextSearch& search, const QString& replacement);
    void focusProblems();
    /// Selects the problem after or before the current one, and goes to it.
    void stepThroughProblems(int direction);

signals:
    /// It has something new that the designer should see, and that takes so many pixels.
    void attentionWanted(int height);
    void previewClosed();

private:
    QTreeWidget* addList(const QString& name);
    void listProblems();
    void follow(QTreeWidgetItem* row);

    Project& m_project;
    QTreeWidget* m_problems;
    QTreeWidget* m_found;
    ReplacePreview* m_preview;
    Sources m_searched;
};

} // namespace plotwright::studio
