#include "core/story/Teller.h"
#include "tests/studio/debugger/Debugging.h"

#include <QAbstractItemModelTester>
#include <QFileDialog>
#include <QSignalSpy>
#include <QSlider>
#include <QSpinBox>

namespace plotwright::tests {

class SimulateTest : public QObject {
    Q_OBJECT

    static QStringList sentencesOf(const SharedRuleSet& rules, Seed seed, SimulationOptions options = {}) {
        QStringList sentences;
        const Run run = tell(std::make_shared<Simulation>(rules, std::move(options)), seed);
        for (const auto& event : run.events)
            if (!event->setup)
                sentences << QString::fromStdString(event->text);
        return sentences;
    }

private slots:
    void stepsGoBackAndRunTellTheStoryOfTheSeed() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        const QAbstractItemModelTester tester(studio.find<QAbstractItemView>("story")->model());
        studio.enter("seed", "7");
        const QStringList expected = sentencesOf(studio.project().rules(), 7);
        for (int step = 0; step < 3; ++step)
            studio.clickAndFinish("Step");
        QCOMPARE(studio.story(), expected.first(3));
        studio.click("Back");
        QCOMPARE(studio.label("storyPlace"), "Step 2 of 3");
        studio.clickAndFinish("Run");
        QCOMPARE(studio.story(), expected);
        QVERIFY(studio.notice().startsWith("The story ends here"));

        studio.choose("agent", "Planning (MCTS)");
        studio.pressAndFinish("F5");
        QCOMPARE(studio.story(), sentencesOf(studio.project().rules(), 7, {.agent = AgentKind::Mcts}));
    }

    void anAgentPluginCanChooseAndIsSavedByName() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.choose("agent", "Plugin: personality");
        studio.clickAndFinish("Step");
        QSignalSpy saved(&studio.session(), &studio::StorySession::saved);
        studio.session().saveFile(studio.path("plugin.run"));
        QTRY_COMPARE(saved.size(), 1);

