#pragma once

#include <QObject>
#include <QString>

#include <memory>

namespace plotwright::tests {

using TestFactory = std::unique_ptr<QObject> (*)();

bool registerTest(const char* name, TestFactory factory);

/// Runs the test class named by the first argument, or all of them. Further arguments go to Qt Test.
int runTests(QStringList arguments);

/// The absolute path of a file in the source tree, such as "samples/murder/main.plot".
QString sourcePath(const QString& relativePath);

/// Empty if the file can't be read.
QByteArray bytesOf(const QString& path);
/// A file of the source tree. If it can't be read, the test program ends.
QByteArray sourceBytes(const QString& relativePath);
/// The fenced blocks of one of its pages that are marked with this language.
QStringList fencedBlocks(const QString& page, const QString& language);

} // namespace plotwright::tests

/// Put this after a Qt Test class to make it part of its test program.
#define PLOTWRIGHT_TEST(Class)                                                                                         \
    static const bool registered##Class = plotwright::tests::registerTest(                                             \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); })
