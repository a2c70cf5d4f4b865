#include "core/engine/Position.h"
#include "tests/core/language/Texts.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

using namespace plotwright;
using namespace plotwright::tests::texts;

/// Small programs whose results were recorded from Ceptre itself.
class CeptreCasesTest : public QObject {
    Q_OBJECT

private slots:
    void behavesAsCeptreDoes_data() {
        QTest::addColumn<QStringList>("row");
        const QString table = QString::fromStdString(read("tests/fixtures/ceptre/expected.tsv"));
        for (const QString& line : table.split('\n', Qt::SkipEmptyParts).mid(1))
            QTest::newRow(qPrintable(line.section('\t', 0, 0))) << line.split('\t');
    }

    void behavesAsCeptreDoes() {
        QFETCH(QStringList, row);
        const Compilation compilation = compileFile("tests/fixtures/ceptre/" + row[0]);
        if (row[1] == "error") {
            QStringList lines;
            for (const Diagnostic& diagnostic : compilation.diagnostics) {
                if (diagnostic.severity == Severity::Error)
                    lines << QString::number(
                        lineAndColumn(compilation.sources[FileId(0)].text, diagnostic.range.begin).line);
            }
            QCOMPARE(lines, {row[2]});
            return;
        }
        QVERIFY2(compilation.rules, qPrintable(report(compilation)));
        QCOMPARE(row[1] == "final" ? finalFacts(compilation.rules) : firstMoves(compilation.rules), row[2]);
    }

private:
    static QString firstMoves(const SharedRuleSet& rules) {
        QStringList moves;
        for (const Move& move : Position(std::make_shared<Simulation>(rules), 1).moves())
            moves << QString::fromStdString(spell(*rules, move));
        moves.sort();
        return moves.join(" | ");
    }
};

PLOTWRIGHT_TEST(CeptreCasesTest);
#include "CeptreCasesTest.moc"
