#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTest>

namespace plotwright::tests {

/// Holds every #include against the table in docs/architecture.md.
class LayeringTest : public QObject {
    Q_OBJECT

    static QString contentOf(const QString& path) { return plotwright::tests::bytesOf(path); }

    static QStringList captures(const QString& text, const QString& pattern) {
        QStringList found;
        for (const QRegularExpressionMatch& match : QRegularExpression(pattern).globalMatch(text))
            found.append(match.captured(1));
        return found;
    }

private slots:
    void dependenciesRunOneWay() {
        // A row names only earlier rows, so what it may reach is known by the time it is read.
        QMap<QString, QStringList> reach;
        for (const QString& row : captures(contentOf(sourcePath("docs/architecture.md")), "\n(\\| `[a-z]+/.*)")) {
            const QStringList cells = row.split('|', Qt::SkipEmptyParts);
            for (const QString& folder : captures(cells.first(), "`(.+?)`")) {
                reach[folder].append(folder);
                for (const QString& below : captures(cells.last(), "`(.+?)`"))
                    reach[folder] += reach.value(below);
            }
        }
        int checked = 0;
        for (const QString top : {"core", "studio"}) {
            for (const QString& name : QDir(sourcePath(top)).entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
                const QString folder = top + '/' + name;
                QDirIterator files(sourcePath(folder), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                for (; files.hasNext(); ++checked) {
                    const QString text = contentOf(files.next());
                    QVERIFY2(top == "studio" || !text.contains("#include <Q"), qPrintable(files.filePath()));
                    for (const QString& used : captures(text, "#include \"((?:core|studio|plugins)/\\w+)/"))
                        QVERIFY2(reach.value(folder).contains(used), qPrintable(files.filePath() + " uses " + used));
                }
            }
        }
        QVERIFY(checked > 100);
    }
};

PLOTWRIGHT_TEST(LayeringTest);

} // namespace plotwright::tests

#include "LayeringTest.moc"
