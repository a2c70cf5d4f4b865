#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

#include <map>

namespace plotwright::tests {
namespace {

std::map<QString, TestFactory>& factories() {
    static std::map<QString, TestFactory> byName;
    return byName;
}

/// moc misreads some raw strings and then leaves out the slots after them, whose tests would pass by never running.
bool hasAllItsSlots(const QString& name, const QObject& test) {
    const QByteArray source =
        bytesOf(QDirIterator(sourcePath("tests"), {name + ".cpp"}, QDir::Files, QDirIterator::Subdirectories).next());
    const QString written = QString::fromUtf8(source).section("private slots:", 1).section("\nprivate:", 0, 0);
    bool complete = !source.isEmpty();
    for (const QRegularExpressionMatch& slot : QRegularExpression("\n    void (\\w+\\(\\))").globalMatch(written)) {
        if (test.metaObject()->indexOfSlot(qPrintable(slot.captured(1))) < 0) {
            qCritical("moc did not see %s::%s.", qPrintable(name), qPrintable(slot.captured(1)));
            complete = false;
        }
    }
    return complete;
}

} // namespace

bool registerTest(const char* name, TestFactory factory) {
    return factories().emplace(name, factory).second;
}

int runTests(QStringList arguments) {
    const QString wanted = arguments.size() > 1 && !arguments[1].startsWith('-') ? arguments.takeAt(1) : QString();
    if (!wanted.isEmpty() && !factories().contains(wanted)) {
        qCritical("There is no test class named %s.", qPrintable(wanted));
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : factories()) {
        if (!wanted.isEmpty() && name != wanted)
            continue;
        const std::unique_ptr<QObject> test = make();
        failures += QTest::qExec(test.get(), arguments) + (hasAllItsSlots(name, *test) ? 0 : 1);
    }
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relativePath) {
    return QStringLiteral(PLOTWRIGHT_SOURCE_FOLDER "/") + relativePath;
}

QByteArray bytesOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QByteArray sourceBytes(const QString& relativePath) {
    if (!QFileInfo(sourcePath(relativePath)).isReadable())
        qFatal("%s can't be read", qPrintable(relativePath));
    return bytesOf(sourcePath(relativePath));
}

QStringList fencedBlocks(const QString& page, const QString& language) {
    const QRegularExpression block("```" + language + "\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
    const QString text = sourceBytes(page);
    QStringList blocks;
    for (const QRegularExpressionMatch& match : block.globalMatch(text))
        blocks << match.captured(1);
    return blocks;
}

} // namespace plotwright::tests
