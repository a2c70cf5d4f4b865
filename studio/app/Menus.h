#pragma once

#include <QMenuBar>

#include "studio/project/Project.h"

namespace plotwright::studio {

class ProjectFiles;
class Settings;
class Workspace;

/// The menu bar. A pane's menu, and so its shortcuts, are there only while its layout is showing.
class Menus : public QMenuBar {
    Q_OBJECT

public:
    Menus(Project& project, ProjectFiles& files, Workspace& workspace, const QList<QAction*>& pluginCommands,
          Settings& settings, QWidget* parent = nullptr);

    QAction* command(const char* name) const { return findChild<QAction*>(name); }
    const QList<QAction*>& layoutActions() const { return m_layouts; }

signals:
    void languageChosen();

private:
    void addFileMenu(ProjectFiles& files, const QList<QAction*>& pluginCommands);
    void addViewMenu();
    void addThemeMenu(QMenu& view);
    void addLanguageMenu(QMenu& view);
    void addPaneMenus();
    void addHelpMenu();
    void listRecentFiles(QMenu& menu, ProjectFiles& files);
    QString linkForFocus() const;
    void showManual(const QString& link);
    QAction* needingProject(QAction* action);

    Project& m_project;
    Workspace& m_workspace;
    Settings& m_settings;
    QList<QAction*> m_layouts;
};

} // namespace plotwright::studio