        studio.start();
        studio.window->files().open(studio.path("plugin.run"));
        QTRY_VERIFY(studio.find<QAbstractItemView>("story"));
        QCOMPARE(studio.find<QComboBox>("agent")->currentText(), "Plugin: personality");
        studio.clickAndFinish("Step");
        QCOMPARE(studio.story().size(), 2);
        QVERIFY(studio.session().timeline()->run().events.back()->chosenBy == AgentKind::Plugin);
    }

    void theCastCanBeResized() {
        Debugging studio;
        studio.simulateSample("murder");
        const int people = studio.find<QListView>("cast")->model()->rowCount();
        QTest::keyClick(studio.find<QSpinBox>("castSize"), Qt::Key_Up);
        QTRY_COMPARE_WITH_TIMEOUT(studio.find<QListView>("cast")->model()->rowCount(), people + 1, 30'000);
    }

    void factsFollowTheTimeline() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.makeMove("forgive Ada Bo");
        studio.makeMove("arm Cy");
        QTRY_COMPARE(studio.rows("facts").mid(0, 2), (QStringList{"Changed in this step", "weapon Cy | +1"}));

        QSignalSpy highlighted(&studio.project(), &studio::Project::ruleHighlighted);
        QTest::keyClick(studio.find<QSlider>("timeline"), Qt::Key_Left);
        QTRY_COMPARE(studio.rows("facts").value(1), "anger Ada Bo | −1");
        QCOMPARE(studio.find<QAbstractItemView>("story")->currentIndex().data().toString(), "Ada forgave Bo.");
        QCOMPARE(highlighted.last()[1].value<RuleId>(), studio.project().rules()->findRules("forgive").front());

        studio.clickRow("facts", "anger Ada Bo");
        QTRY_COMPARE(studio.rows("factHistory"), (QStringList{"At the start | ×2", "1. Ada forgave Bo. | −1 | ×1"}));
        studio.click("Pin");
        studio.clickListRow("story", 0);
        studio.enter("factFilter", "alive");
        studio.clickListRow("cast", 2);
        QTRY_COMPARE(studio.rows("facts"), (QStringList{"Pinned", "anger Ada Bo | ×2", "Cy", "alive Cy"}));
    }

    void factsCanBeAddedAndRemoved() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.enter("newFact", "charm Ada Cy");
        QVERIFY(Studio::wordsIn(studio.find<QWidget>("factsAndMoves")).contains("charm"));
        QVERIFY(studio.story().isEmpty());
        studio.enter("newFact", "charmed Ada Cy");
        QTRY_VERIFY(studio.row("moves", "elope Ada Cy"));
        studio.clickRow("facts", "charmed Ada Cy");
        studio.clickAndFinish("−1");
        QTRY_VERIFY(!studio.row("moves", "elope"));
        QCOMPARE(studio.story(), (QStringList{"+1 charmed Ada Cy", "−1 charmed Ada Cy"}));
    }

    void anInteractiveStageOfACeptreFileIsAListOfMoves() {
        Debugging studio;
        QVERIFY(studio.window->files().open(studio.write("doors.cep", R"(
            door : type. red : door. blue : door.
            key : pred. shut door : pred. ajar door : pred.
            stage hall = { unlock : key * shut D -o ajar D. }
            #interactive hall.
            #trace _ hall {key, shut red, shut blue}.)")));
        studio.settle();
        studio.pressAndFinish("Ctrl+2");
        studio.pressAndFinish("F5");
        QVERIFY(studio.notice().startsWith("It is your move."));
        QTRY_COMPARE(studio.rows("moves"), (QStringList{"unlock red", "unlock blue"}));
        studio.makeMove("unlock blue");
        QCOMPARE(studio.story(), QStringList{"unlock blue"});
        QCOMPARE(studio.notice(), "The story ends here: no move is left.");
    }

    void aRuleCanReadALine() {
        Debugging studio;
        studio.simulate(R"(
            word : type. yes : word. no : word.
            input word : pred. asked : pred. heard word : pred.
            stage talk = { listen : asked * input W -o heard W. }
            #trace _ talk {asked}.)");
        QTRY_VERIFY(studio.find<QLineEdit>("moveInput"));
        studio.enter("moveInput", "perhaps");
        QCOMPARE(studio.notice(), "The rules have no use for \"perhaps\" here.");
        studio.enter("moveInput", "no");
        QTRY_VERIFY(studio.row("facts", "heard no"));
    }

    void aRunawayStoryCanBeStopped() {
        Debugging studio;
        studio.simulate("egg : pred. #needs joy. stage coop = { lay : egg -o 2 egg. rest : $egg -o (). }\n"
                        "#agents coop mcts. #trace _ coop {egg}.");
        studio.click("Run");
        QTRY_VERIFY_WITH_TIMEOUT(studio.session().cursor() > 0, 30'000);
        studio.click("Stop");
        QVERIFY(!studio.session().isBusy());
        const qsizetype told = studio.story().size();
        studio.clickAndFinish("Step");
        QCOMPARE(studio.story().size(), told + 1);
    }

    void rulesWithNoStartSayWhy() {
        Debugging studio;
        studio.simulate("egg : pred.");
        QVERIFY(Studio::wordsIn(studio.window.get()).contains("#trace"));
    }

    void anEditReplaysTheStoryAndAnUndoBringsItBack() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.makeMove("arm Ada");
        studio.enter("newFact", "anger Ada Bo");
        studio.makeMove("murder Ada Bo");
        const QStringList before = studio.story();

        studio.press("Ctrl+1");
        studio.selectWords("3 anger");
        Studio::type("4 anger");
        studio.settle();
        studio.pressAndFinish("Ctrl+2");
        QCOMPARE(studio.story(), before.first(2));
        QVERIFY2(studio.notice().contains("step 3: “Ada killed Bo.”"), qPrintable(studio.notice()));
        QVERIFY(studio.notice().contains("needs 4 anger Ada Bo, has 3"));
        studio.click("Ask why not");
        QTRY_VERIFY(studio.row("nearMisses", "needs 4 anger Ada Bo, has 3"));

        studio.project().history().setIndex(0);
        studio.settle();
        studio.finish();
        QCOMPARE(studio.story(), before);
    }

    void aSavedRunOpensWholeWithoutItsRules() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.makeMove("arm Ada");
        studio.click("Back");
        studio.makeMove("arm Bo");
        QSignalSpy saved(&studio.session(), &studio::StorySession::saved);
        studio.window->findChild<QAction*>("saveRun")->trigger();
        auto* dialog = studio.window->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(studio.path("knives"));
        QTest::keyClick(dialog, Qt::Key_Return);
        QTRY_COMPARE(saved.size(), 1);

        studio.start();
        QVERIFY(QFile::remove(studio.path("main.plot")));
        studio.window->files().open(studio.write("cut.run", studio.read("knives.run").first(900)));
        QTRY_VERIFY2(studio.notices().contains("cut.run: This saved run is cut short"), qPrintable(studio.notices()));
        studio.window->files().open(studio.path("knives.run"));
        QTRY_VERIFY(studio.find<QAbstractItemView>("story"));
        QCOMPARE(studio.story(), QStringList{"Bo took a knife from the kitchen."});
        studio.showTab("Branch");
        studio.clickRow("branches", "Branch 1");
        QCOMPARE(studio.story(), QStringList{"Ada took a knife from the kitchen."});
        studio.clickAndFinish("Step");
        QCOMPARE(studio.story().size(), 2);
    }
};

PLOTWRIGHT_TEST(SimulateTest);

} // namespace plotwright::tests

#include "SimulateTest.moc"
