#pragma once

#include "studio/project/DiskWatcher.h"
#include "studio/project/Drafts.h"
#include "studio/project/FileSet.h"

namespace plotwright::studio {

class NewFolderDialog;
class NoticeBoard;
class Settings;

/// Opens, saves and closes the project, and asks the designer whenever work could be lost.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Project& project, Settings& settings, NoticeBoard& notices, const QString& draftsFolder,
                 QWidget* window);

    // Those that give a bool give false if the designer cancelled, or if it failed and a notice says why.

    /// Opens a project or one file of it, or passes on a saved run.
    bool open(const QString& path);
    /// Writes the files into a folder, and opens them there.
    bool create(const FileSet& files, const QString& folder);
    /// Saves every file that has changed. One that fails does not stop the others.
    bool save();
    /// Copies all files of the project as they are now into a folder, and goes on there.
    bool saveInto(const QString& folder);
    bool close();
    /// Offers what earlier runs of the studio left unsaved. Gives true if there is any.
    bool offerDrafts();

    /// Posts the failure if there is one, and withdraws the last.
    bool succeeded(const Message& failure);

    /// Where the dialogs start that open a file, and those that make one.
    QString usualFolder() const;
    QString placeForProjects() const;
    void askToOpen();
    void askToCreate();
    /// Asks for a folder in which these files become a project.
    void askToKeep(const FileSet& files, const QString& name);
    void askToSaveCopy();

signals:
    /// The project is about to be closed or replaced, and is still whole.
    void leaving();
    void runChosen(const QString& path);
    void gameChosen(const QString& path);
    /// A page of the manual goes with the new project.
    void guideWanted(const QString& link);

private:
    bool mayLeave();
    void askAboutConflict(Document* document);
    void offer(const Draft& draft);
    void offerCopy();
    void noteHold();
    bool isAccepted(NewFolderDialog& dialog);

    Project& m_project;
    Settings& m_settings;
    NoticeBoard& m_notices;
    QWidget* m_window;
    DiskWatcher m_disk;
    Drafts m_drafts;
};

} // namespace plotwright::studio
