#include "studio/app/ProjectFiles.h"

#include "studio/app/NoticeBoard.h"
#include "studio/app/Settings.h"
#include "studio/services/MainFile.h"
#include "studio/services/Translation.h"

#include <QFileDialog>
#include <QMessageBox>

namespace plotwright::studio {
namespace {

// Notices under this topic go when the project closes.
constexpr QLatin1StringView aboutProject("project/");

QMap<QString, QByteArray> currentFilesOf(const Project& project) {
    QMap<QString, QByteArray> files;
    for (const SourceFile& source : project.compilation()->sources) {
        const QString path = canonicalPath(QString::fromStdString(source.path));
        const FileBytes onDisk = readFile(path, largestTextFile);
        files.insert(path, onDisk.failure.empty() ? onDisk.bytes : QByteArray::fromStdString(source.text));
    }
    for (const auto& document : project.documents())
        files.insert(document->path(), document->bytes());
    return files;
}

QDir folderHoldingAll(const QStringList& paths) {
    QString folder = QFileInfo(paths.front()).path();
    for (const QString& path : paths) {
        while (QDir(folder).relativeFilePath(path).startsWith("../"))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

ProjectFiles::ProjectFiles(Project& project, Settings& settings, NoticeBoard& notices, const QString& draftsFolder,
                           QWidget* window)
    : m_project(project),
      m_settings(settings),
      m_notices(notices),
      m_window(window),
      m_disk(project),
      m_drafts(project, draftsFolder) {
    connect(&m_disk, &DiskWatcher::conflictChanged, this, &ProjectFiles::askAboutConflict);
    connect(&m_drafts, &Drafts::failed, this, [this](const QString& cause) {
        m_project.showStatus(tr("No draft of your unsaved work is being kept. %1").arg(cause));
    });
    connect(&project, &Project::opened, this, [this] { m_settings.addRecentFile(m_project.mainPath()); });
    connect(&project, &Project::closed, this, [this] { m_notices.withdraw(aboutProject); });
    connect(&project, &Project::heldChanged, this, &ProjectFiles::noteHold);
}

bool ProjectFiles::succeeded(const Message& failure) {
    if (failure.empty())
        m_notices.withdraw("failure");
    else
        m_notices.post("failure", translated(failure));
    return failure.empty();
}

bool ProjectFiles::open(const QString& path) {
    if (path.endsWith(".run")) {
        emit runChosen(path);
        return true;
    }
    if (!succeeded(readTextFile(path).failure))
        return false;
    const bool belongsToProject = std::ranges::any_of(m_project.compilation()->sources, [&](const SourceFile& source) {
        return canonicalPath(QString::fromStdString(source.path)) == canonicalPath(path);
    });
    const QString main = belongsToProject ? m_project.mainPath() : mainFileFor(path);
    const bool opensProject = main != m_project.mainPath();
    if (opensProject && !(mayLeave() && succeeded(m_project.open(main))))
        return false;
    Document* document = m_project.openDocument(path);
    if (document && (!opensProject || document->path() != main))
        emit m_project.placeRequested({document});
    return true;
}

bool ProjectFiles::create(const QString& path) {
    return mayLeave() && succeeded(saveFile(path, readFile(":/app/starter.plot", largestTextFile).bytes)) &&
           succeeded(m_project.open(path));
}

bool ProjectFiles::save() {
    m_disk.refresh();
    QStringList saved;
    QStringList failures;
    for (const auto& document : m_project.documents()) {
        if (!document->isModified())
            continue;
        if (m_disk.isInConflict(*document))
            failures << tr("%1 is not saved: first choose which version to keep.").arg(document->name());
        else if (const Message failure = document->save(); !failure.empty())
            failures << translated(failure);
        else
            saved << document->name();
    }
    const QString topic = aboutProject + "saving";
    m_notices.withdraw(topic);
    if (!failures.isEmpty()) {
        m_notices.post(topic, failures.join('\n') + '\n' + tr("Your edits are still here."),
                       {{tr("Save Elsewhere…"), [this] { askToSaveElsewhere(); }},
                        {tr("Dismiss"), [this, topic] { m_notices.withdraw(topic); }}});
    }
    if (!saved.isEmpty())
        m_project.showStatus(tr("Saved %1.").arg(QLocale().createSeparatedList(saved)));
    return failures.isEmpty();
}

bool ProjectFiles::saveInto(const QString& folder) {
    const QMap<QString, QByteArray> files = currentFilesOf(m_project);
    const QDir root = folderHoldingAll(files.keys());
    const auto copyOf = [&](const QString& path) { return QDir(folder).filePath(root.relativeFilePath(path)); };
    for (const QString& path : files.keys()) {
        if (QFileInfo::exists(copyOf(path)))
            return succeeded(message("%1 is there already. Choose an empty folder.", copyOf(path).toStdString()));
    }
    for (const auto& [path, bytes] : files.asKeyValueRange()) {
        QDir().mkpath(QFileInfo(copyOf(path)).path());
        if (!succeeded(saveFile(copyOf(path), bytes)))
            return false;
    }
    emit leaving();
    return succeeded(m_project.open(copyOf(m_project.mainPath())));
}

bool ProjectFiles::close() {
    if (!mayLeave())
        return false;
    m_project.close();
    return true;
}

bool ProjectFiles::mayLeave() {
    QStringList unsaved;
    for (const auto& document : m_project.documents()) {
        if (document->isModified())
            unsaved << document->name();
    }
    if (!unsaved.isEmpty()) {
        QMessageBox question(QMessageBox::NoIcon, tr("Unsaved Changes"),
                             tr("Save your changes to %1?").arg(QLocale().createSeparatedList(unsaved)),
                             QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
        question.setTextFormat(Qt::PlainText);
        const int answer = question.exec();
        if (answer != QMessageBox::Discard && !(answer == QMessageBox::Save && save()))
            return false;
    }
    if (m_project.isOpen())
        emit leaving();
    return true;
}

void ProjectFiles::askAboutConflict(Document* document) {
    const QString topic = aboutProject + "conflict" + document->path() + '/';
    if (!m_disk.isInConflict(*document)) {
        m_notices.withdraw(topic);
        return;
    }
    const auto keep = [this, document](DiskWatcher::Version version) {
        return [this, document, version] { succeeded(m_disk.resolve(*document, version)); };
    };
    m_notices.post(
        topic,
        tr("Another program has changed %1, and it now differs from your text. Whichever version you go on "
           "with, the other is kept in a file beside it.")
            .arg(document->name()),
        {{tr("Keep Mine"), keep(DiskWatcher::Version::Mine)}, {tr("Load Theirs"), keep(DiskWatcher::Version::Disk)}});
}

bool ProjectFiles::offerDrafts() {
    bool found = false;
    for (const Draft& draft : m_drafts.findAbandoned()) {
        if (draft.failure.empty())
            offer(draft);
        else
            m_notices.post(draft.file, translated(draft.failure));
        found = found || draft.failure.empty();
    }
    return found;
}

void ProjectFiles::offer(const Draft& draft) {
    const auto restore = [this, draft] {
        if (!mayLeave())
            return;
        m_notices.withdraw(draft.file);
        m_drafts.restore(draft);
        if (Document* document = m_project.openDocument(draft.texts.keys().value(0)))
            emit m_project.placeRequested({document});
    };
    const auto discard = [this, draft] {
        m_notices.withdraw(draft.file);
        m_drafts.discard(draft);
    };
    m_notices.post(
        draft.file,
        tr("Plotwright closed unexpectedly with unsaved work on %1 (%2). Your files are as you last saved "
           "them.")
            .arg(QDir::toNativeSeparators(draft.mainPath), QLocale().toString(draft.written, QLocale::ShortFormat)),
        {{tr("Restore the Draft"), restore}, {tr("Discard It"), discard}});
}

void ProjectFiles::noteHold() {
    const QString topic = aboutProject + "held";
    if (m_project.isHeld()) {
        m_notices.post(topic, tr("Stories are on hold, in case these rules are what stopped the studio."),
                       {{tr("Let Them Run"), [this] { m_project.setHeld(false); }}});
    } else {
        m_notices.withdraw(topic);
    }
}

QString ProjectFiles::usualFolder() const {
    const QStringList recent = m_settings.recentFiles();
    return recent.isEmpty() ? QDir::homePath() : QFileInfo(recent.front()).path();
}

void ProjectFiles::askToOpen() {
    const QString path = QFileDialog::getOpenFileName(
        m_window, tr("Open Rules"), usualFolder(), tr("Rule files (*.plot *.cep);;Saved runs (*.run);;All files (*)"));
    if (!path.isEmpty())
        open(path);
}

void ProjectFiles::askToCreate() {
    QFileDialog dialog(m_window, tr("New Story"), QDir::home().filePath(tr("story.plot")), tr("Rule files (*.plot)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("plot");
    if (dialog.exec() == QDialog::Accepted)
        create(dialog.selectedFiles().front());
}

void ProjectFiles::askToSaveElsewhere() {
    const QString folder =
        QFileDialog::getExistingDirectory(m_window, tr("Save the Project in a Folder"), QDir::homePath());
    if (!folder.isEmpty())
        saveInto(folder);
}

} // namespace plotwright::studio
