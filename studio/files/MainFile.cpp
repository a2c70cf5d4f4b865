#include "studio/files/MainFile.h"

#include "core/language/Lexer.h"

#include <QDir>

namespace plotwright::studio {

QStringList filesReachedFrom(const QString& main, const SourceLoader& loader) {
    QStringList files{canonicalPath(main)};
    for (qsizetype next = 0; next < files.size(); ++next) {
        // What is read from a pipe is gone.
        if (isPipeOrDevice(files[next]))
            continue;
        const QDir folder = QFileInfo(files[next]).dir();
        const std::string text = loader(files[next].toStdString()).text;
        const std::vector<Token> tokens = tokenize(text);
        for (std::size_t at = 1; at < tokens.size(); ++at) {
            const std::string_view directive = tokens[at - 1].in(text);
            if (tokens[at].kind != TokenKind::Text || (directive != "#include" && directive != "#use"))
                continue;
            const QString file = canonicalPath(folder.filePath(QString::fromStdString(unquoted(tokens[at].in(text)))));
            if (!files.contains(file))
                files << file;
        }
    }
    return files;
}

QString mainFileFor(const QString& path, const SourceLoader& loader) {
    QString file = canonicalPath(path);
    if (QFileInfo(file).fileName() == "main.plot")
        return file;
    for (const char* candidate : {"main.plot", "../main.plot"}) {
        const QString main = canonicalPath(QFileInfo(file).dir().filePath(candidate));
        if (filesReachedFrom(main, loader).contains(file))
            return main;
    }
    return file;
}

} // namespace plotwright::studio
