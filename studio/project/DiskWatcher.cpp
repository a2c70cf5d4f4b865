#include "studio/project/DiskWatcher.h"

#include <QFileInfo>

#include <algorithm>

namespace plotwright::studio {

DiskWatcher::DiskWatcher(Project& project, QObject* parent) : QObject(parent), m_project(project) {
    // Other programs write in several steps.
    m_settling.setSingleShot(true);
    m_settling.setInterval(150);
    connect(&m_settling, &QTimer::timeout, this, qOverload<>(&DiskWatcher::refresh));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settling, qOverload<>(&QTimer::start));
    connect(&project, &Project::documentOpened, this, &DiskWatcher::watchFiles);
    connect(&project, &Project::compiled, this, &DiskWatcher::watchFiles);
    connect(&project, &Project::closed, this, [this] {
        m_conflicts.clear();
        for (const QString& path : m_watcher.files() + m_watcher.directories())
            m_watcher.removePath(path);
    });
}

void DiskWatcher::watchFiles() {
    QStringList files;
    for (const auto& document : m_project.documents())
        files << document->path();
    for (const SourceFile& source : m_project.compilation()->sources)
        files << canonicalPath(QString::fromStdString(source.path));

    // The watcher drops a file that is replaced by a rename. Its folder tells when it is back.
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const QString& file : files) {
        for (const QString& path : {file, QFileInfo(file).path()}) {
            if (!watched.contains(path) && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

void DiskWatcher::refresh() {
    watchFiles();
    for (std::size_t index = 0; index < m_project.documents().size(); ++index)
        refresh(*m_project.documents()[index]);
    // An error may be about a missing file that has now come.
    if (unopenedFileChanged() || hasErrors(m_project.compilation()->diagnostics))
        m_project.check();
}

void DiskWatcher::refresh(Document& document) {
    TextFile file = readTextFile(document.path());
    bool inConflict = false;
    if (file != document.saved()) {
        const bool readable = file.failure.empty();
        if (!QFileInfo::exists(document.path()))
            document.setSaved(std::move(file));
        else if (readable && (!document.isModified() || file.text == document.text()))
            reload(document, std::move(file));
        else
            inConflict = true;
    }
    setInConflict(document, inConflict);
}

void DiskWatcher::reload(Document& document, TextFile file) {
    m_project.replaceText(document, file.text, tr("Reload"));
    document.setSaved(std::move(file));
    m_project.showStatus(tr("Reloaded %1, which another program changed.").arg(document.name()));
}

bool DiskWatcher::unopenedFileChanged() const {
    return std::ranges::any_of(m_project.compilation()->sources, [this](const SourceFile& source) {
        const QString path = canonicalPath(QString::fromStdString(source.path));
        return std::ranges::count(m_project.documents(), path, &Document::path) == 0 &&
               readTextFile(path).text != source.text;
    });
}

Message DiskWatcher::resolve(Document& document, Version kept) {
    TextFile onDisk = readTextFile(document.path());
    const bool keepsMine = kept == Version::Mine;
    if (!keepsMine && !onDisk.failure.empty())
        return onDisk.failure;

    const FileBytes other = keepsMine ? readFile(document.path(), largestTextFile) : FileBytes{document.bytes()};
    if (!other.failure.empty())
        return other.failure;
    const QString copy = unusedPathBeside(document.path(), keepsMine ? "theirs" : "mine");
    if (Message failure = saveFile(copy, other.bytes); !failure.empty())
        return failure;

    if (keepsMine)
        document.setSaved(std::move(onDisk));
    else
        reload(document, std::move(onDisk));
    setInConflict(document, false);
    m_project.showStatus(tr("The other version is kept as %1.").arg(QFileInfo(copy).fileName()));
    return {};
}

void DiskWatcher::setInConflict(Document& document, bool inConflict) {
    if (inConflict ? m_conflicts.insert(&document).second : m_conflicts.erase(&document) > 0)
        emit conflictChanged(&document);
}

} // namespace plotwright::studio
