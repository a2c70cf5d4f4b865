#include "studio/files/Files.h"

#include "core/language/Utf8.h"
#include "core/language/modules/Library.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

#include <cerrno>
#include <filesystem>

namespace plotwright::studio {

FileBytes readFile(const QString& path, qint64 sizeLimit) {
    const std::string name = path.toStdString();
    if (const std::optional<std::string_view> text = libraryText(name))
        return {QByteArray().append(*text), {}};
    if (QFileInfo(path).isDir())
        return {{}, message("%1 is a folder, not a file.", name)};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {{}, message("Can't open %1: %2.", name, file.errorString().toStdString())};

    // Pipes and devices have no size to check first.
    QByteArray bytes;
    while (file.size() <= sizeLimit && bytes.size() <= sizeLimit) {
        const QByteArray block = file.read(1 << 18);
        if (file.error() != QFile::NoError)
            return {{}, message("Can't read %1: %2.", name, file.errorString().toStdString())};
        if (block.isEmpty())
            return {bytes, {}};
        bytes += block;
    }
    return {{}, message("%1 is larger than the limit of %2 MiB.", name, sizeLimit >> 20)};
}

TextFile readTextFile(const QString& path, qint64 sizeLimit) {
    const auto [bytes, failure] = readFile(path, sizeLimit);
    if (!failure.empty())
        return {.failure = failure};

    Result<DecodedText, LineAndColumn> decoded = decodeUtf8({bytes.begin(), bytes.end()});
    if (!decoded)
        return {.failure = message("%1 is not UTF-8 text (line %2, column %3). Save it as UTF-8 and try again.",
                                   path.toStdString(), decoded.failure().line, decoded.failure().column)};
    return {std::move(decoded->text), decoded->hadByteOrderMark, {}};
}

QByteArray bytesOfText(std::string_view text, bool withByteOrderMark) {
    return QByteArray().append(withByteOrderMark ? byteOrderMark : "").append(text);
}

bool isPipeOrDevice(const QString& path) {
    std::error_code missing;
    return std::filesystem::is_other(QFile(path).filesystemFileName(), missing);
}

Message saveFile(const QString& path, const QByteArray& bytes) {
    if (isPipeOrDevice(path))
        return message("Can't save %1: it is a pipe or a device.", path.toStdString());
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return message("Can't save %1: %2.", path.toStdString(), file.errorString().toStdString());
    // On a full disk, commit() alone reports success and leaves a cut file. Only errno has the cause.
    if (file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return {};
    const QString cause = qt_error_string(errno);
    return message("Can't save %1: %2.", path.toStdString(), cause.toStdString());
}

QString unusedPathBeside(const QString& path, const QString& mark) {
    const QFileInfo file(path);
    const QString stem = file.path() + '/' + file.completeBaseName() + '.' + mark;
    QString candidate = stem + '.' + file.suffix();
    for (int number = 2; QFileInfo::exists(candidate); ++number)
        candidate = stem + '-' + QString::number(number) + '.' + file.suffix();
    return candidate;
}

QString setAside(const QString& path) {
    const QString aside = unusedPathBeside(path + ".txt", "damaged");
    return QFile::rename(path, aside) ? aside : QString();
}

Message setAside(const QString& path, const Message& cause) {
    const QString aside = setAside(path);
    return aside.isEmpty() ? cause
                           : message("%1 It is set aside as %2.", cause, QFileInfo(aside).fileName().toStdString());
}

SourceLoader diskLoader() {
    return [](const std::string& path) {
        TextFile file = readTextFile(QString::fromStdString(path));
        return LoadedText{std::move(file.text), std::move(file.failure)};
    };
}

QString canonicalPath(const QString& path) {
    if (isLibraryPath(path.toStdString()))
        return path;
    const QFileInfo file(path);
    if (file.exists())
        return file.canonicalFilePath();
    const QString folder = file.absoluteDir().canonicalPath();
    return folder.isEmpty() ? QDir::cleanPath(file.absoluteFilePath()) : QDir(folder).filePath(file.fileName());
}

} // namespace plotwright::studio
