#include "core/lsp/Server.h"
#include "studio/cli/Verb.h"
#include "studio/files/MainFile.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>

#include <iostream>

namespace plotwright::cli {
namespace {

class LocalDisk : public lsp::Disk {
public:
    LoadedText read(const std::string& path) const override {
        // Reading one could wait for ever, or take the editor's messages from our own input.
        if (studio::isPipeOrDevice(QString::fromStdString(path)))
            return {.failure = message("%1 is a pipe or a device.", path)};
        return studio::diskLoader()(path);
    }

    std::string canonical(const std::string& path) const override {
        return studio::canonicalPath(QString::fromStdString(path)).toStdString();
    }

    std::string mainFileFor(const std::string& path, const SourceLoader& loader) const override {
        return studio::mainFileFor(QString::fromStdString(path), loader).toStdString();
    }

    std::string pathToShow(const SourceFile& source) const override {
        const QFileInfo file(QString::fromStdString(source.path));
        if (file.exists())
            return canonical(source.path);
        // The folder is named after the text, so a copy never goes out of date.
        const QByteArray text = QByteArray::fromStdString(source.text);
        const QDir folder(copiesFolder() + QCryptographicHash::hash(text, QCryptographicHash::Sha256).toHex().left(16));
        const QString copy = folder.filePath(file.fileName());
        if (!QFile::exists(copy) && folder.mkpath(".") && studio::saveFile(copy, text).empty())
            QFile::setPermissions(copy, QFile::ReadOwner);
        return canonical(copy.toStdString());
    }

    bool isReadOnly(const std::string& path) const override {
        const QFileInfo file(QString::fromStdString(path));
        return file.exists() ? !file.isWritable() || !file.permission(QFile::WriteOwner)
                             : file.filePath().startsWith(copiesFolder());
    }

private:
    static QString copiesFolder() {
        return QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/plotwright/sources/";
    }
};

struct LspSettings {
    void addTo(CLI::App& verb) {
        verb.add_flag("--stdio")->description("Changes nothing. Some editors always pass it.");
    }
};

void serveEditor(const LspSettings&) {
    if (!lsp::serve(*std::cin.rdbuf(), std::cout, LocalDisk(), PLOTWRIGHT_VERSION))
        throw Failure{message("The editor left without asking the server to shut down.")};
}

} // namespace

void addLspVerb(CLI::App& program) {
    addVerb<LspSettings>(program, "lsp", "Be the language server of an editor, on standard input and output",
                         serveEditor);
}

} // namespace plotwright::cli
