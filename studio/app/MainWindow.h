#pragma once

#include <QMainWindow>

#include "studio/app/PluginCommands.h"
#include "studio/app/ProjectFiles.h"
#include "studio/project/StorySession.h"

class QPushButton;
class QStackedWidget;

namespace plotwright::studio {

class Menus;
class StartPage;
class Workspace;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(Settings& settings, const QString& draftsFolder);
    ~MainWindow() override;

    /// Opens the file, or with none, the project that was open last time. Drafts left by a crash are offered first.
    void begin(const QString& path = {});

    Project& project() { return m_project; }
    ProjectFiles& files() { return m_files; }
    StorySession& session() { return m_session; }

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeHeader();
    void makeStatusBar();
    void showPage();
    void showTitle();
    void showVerdict();
    void rememberProject();
    void recallProject();

    Settings& m_settings;
    Project m_project;
    StorySession m_session;
    NoticeBoard* m_notices;
    ProjectFiles m_files;
    QStackedWidget* m_pages;
    Workspace* m_workspace;
    PluginCommands m_pluginCommands;
    Menus* m_menus;
    StartPage* m_startPage;
    QPushButton* m_verdict = nullptr;
};

} // namespace plotwright::studio
