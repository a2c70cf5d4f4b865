#include "tests/support/TestRegistry.h"

#include "tests/support/Command.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

using namespace plotwright::tests;

/// Follows docs/tutorial.md with the text of its own blocks, and checks what it promises at each step.
class TutorialTest : public QObject {
    Q_OBJECT

    Command m_plotwright;

    static QStringList blocks(const QString& language) { return fencedBlocks("docs/tutorial.md", language); }

    static QString typed(qsizetype blockCount) { return blocks("plot").mid(0, blockCount).join('\n'); }

    static QString mended() {
        const QStringList change = blocks("diff").value(0).split('\n');
        return typed(4).replace(change.value(0).mid(1), change.value(1).mid(1));
    }

    Reply perform(const QString& rules, const QString& command, const QByteArray& input = {}) const {
        m_plotwright.write("main.plot", rules.toUtf8());
        return m_plotwright(command.split(' '), input);
    }

private slots:
    void theSampleIsTheTextBeforeTheBugHunt() {
        QCOMPARE(QString(sourceBytes("samples/tutorial/main.plot")), typed(3));
    }

    void noStepHasAWarning() {
        for (const QString& rules : {typed(1), typed(2), typed(3), mended()}) {
            const Reply reply = perform(rules, "check main.plot --strict");
            QVERIFY2(reply.status == 0, qPrintable(reply.output + reply.messages));
        }
    }

    void threePeopleRunOutOfAnger() {
        const QJsonObject story = perform(typed(1), "run main.plot --seed 1 --json").json();
        QCOMPARE(story["events"].toArray().size(), 18);
        QCOMPARE(story["ended"], "quiescent");
        const Reply typo = perform(typed(1).replace("-o anger", "-o agner"), "check main.plot");
        QVERIFY((typo.output + typo.messages).contains(QRegularExpression("error: .*anger")));
    }

    void aKnifeAndThreeSlightsLeadToMurder() {
        const QString dot = perform(typed(2), "graph main.plot --seed 1 --causes-of murder").output;
        QCOMPARE(dot.count("harsh words"), 3);
        QCOMPARE(dot.count("taking a knife"), 1);
    }

    void whyNotFindsTheBug() {
        const QJsonObject answer = perform(typed(3), "why main.plot murder/debt --seed 1 --stories 20 --json")
                                       .json()["rules"]
                                       .toArray()
                                       .at(0)
                                       .toObject();
        QCOMPARE(answer["survey"]["fate"], "never_valid");
        const QJsonArray events = perform(typed(3), "run main.plot --seed 1 --json").json()["events"].toArray();
        QStringList unmet;
        for (const auto& entry : answer["nearest"][0]["conditions"].toArray())
            if (const QJsonObject condition = entry.toObject(); condition["standing"] == "unmet")
                unmet << condition["text"].toString().section(' ', 1, 1) + " by " +
                             events.at(condition["blamed"].toInt(-1))["rule"].toString();
        QCOMPARE(unmet, QStringList{"owes by demand"});
    }

    void theExpectationsHoldOnlyOnceItIsMended() {
        QCOMPARE(perform(typed(4), "test main.plot --seed 1 --stories 100").status, 1);
        QCOMPARE(perform(mended(), "test main.plot --seed 1 --stories 100").status, 0);
    }

    void itMakesFairCases_data() {
        QTest::addColumn<QString>("rules");
        QTest::newRow("as shipped") << typed(3);
        QTest::newRow("mended") << mended();
        QTest::newRow("with a fourth keeper") << mended() + "dora : person @label \"Dora\".";
        QTest::newRow("with lies") << mended() + "#role code culprit.";
    }

    void itMakesFairCases() {
        QFETCH(QString, rules);
        const QJsonObject made = perform(rules, "case main.plot --seed 1 --json").json();
        m_plotwright.write("evidence.json", QJsonDocument(made["evidence"].toObject()).toJson());
        QCOMPARE(m_plotwright({"solve", "evidence.json", "--json"}).json()["possible"].toArray(),
                 QJsonArray{made["solution"]["culprit"]});
    }

    void theTerminalCommandsWork() {
        const QStringList commands = blocks("sh").value(0).split('\n', Qt::SkipEmptyParts);
        QVERIFY(!commands.isEmpty());
        for (const QString& command : commands) {
            const Reply reply = perform(mended(), command.section(' ', 1), "q\n");
            QVERIFY2(reply.status == 0 && !reply.output.isEmpty(), qPrintable(command + ": " + reply.messages));
        }
    }
};

PLOTWRIGHT_TEST(TutorialTest);
#include "TutorialTest.moc"
