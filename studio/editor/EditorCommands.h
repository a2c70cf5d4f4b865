#pragma once

#include <QObject>

#include "studio/project/Project.h"

class QAction;

namespace plotwright::studio {

class CodeView;
class Decorations;
class DocumentTabs;
class FindBar;
class ResultsPanel;

/// What the editor offers in the menus.
class EditorCommands : public QObject {
    Q_OBJECT

public:
    struct Parts {
        DocumentTabs& tabs;
        FindBar& find;
        ResultsPanel& results;
        Decorations& decorations;
        QWidget& outline;
    };

    EditorCommands(Project& project, const Parts& parts, QWidget* pane);

    const QList<QAction*>& editMenu() const { return m_edit; }
    const QList<QAction*>& goMenu() const { return m_go; }
    const QList<QAction*>& viewMenu() const { return m_view; }

signals:
    /// A command is about to work on the editor, which should be in sight.
    void editorWanted();

private:
    QAction* add(QList<QAction*>& menu, const char* name, const QString& text, const QKeySequence& shortcut,
                 std::function<void()> run);
    void addHistoryCommands();
    void addTextCommands();
    void addSearchCommands();
    void addSymbolCommands(QWidget* pane);
    void addViewCommands();
    void adopt(CodeView* view);
    void showContextMenu(CodeView& view, QPoint point);
    void showLastChange(bool undone);
    void toggleComment();
    void format();
    CodeView& view() const;

    Project& m_project;
    Parts m_parts;
    QList<QAction*> m_edit;
    QList<QAction*> m_go;
    QList<QAction*> m_view;
};

} // namespace plotwright::studio
