#include "core/mystery/SavedGame.h"
#include "tests/core/mystery/Mysteries.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace plotwright;
using namespace plotwright::tests::mysteries;

class SavedGameTest : public QObject {
    Q_OBJECT

    static std::string fixture() {
        return loadFile(tests::sourcePath("tests/fixtures/mystery/game-1.json").toStdString()).text;
    }

    static std::string transcript(const Investigation& game) {
        std::string text;
        for (const Exchange& exchange : game.log())
            for (const Line& line : exchange.reply.lines)
                text += exchange.reply.prompt + line.text + std::to_string(line.stress) + '\n';
        return text;
    }

private slots:
    void aResumedGameGoesOnAsTheSavedOneDoes_data() {
        QTest::addColumn<bool>("inMansion");
        QTest::newRow("mansion") << true;
        QTest::newRow("village") << false;
    }

    void aResumedGameGoesOnAsTheSavedOneDoes() {
        QFETCH(bool, inMansion);
        // The testimony's seed is not the story's, and takes all 64 bits.
        const SharedScene scene = findCase(inMansion ? mansion() : village(true), 3).found->scene;
        Investigation game(std::make_shared<Case>(makeCase(scene, ~Seed{4})));
        Random random(1, Stream::Mystery);
        for (int step = 0; step < 400; ++step)
            game.perform(anyAction(game, random));
        game.notes().text = "Zoë \"lied\"\r\n<b>😀";
        if (inMansion)
            game.notes().whereabouts[{PersonId(2), 3}] = RoomId(4);

        ResumedGame resumed = resumeGame(saveGame(game));
        QVERIFY2(resumed.investigation, resumed.failure.text().c_str());
        QVERIFY(resumed.investigation->notes() == game.notes());
        QCOMPARE(saveGame(*resumed.investigation), saveGame(game));
        for (Investigation* each : {&game, &*resumed.investigation}) {
            questionEverybody(*each);
            each->perform(Action::accuse(scene->crime.culprit, 0));
        }
        QCOMPARE(transcript(*resumed.investigation), transcript(game));
        QVERIFY(resumeGame(saveGame(game)).investigation->verdict()->rightPerson);
    }

    void formatOneStillOpens() {
        for (const std::string& text : {fixture(), "\xEF\xBB\xBF" + fixture() + "\r\n"}) {
            const ResumedGame resumed = resumeGame(text);
            QVERIFY2(resumed.investigation, resumed.failure.text().c_str());
            const Investigation& game = *resumed.investigation;
            QCOMPARE(game.notes().text, "包丁はどこ？");
            QCOMPARE(game.log().back().reply.result, Reply::Result::Caught);
            QCOMPARE(game.carried().size(), 1U);
        }
    }

    void aDamagedGameIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("member");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cause");
        QTest::newRow("newer") << "format" << "2" << "format 2";
        QTest::newRow("no run") << "run" << "null" << "The saved game is damaged";
        QTest::newRow("cut run") << "run" << "\"{\\\"format\\\":\"" << "cut short";
        QTest::newRow("other testimony") << "testimony" << R"("1")" << "no longer say";
        QTest::newRow("unknown action") << "actions" << R"([{"do": "fly"}])" << "fly";
        QTest::newRow("no such room") << "actions" << R"([{"do": "walk", "room": 99}])" << "action 1 is impossible";
        QTest::newRow("nobody") << "actions" << R"([{"do": "press"}])" << "action 1 is impossible";
        QTest::newRow("negative") << "actions" << R"([{"do": "take", "item": -2}])" << "-2 names nothing";
        QTest::newRow("unheard") << "actions" << R"([{"do": "challenge", "statement": 9999}])" << "action 1";
        QTest::newRow("note") << "whereabouts" << R"([{"person": 7, "round": 0, "room": 0}])" << "7 names nothing";
    }

    void aDamagedGameIsRefusedWithItsCause() {
        QFETCH(QString, member);
        QFETCH(QString, value);
        QFETCH(QString, cause);
        QJsonObject document = QJsonDocument::fromJson(QByteArray::fromStdString(fixture())).object();
        document[member] = QJsonDocument::fromJson('[' + value.toUtf8() + ']')[0];
        const ResumedGame resumed = resumeGame(QJsonDocument(document).toJson().toStdString());
        QVERIFY(!resumed.investigation);
        const std::string said = resumed.failure.text();
        QVERIFY2(QString::fromStdString(said).contains(cause), said.c_str());
    }

    void otherTextIsNoGame() {
        QVERIFY(resumeGame(fixture().substr(0, 500)).failure.text().find("byte 501") != std::string::npos);
        for (const char* text : {"[]", "{}", "3", R"({"format": 1})"})
            QCOMPARE(resumeGame(text).failure.text(), "This is not a saved game.");
    }
};

PLOTWRIGHT_TEST(SavedGameTest);
#include "SavedGameTest.moc"
