#include "tests/support/Command.h"
#include "tests/support/TestRegistry.h"

#include <QJsonArray>
#include <QTest>

using namespace plotwright::tests;

class CheckAndFormatTest : public QObject {
    Q_OBJECT

private slots:
    void checkFailsOnErrorsButNotOnWarnings() {
        const Command plotwright;
        plotwright.write("warned.plot", "egg : pred.\nstage s = { eat : egg -o (). }\n#trace _ s {}.");
        const Reply warned = plotwright({"check", "warned.plot"});
        QCOMPARE(warned.status, 0);
        QVERIFY(warned.messages.startsWith("warned.plot:2:13: warning: "));
        QCOMPARE(plotwright({"check", "--strict", "warned.plot"}).status, 1);

        plotwright.write("main.plot", "#include \"part.plot\".");
        plotwright.write("part.plot", "\ncrème : prd.");
        const Reply broken = plotwright({"check", "lost.plot", "main.plot", "warned.plot", "--json"});
        QCOMPARE(broken.status, 1);
        const QJsonArray diagnostics = broken.json().value("diagnostics").toArray();
        QCOMPARE(diagnostics.size(), 3);
        QCOMPARE(diagnostics[0]["name"].toString(), "unreadable-file");
        QCOMPARE(diagnostics[1]["file"].toString(), "part.plot");
        QCOMPARE(diagnostics[1]["column"].toInt(), 9);
        QCOMPARE(diagnostics[2]["severity"].toString(), "warning");
    }

    void formatKeepsLineEndsAndTheByteOrderMark() {
        const Command plotwright;
        const QByteArray untidy = "\xEF\xBB\xBFpie:pred. % hot\r\n";
        plotwright.write("a.plot", untidy);
        QCOMPARE(plotwright({"format", "--check", "a.plot"}).status, 1);
        QCOMPARE(plotwright.read("a.plot"), untidy);
        QCOMPARE(plotwright({"format", "a.plot"}).lines(), {"a.plot"});
        QCOMPARE(plotwright.read("a.plot"), "\xEF\xBB\xBFpie : pred. % hot\r\n");
        QCOMPARE(plotwright({"format", "--check", "a.plot"}).status, 0);
    }

    void formatLeavesOtherEncodingsAloneAndGoesOn() {
        const Command plotwright;
        plotwright.write("latin.plot", "caf\xE9:pred.");
        plotwright.write("plain.plot", "tea:pred.");
        const Reply reply = plotwright({"format", "latin.plot", "plain.plot"});
        QCOMPARE(reply.status, 1);
        QVERIFY(reply.messages.contains("UTF-8"));
        QCOMPARE(plotwright.read("latin.plot"), "caf\xE9:pred.");
        QCOMPARE(plotwright.read("plain.plot"), "tea : pred.\n");
    }
};

PLOTWRIGHT_TEST(CheckAndFormatTest);
#include "CheckAndFormatTest.moc"
