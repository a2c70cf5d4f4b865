#include "tests/support/Command.h"
#include "tests/support/TestRegistry.h"

#include <QDir>
#include <QJsonArray>
#include <QTest>

namespace plotwright::tests {

class PluginVerbsTest : public QObject {
    Q_OBJECT

    const QByteArray m_json = sourceBytes("tests/fixtures/import/snub.json");

    const QByteArray m_characters = R"(
        person : type. #actors person. ada : person. bo : person. #needs gain calm.
        greedy person : pred @tag gain. placid person : pred @tag calm. here person : pred.
        stage m = { earn : $here A -o () @reward gain 10.  doze : $here A -o () @reward calm 10. }
        #agents m plugin "personality". #turns m rounds.
        #trace 2000 m {here ada, here bo, 2 greedy ada, 4 placid bo}.)";

    static QByteArray builtPlugin(const QString& name) {
        return bytesOf(QCoreApplication::applicationDirPath() + "/../lib/plotwright/plugins/" + name);
    }

private slots:
    void importedRulesRunAsTheyWereMeant() {
        const Command plotwright;
        const QString start =
            plotwright.write("start.txt", "alive a2\r\ngrudge a2 a0\r\ngrudge a1 a0\r\n2 shy  a1\r\n");
        const Reply imported = plotwright(
            {"import", plotwright.write("RULES.JSON", "\xEF\xBB\xBF" + m_json), "--actors", "3", "--start", start});
        const QString rules = plotwright.write("rules.plot", imported.output.toUtf8());
        QCOMPARE(plotwright({"moves", rules}).lines(), QStringList{"snub a2 a0"});
        QCOMPARE(plotwright({"run", rules, "--json"}).json()["events"][0]["text"], "a2 cut \"a0\" [dead].");
        QStringList facts = plotwright({"run", rules, "--final"}).lines();
        facts.sort();
        QCOMPARE(facts, QStringList({"!cold a0 a2", "alive a2", "grudge a1 a0", "shy a1", "shy a1"}));
    }

    void anyNameImports_data() {
        QTest::addColumn<QString>("predicate");
        QTest::newRow("start") << "start";
        QTest::newRow("stage") << "the_stage";
        QTest::newRow("nº 1") << "n_1";
        QTest::newRow("ठंडा") << "ठंडा";
    }

    void anyNameImports() {
        QFETCH(QString, predicate);
        const Command plotwright;
        const QString json =
            plotwright.write("rules.json", QByteArray(m_json).replace("cold", QTest::currentDataTag()));
        const QString start = plotwright.write("start.txt", "alive a0\ngrudge a0 a1\n");
        const QString rules =
            plotwright.write("rules.plot", plotwright({"import", json, "--start", start}).output.toUtf8());
        QVERIFY(plotwright({"run", rules, "--final"}).lines().contains('!' + predicate + " a1 a0"));
    }

    void aFaultyImportNamesItsPlace_data() {
        QTest::addColumn<QByteArray>("json");
        QTest::addColumn<QString>("place");
        QTest::newRow("syntax") << QByteArray("{\n\"rules\": [,]}") << "rules.json:2:";
        QTest::newRow("chances") << QByteArray(m_json).replace("\"probability\": 1", "\"probability\": 0.5")
                                 << "rules[0].rhs should be outcomes whose probabilities add up to 1";
        QTest::newRow("type") << QByteArray(m_json).replace("\"keep\": true", "\"keep\": 1")
                              << "rules[0].lhs[0].keep should be true or false";
    }

    void aFaultyImportNamesItsPlace() {
        QFETCH(QByteArray, json);
        QFETCH(QString, place);
        const Command plotwright;
        const Reply reply = plotwright({"import", plotwright.write("rules.json", json)});
        QCOMPARE(reply.status, 1);
        QVERIFY2(reply.messages.contains(place), qPrintable(reply.messages));
        QCOMPARE(reply.output, "");
    }

    void traitsSwayThePersonalityAgent() {
        const Command plotwright;
        QMap<QString, int> times;
        const Reply reply = plotwright({"run", plotwright.write("two.plot", m_characters), "--seed", "1", "--json"});
        for (const auto& event : reply.json()["events"].toArray())
            ++times[event.toObject()["move"].toString()];
        // Of 1,000 turns each, at odds of 11 to 1 and of 21 to 1.
        QVERIFY(qAbs(times["earn ada"] - 917) < 30);
        QVERIFY(qAbs(times["doze bo"] - 955) < 25);
    }

    void aMissingAgentIsNamed() {
        const Command plotwright;
        const Reply reply =
            plotwright({"run", plotwright.write("two.plot", QByteArray(m_characters).replace("personality", "sage"))});
        QCOMPARE(reply.status, 1);
        QVERIFY(reply.messages.contains("\"sage\""));
    }

    void brokenPluginsAreListedAndHarmNothing() {
        const Command plotwright;
        QVERIFY(QDir().mkpath(plotwright.path("data/plotwright/plugins")));
        plotwright.write("data/plotwright/plugins/junk.so", "no library");
        plotwright.write("data/plotwright/plugins/future.so",
                         builtPlugin("personality.so").replace("Agent/1", "Agent/9"));
        plotwright.write("beside-the-project.so", builtPlugin("personality.so"));

        const Reply list = plotwright({"plugins"});
        QCOMPARE(list.lines().filter("junk.so: not loaded").size(), 1);
        QCOMPARE(list.lines().filter("future.so: not loaded").filter("org.plotwright.Agent/9").size(), 1);
        QCOMPARE(list.lines().filter("personality.so: loaded").size(), 1);
        QVERIFY(!list.output.contains("beside-the-project"));
        QCOMPARE(plotwright({"run", plotwright.write("two.plot", m_characters), "--steps", "2"}).status, 0);
    }
};

PLOTWRIGHT_TEST(PluginVerbsTest);

} // namespace plotwright::tests

#include "PluginVerbsTest.moc"
