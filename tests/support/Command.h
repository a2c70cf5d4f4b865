#pragma once

#include "tests/support/TestRegistry.h"

#include <QCoreApplication>
#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace plotwright::tests {

/// What one use of the `plotwright` command came to.
struct Reply {
    int status = -1; ///< -1 if it crashed or never ended.
    QString output;
    QString messages;

    QJsonObject json() const { return QJsonDocument::fromJson(output.toUtf8()).object(); }
    QStringList lines() const { return output.split('\n', Qt::SkipEmptyParts); }
};

/// Runs the built command in a folder of its own, which is also its home for settings and plugins.
class Command {
public:
    static QString program() { return QCoreApplication::applicationDirPath() + "/plotwright"; }

    QString path(const QString& name) const { return m_folder.filePath(name); }

    /// Gives the file's path.
    QString write(const QString& name, const QByteArray& bytes) const {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            qFatal("%s could not be written", qPrintable(file.fileName()));
        return file.fileName();
    }

    QByteArray read(const QString& name) const { return bytesOf(path(name)); }

    Reply operator()(const QStringList& arguments, const QByteArray& input = {}) const {
        constexpr int patience = 300'000;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", path("data"));
        environment.insert("XDG_CONFIG_HOME", path("config"));
        QProcess process;
        process.setProcessEnvironment(environment);
        process.setWorkingDirectory(m_folder.path());
        process.start(program(), arguments);
        process.write(input);
        process.closeWriteChannel();
        const bool ended = process.waitForFinished(patience) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
                QString::fromUtf8(process.readAllStandardError())};
    }

private:
    QTemporaryDir m_folder;
};

} // namespace plotwright::tests
