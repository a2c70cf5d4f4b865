#include "tests/support/TestRegistry.h"

#include "tests/support/Command.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace plotwright::tests;

class GraphVerbTest : public QObject {
    Q_OBJECT

    Command m_plotwright;
    const QString m_bakery = m_plotwright.write("bakery.cep", R"(
        grain : pred. egg : pred. pie : pred. cow : pred. milk : pred.
        stage farm = { lay : grain -o egg. bake : egg * egg -o pie. graze : cow -o milk. }
        #trace _ farm {grain, grain, cow}.)");

private slots:
    void itsArrowsAreTheCausesThatRunReports() {
        const QJsonArray events = m_plotwright({"run", m_bakery, "--seed", "3", "--json"}).json()["events"].toArray();
        QStringList expected;
        for (qsizetype index = 0; index < events.size(); ++index)
            for (const auto& cause : events[index]["causes"].toArray())
                expected << QString("n%1 -> n%2").arg(cause.toInt()).arg(index);
        QCOMPARE(expected.size(), 2);
        const QString dot = m_plotwright({"graph", m_bakery, "--seed", "3", "--no-facts"}).output;
        QCOMPARE(dot.count("->"), expected.size());
        for (const QString& arrow : expected)
            QVERIFY2(dot.contains(arrow), qPrintable(dot));
    }

    void itKeepsToTheCausesOfARule() {
        const QString dot = m_plotwright({"graph", m_bakery, "--causes-of", "bake"}).output;
        QVERIFY(dot.contains("lay") && dot.contains("pie") && !dot.contains("graze"));
    }

    void itWritesEachFormatWithNoDisplay_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("start");
        QTest::newRow("dot") << "farm.dot" << QByteArray("digraph");
        QTest::newRow("svg") << "farm.svg" << QByteArray("<?xml");
        QTest::newRow("png") << "ferme à 😀.PNG" << QByteArray("\x89PNG");
        QTest::newRow("pdf") << "farm.pdf" << QByteArray("%PDF");
    }

    void itWritesEachFormatWithNoDisplay() {
        QFETCH(QString, name);
        QFETCH(QByteArray, start);
        QCOMPARE(m_plotwright({"graph", m_bakery, "--kind", "rules", "-o", name}).status, 0);
        QVERIFY(m_plotwright.read(name).startsWith(start));
    }

    void mistakesAreNamed() {
        QCOMPARE(m_plotwright({"graph", m_bakery, "-o", "farm.bmp"}).status, 2);
        QCOMPARE(m_plotwright({"graph", m_bakery, "--kind", "rules", "--person", "a0"}).status, 2);
        for (const QStringList& flag :
             {QStringList{"--causes-of", "77"}, {"--person", "Nemo"}, {"-o", "nowhere/farm.svg"}}) {
            const Reply reply = m_plotwright(QStringList{"graph", m_bakery} + flag);
            QCOMPARE(reply.status, 1);
            QVERIFY2(reply.messages.contains(flag.back()), qPrintable(reply.messages));
        }
    }

    void theManualsExamplesWork() {
        const QStringList examples =
            QString(sourceBytes("docs/graphs.md")).split('\n').filter(QRegularExpression("^plotwright "));
        QVERIFY(!examples.isEmpty());
        for (const QString& example : examples) {
            QStringList words = example.split(' ').mid(1);
            words[1] = sourcePath(words[1]);
            const Reply reply = m_plotwright(words);
            QVERIFY2(reply.status == 0 && !reply.messages.contains("empty"), qPrintable(example + reply.messages));
        }
    }
};

PLOTWRIGHT_TEST(GraphVerbTest);
#include "GraphVerbTest.moc"
