#include "tests/support/TestRegistry.h"

#include <QApplication>
#include <QTemporaryDir>

int main(int argc, char** argv) {
    // Tests must neither read nor change the settings of whoever runs them.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toLocal8Bit());
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    return plotwright::tests::runTests(QCoreApplication::arguments());
}
