#include "tests/support/TestRegistry.h"

#include <QTest>

#include <map>

namespace plotwright::tests {
namespace {

std::map<QString, TestFactory>& factories() {
    static std::map<QString, TestFactory> byName;
    return byName;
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
    for (const auto& [name, make] : factories())
        if (wanted.isEmpty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    return failures == 0 ? 0 : 1;
}

QString sourcePath(const QString& relativePath) {
    return QStringLiteral(PLOTWRIGHT_SOURCE_FOLDER "/") + relativePath;
}

} // namespace plotwright::tests
