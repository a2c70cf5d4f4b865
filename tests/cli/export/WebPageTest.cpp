#include "core/deduction/Contradictions.h"
#include "core/mystery/Keys.h"
#include "tests/cli/export/Exports.h"

using namespace plotwright;
using namespace plotwright::tests::exports;
using namespace plotwright::tests::mysteries;

/// Plays the exported page in Chromium, from a local file.
class WebPageTest : public QObject {
    Q_OBJECT

    /// Calls a function of player.js once the page has loaded. Gives what it returns, or its error as a string.
    static QJsonValue inBrowser(const tests::Command& command, QByteArray page, const QByteArray& call) {
        const std::string player = loadFile(tests::sourcePath("tests/cli/export/player.js").toStdString()).text;
        page.replace("</body>",
                     "<script>" + QByteArray::fromStdString(player) + "report(() => " + call + ");</script></body>");
        // The sandbox can't start as root, which is how containers run tests.
        const QString shown =
            outputOf("chromium", {"--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
                                  "--disable-component-update", "--user-data-dir=" + command.path("browser"),
                                  "--dump-dom", "file://" + command.write("played.html", page)});
        const QString outcome = QRegularExpression("OUTCOME (\\S+) ").match(shown).captured(1);
        return QJsonDocument::fromJson(QByteArray::fromPercentEncoding(outcome.toUtf8()))[0];
    }

    static QJsonObject pageAction(const Investigation& met, const Action& action) {
        static constexpr const char* names[] = {"walk",  "examine", "search",    "",      "",
                                                "frisk", "ask",     "challenge", "press", "accuse"};
        QJsonObject entry{{"do", names[static_cast<int>(action.kind)]}};
        const auto put = [&](const char* name, auto id) {
            if (id)
                entry[name] = static_cast<int>(id.index());
        };
        put("person", met.addressee(action));
        put("room", action.room);
        put("container", action.container);
        put("statement", action.statement);
        put("cited", action.cited);
        if (action.kind == Action::Kind::Ask) {
            const std::vector<Question> questions = met.questions(action.person);
            entry["question"] = static_cast<int>(std::ranges::find(questions, action.question) - questions.begin());
        }
        return entry;
    }

    /// The stock replies to a question vary in their wording, so only their being said is compared.
    static QJsonArray spokenLines(const Exchange& exchange) {
        QJsonArray lines;
        if (exchange.action.kind != Action::Kind::Walk)
            for (const Line& line : exchange.reply.lines)
                lines.append(QJsonArray{line.statement || exchange.action.kind != Action::Kind::Ask
                                            ? QString::fromStdString(line.text)
                                            : "",
                                        qRound(line.stress * 1000)});
        return lines;
    }

    static void playThoroughly(Investigation& game) {
        Random random(2, Stream::Mystery);
        const auto wander = [&](int steps) {
            for (; steps > 0; --steps)
                if (const Action action = anyAction(game, random); action.kind != Action::Kind::Take)
                    game.perform(action);
        };
        const auto putTo = [&](StatementId about, const Action& action) {
            walkTo(game, game.scene().people[game.account(about).speaker].room);
            game.perform(action);
        };
        wander(40);
        questionEverybody(game);
        for (const StatementId id : game.mystery().statements.ids()) {
            const Statement& statement = game.mystery().statements[id];
            if (statement.candour == Candour::Lie)
                putTo(id, Action::challenge(id));
            for (const StatementId lead : statement.leads)
                putTo(id, Action::press(statement.speaker, lead));
        }
        if (game.features().citations)
            for (const deduction::Contradiction& pair : deduction::contradictions(evidenceOf(game)))
                putTo(idOf(pair.first), Action::challenge(idOf(pair.first), idOf(pair.second)));
        wander(600);
    }

private slots:
    void initTestCase() {
        if (QStandardPaths::findExecutable("chromium").isEmpty())
            QSKIP("This needs Chromium.");
    }

    void thePageAnswersAsTheInvestigationDoes_data() {
        QTest::addColumn<QString>("code");
        QTest::newRow("loyalty") << "loyalty";
        QTest::newRow("secrets") << "secrets";
    }

    void thePageAnswersAsTheInvestigationDoes() {
        QFETCH(QString, code);
        const QString rules =
            QString("#include \"%1\".\n#role code %2.").arg(tests::sourcePath("samples/cluegen/main.plot"), code);
        Investigation game(findCase(simulationOf(rules.toStdString()), 1).found);
        playThoroughly(game);
        QJsonArray actions;
        std::set<mystery::Reply::Result> results;
        for (const Exchange& exchange : game.log()) {
            actions.append(pageAction(game, exchange.action));
            results.insert(exchange.reply.result);
        }
        QCOMPARE(results.size(), code == "secrets" ? 5U : 4U);

        const tests::Command command;
        const QJsonValue answers =
            inBrowser(command, exported(command, command.write("case.plot", rules.toUtf8()), "html"),
                      "answersTo(" + QJsonDocument(actions).toJson(QJsonDocument::Compact) + ")");
        QVERIFY2(answers.isArray(), qPrintable(answers.toString()));
        for (qsizetype step = 0; const Exchange& exchange : game.log())
            QCOMPARE(answers[step++].toArray(), spokenLines(exchange));
    }

    void aCaseWithHostileNamesIsPlayedByClicksAndResumed() {
        const tests::Command command;
        const QByteArray page = exported(command, hostileRules(command), "html");
        QVERIFY(!page.contains("hacked=1</script>") &&
                !QString(page).contains(QRegularExpression("\\b(src|href)=|url\\(")));
        const QJsonValue first = inBrowser(command, page, "tryEverything()");
        QVERIFY2(first.isObject(), qPrintable(first.toString()));
        QVERIFY(first["heard"].toInt() > 20 && first["elements"] == 0);
        for (const QString& name : hostileNames)
            QVERIFY2(first["seen"].toString().contains(name), qPrintable(name));

        const QJsonValue second = inBrowser(command, page, "comeBackAndAccuse()");
        QCOMPARE(second, QJsonValue(QJsonObject{{"verdict", "You have found the murderer."},
                                                {"heard", first["heard"]},
                                                {"notes", "<b>Ken</b>"},
                                                {"hacked", false}}));
    }
};

PLOTWRIGHT_TEST(WebPageTest);
#include "WebPageTest.moc"
