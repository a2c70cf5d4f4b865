#pragma once

#include "core/language/Message.h"

#include <QMap>
#include <QString>

namespace plotwright::studio {

class Project;

/// The files of a project, ready to be written somewhere else.
struct FileSet {
    QString main;
    QMap<QString, QByteArray> files; ///< By absolute path. The main file is among them.
};

/// A project that is just a main.plot with this text.
FileSet singleFile(const QByteArray& text);
/// A main file and all that it includes, under any options.
FileSet filesOnDisk(const QString& mainPath);
/// The same with the unsaved edits.
FileSet currentFilesOf(const Project& project);

struct WrittenCopy {
    QString main;
    Message failure;
};

/// The files keep their places relative to each other. It replaces no file, and on failure it leaves none.
WrittenCopy writeCopy(const FileSet& set, const QString& folder);

} // namespace plotwright::studio
