#include "studio/project/FileSet.h"

#include "core/language/modules/Library.h"
#include "studio/files/MainFile.h"
#include "studio/project/Project.h"

#include <QDir>

namespace plotwright::studio {
namespace {

QDir folderHoldingAll(const QStringList& paths) {
    QString folder = QFileInfo(paths.front()).path();
    for (const QString& path : paths) {
        while (QDir(folder).relativeFilePath(path).startsWith("../"))
            folder = QFileInfo(folder).path();
    }
    return folder;
}

} // namespace

FileSet singleFile(const QByteArray& text) {
    const QString main = "/main.plot";
    return {main, {{main, text}}};
}

FileSet filesOnDisk(const QString& mainPath) {
    FileSet set{canonicalPath(mainPath)};
    for (const QString& path : filesReachedFrom(mainPath)) {
        if (const FileBytes file = readFile(path, largestTextFile); file.failure.empty())
            set.files.insert(path, file.bytes);
    }
    return set;
}

FileSet currentFilesOf(const Project& project) {
    FileSet set = filesOnDisk(project.mainPath());
    for (const SourceFile& source : project.compilation()->sources) {
        const QString path = canonicalPath(QString::fromStdString(source.path));
        if (const FileBytes file = readFile(path, largestTextFile); !set.files.contains(path))
            set.files.insert(path, file.failure.empty() ? file.bytes : QByteArray::fromStdString(source.text));
    }
    for (const auto& document : project.documents())
        set.files.insert(document->path(), document->bytes());
    // Every project has the standard modules.
    for (const QString& path : set.files.keys()) {
        if (isLibraryPath(path.toStdString()))
            set.files.remove(path);
    }
    return set;
}

WrittenCopy writeCopy(const FileSet& set, const QString& folder) {
    const QDir root = folderHoldingAll(set.files.keys() << set.main);
    const auto copyOf = [&](const QString& path) { return QDir(folder).filePath(root.relativeFilePath(path)); };
    QStringList written;
    for (const auto& [path, bytes] : set.files.asKeyValueRange()) {
        const QString copy = copyOf(path);
        QDir().mkpath(QFileInfo(copy).path());
        const Message failure = QFileInfo::exists(copy)
                                    ? message("%1 is there already. Choose an empty folder.", copy.toStdString())
                                    : saveFile(copy, bytes);
        if (!failure.empty()) {
            for (const QString& partial : std::as_const(written))
                QFile::remove(partial);
            return {{}, failure};
        }
        written << copy;
    }
    return {copyOf(set.main), {}};
}

} // namespace plotwright::studio
