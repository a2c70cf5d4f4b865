#include "tests/support/Command.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QTest>

namespace plotwright::tests {

class SiftVerbTest : public QObject {
    Q_OBJECT

    Command m_command;
    const QString m_market = sourcePath("tests/fixtures/sifting/market.plot");

private slots:
    void theManualsExamplesHold() {
        m_command.write("inn.plot", fencedBlocks("docs/towns.md", "plot").at(0).toUtf8());
        const QStringList examples = fencedBlocks("docs/towns.md", "console");
        QVERIFY(!examples.isEmpty());
        for (const QString& example : examples) {
            const Reply reply = m_command(QProcess::splitCommand(example.section('\n', 0, 0)).mid(2));
            QVERIFY2(reply.status == 0, qPrintable(reply.messages));
            QCOMPARE(reply.output.trimmed(), example.section('\n', 1).trimmed());
        }
    }

    void jsonHasTheCountsAndTheLines() {
        const QJsonObject sifted = m_command({"sift", m_market, "--seed", "1", "--json"}).json();
        QCOMPARE(sifted["steps"], 6);
        QCOMPARE(sifted["patterns"][0]["name"], "sweet_revenge");
        QCOMPARE(sifted["patterns"][0]["under_way"], 1);
        QCOMPARE(sifted["patterns"][1]["complete"], 2);
        const QJsonValue revenge = sifted["instances"][0];
        QCOMPARE(revenge["people"]["B"]["key"], "bo");
        QCOMPARE(revenge["lines"][0]["is_cause"], true);
        QCOMPARE(
            revenge["lines"][3].toObject(),
            QJsonObject({{"event", 4}, {"step", 5}, {"rule", "punch"}, {"text", "Bo hit Ada."}, {"is_cause", false}}));
    }

    void liveKeepsTheOrderOfTheStory() {
        QStringList titles;
        for (const QString& line : m_command({"sift", m_market, "--seed", "1", "--json", "--live"}).lines())
            titles << QJsonDocument::fromJson(line.toUtf8())["title"].toString();
        QCOMPARE(titles, QStringList({"Theft: Ada and Bo", "Sweet revenge: Ada and Bo", "Theft: Ada and Cy"}));
    }

    void aPatternMayBeSpeltOut() {
        const Reply reply = m_command({"sift", m_market, "drink A then steal B C then steal C", "--under-way"});
        QVERIFY2(reply.output.contains("4. Cy had a drink."), qPrintable(reply.output));
        QVERIFY(reply.output.contains("next: steal _, _"));
        QVERIFY(!reply.output.contains("revenge"));
    }

    void saysWhatIsWrong() {
        const Reply unknown = m_command({"sift", m_market, "arson"});
        QCOMPARE(unknown.status, 1);
        QVERIFY(unknown.messages.contains("“arson” is not a pattern"));
        const Reply none = m_command({"sift", sourcePath("tests/fixtures/history/inn.plot")});
        QCOMPARE(none.status, 1);
        QVERIFY(none.messages.contains("has no #pattern"));
        QCOMPARE(m_command({"sift", m_market, "--live", "--under-way"}).status, 2);
    }

    void saysWhenItHasForgottenSome() {
        m_command.write("clock.plot", "on : pred. stage clock = { tick : $on -o (). } #trace 10007 clock {on}.");
        const Reply reply = m_command({"sift", "clock.plot", "tick", "--limit", "0"});
        QVERIFY(reply.output.contains("10007"));
        QVERIFY2(reply.messages.contains("the first 7 are only counted"), qPrintable(reply.messages));
    }

    void theTownHasStoriesOfMostKinds() {
        const QString town = sourcePath("samples/town/main.plot");
        const Reply reply = m_command({"sift", town, "--seed", "1", "--actors", "300", "--json"});
        QVERIFY2(reply.status == 0, qPrintable(reply.messages));
        const QJsonArray patterns = reply.json()["patterns"].toArray();
        QVERIFY(patterns[patterns.size() / 2]["complete"].toInt() > 0);
        static const QRegularExpression sentence("^[A-Z][^_{}[\\]|]*[.\"]$");
        for (const auto& instance : reply.json()["instances"].toArray())
            for (const auto& line : instance.toObject()["lines"].toArray())
                QVERIFY2(sentence.match(line.toObject()["text"].toString()).hasMatch(),
                         qPrintable(line.toObject()["text"].toString()));
    }
};

PLOTWRIGHT_TEST(SiftVerbTest);

} // namespace plotwright::tests

#include "SiftVerbTest.moc"
