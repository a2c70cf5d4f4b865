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

    const QString m_street = m_plotwright.write("street.plot", R"(
        person : type. #actors person. ada : person. bo : person. cy : person. di : person. #cast 10.
        side : type. odd : side @label "Odd side". even : side. lives person side : pred.
        likes person person : pred. owes person person : pred.
        stage day = {}
        #trace _ day {lives ada odd, lives bo odd, lives cy even, likes ada bo, owes bo cy, likes cy di}.)");

    /// Sorted, and with the labels of the nodes.
    QStringList tiesIn(const QStringList& flags) {
        const QString dot = m_plotwright(QStringList{"graph", m_street, "--kind", "relations"} + flags).output;
        const auto labelOf = [&](const QString& node) {
            return QRegularExpression(node + " \\[label=\"(\\w+)").match(dot).captured(1);
        };
        QStringList ties;
        for (const QRegularExpressionMatch& arrow : QRegularExpression("(n\\d+) -> (n\\d+)").globalMatch(dot))
            ties << labelOf(arrow.captured(1)) + ' ' + labelOf(arrow.captured(2));
        ties.sort();
        return ties;
    }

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

    void aCrowdIsNarrowedByRelationGroupAndPerson() {
        QCOMPARE(tiesIn({}), (QStringList{"ada bo", "bo cy", "cy di"}));
        QCOMPARE(tiesIn({"--relation", "owes"}), QStringList{"bo cy"});
        QCOMPARE(tiesIn({"--group-by", "lives", "--group", "Odd side"}), QStringList{"ada bo"});
        QCOMPARE(tiesIn({"--person", "ada"}), QStringList{"ada bo"});
        QCOMPARE(tiesIn({"--person", "ada", "--second-ties"}), (QStringList{"ada bo", "bo cy"}));
        const QString dot = m_plotwright({"graph", m_street, "--kind", "relations", "--group-by", "lives"}).output;
        QCOMPARE(dot.count("subgraph cluster"), 3);
        QVERIFY2(dot.contains("Odd side (2)"), qPrintable(dot));
    }

    void aWrongRelationOrGroupIsNamed() {
        const QStringList relations{"graph", m_street, "--kind", "relations"};
        const Reply wrongKind = m_plotwright(relations + QStringList{"--relation", "lives"});
        QCOMPARE(wrongKind.status, 1);
        QVERIFY2(wrongKind.messages.contains("likes, owes"), qPrintable(wrongKind.messages));
        QCOMPARE(m_plotwright(relations + QStringList{"--group-by", "lives", "--group", "middle"}).status, 1);
        QCOMPARE(m_plotwright(relations + QStringList{"--group", "odd"}).status, 2);
        QCOMPARE(m_plotwright({"graph", m_street, "--relation", "owes"}).status, 2);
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
