#include "core/story/history/RunFile.h"

#include "tests/core/history/Worlds.h"
#include "tests/support/JavaScriptJson.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QTest>

namespace plotwright::tests {

class RunFileTest : public QObject {
    Q_OBJECT

    static bool haveSameEvents(const Run& left, const Run& right) {
        return left.start == right.start && left.ending == right.ending &&
               std::ranges::equal(left.events, right.events,
                                  [](const auto& one, const auto& other) { return *one == *other; });
    }

    /// A murder, a branch in which Ada is disarmed by hand, and a branch of that.
    static SavedRun branchedStory() {
        const Run trunk = innStory({"arm ada", "steal bo ada", "murder ada bo"});
        History history(trunk);
        Teller disarmed(trunk, trunk.events.size() - 1);
        disarmed.edit(std::vector<Copies>{{factOf(trunk.rules(), "weapon ada")}},
                      std::vector<Copies>{{factOf(trunk.rules(), "charmed ada cy")}});
        Teller forgiving = disarmed;
        playSpelt(disarmed, "elope ada cy");
        playSpelt(forgiving, "forgive ada bo");
        const BranchId second = history.record(History::trunk, std::make_shared<Timeline>(disarmed.run()));
        const BranchId third = history.record(second, std::make_shared<Timeline>(forgiving.run()));
        return {history, third, 5};
    }

    static std::string failureWith(const std::string& old, const std::string& replacement) {
        std::string text = writeRunFile(branchedStory());
        return readRunFile(text.replace(text.rfind(old), old.size(), replacement)).failure.text();
    }

private slots:
    void everyStoryComesBackAsItWas() {
        for (Seed seed = 0; seed < 20; ++seed) {
            const Run run = tell(simulationOf(randomWorld(seed)), seed);
            const ReadRun read = readRunFile(writeRunFile(run));
            QCOMPARE(read.failure.text(), "");
            QVERIFY2(haveSameEvents(read.saved->history[History::trunk].timeline->run(), run),
                     randomWorld(seed).c_str());
        }
    }

    void branchesAndTheCursorComeBack() {
        const SavedRun saved = branchedStory();
        const ReadRun read = readRunFile(writeRunFile(saved));
        QCOMPARE(read.failure.text(), "");
        QCOMPARE(read.saved->branch, BranchId(2));
        QCOMPARE(read.saved->cursor, 5U);
        QCOMPARE(read.saved->history.branches().size(), 3U);
        for (const BranchId branch : saved.history.branches().ids()) {
            QCOMPARE(read.saved->history[branch].parent, saved.history[branch].parent);
            QVERIFY(haveSameEvents(read.saved->history[branch].timeline->run(), saved.history[branch].timeline->run()));
        }
    }

    void anOpenedStoryGoesOnAsItWouldHave() {
        const Run whole = tell(simulationOf(innText(), {.agent = AgentKind::Mcts, .stepBound = 8}), 9);
        const ReadRun read = readRunFile(writeRunFile(Teller(whole, 6).run()));
        Teller teller(read.saved->history[History::trunk].timeline->run(), 6);
        teller.finish();
        QVERIFY(haveSameEvents(teller.run(), whole));
    }

    void largeNumbersSurviveJavaScript() {
        constexpr Seed seed = 18446744073709551557ULL;
        constexpr std::int64_t steps = (std::int64_t{1} << 60) + 1;
        const Run run = tell(simulationOf(innText(), {.stepBound = steps}), seed);
        const ReadRun read = readRunFile(throughJavaScript(writeRunFile(run)));
        QCOMPARE(read.failure.text(), "");
        const Run& opened = read.saved->history[History::trunk].timeline->run();
        QCOMPARE(opened.seed, seed);
        QCOMPARE(opened.simulation->stepBound(), steps);
        QVERIFY(haveSameEvents(opened, run));
    }

    void formatOneOpens() {
        const ReadRun read = readRunFile(sourceBytes("tests/fixtures/history/inn-1.run").toStdString());
        QCOMPARE(read.failure.text(), "");
        QCOMPARE(read.saved->history.branches().size(), 2U);
        QCOMPARE(read.saved->history[BranchId(0)].timeline->run().events.back()->text, "Ada killed Bo.");
        QCOMPARE(read.saved->history[BranchId(1)].timeline->run().events.back()->text, "Bo lifted Ada's purse.");
    }

    void aRunFromBeforeLineBreaksOpens() {
        const ReadRun read = readRunFile(sourceBytes("tests/fixtures/history/verse-1.run").toStdString());
        QCOMPARE(read.failure.text(), "");
        QCOMPARE(read.saved->history[BranchId(0)].timeline->run().events.size(), 1U);
    }

    void aCutFileIsRefused() {
        const std::string text = writeRunFile(branchedStory());
        for (std::size_t length = 1; length < text.size() - 2; length += 37)
            QCOMPARE(readRunFile(text.substr(0, length)).failure.text(),
                     "This saved run is cut short: it ends after " + std::to_string(length) + " bytes.");
    }

    void aSoundFileOfAnotherKindOrVersionIsNotCalledDamaged() {
        const QByteArray sound = sourceBytes("tests/fixtures/history/inn-1.run");
        const auto isDamaged = [](const QByteArray& text) { return readRunFile(text.toStdString()).isDamaged; };
        QVERIFY(isDamaged(sound.first(900)));
        QVERIFY(isDamaged(QByteArray(sound).replace("\"cursor\"", "\"curser\"")));
        QVERIFY(!isDamaged(QByteArray(sound).replace("\"format\": 1", "\"format\": 3")));
        QVERIFY(!isDamaged(QByteArray(sound).replace("#actors", "#players")));
        QVERIFY(!isDamaged("[1, 2]"));
    }

    void aForeignOrDamagedFileIsRefusedWithTheCause() {
        QCOMPARE(readRunFile("").failure.text(), "This is not a saved run. It is empty.");
        QCOMPARE(readRunFile(innText()).failure.text(),
                 "This is not a saved run. It stops being JSON at line 1, column 1.");
        QCOMPARE(failureWith("\"seed\"", "seed"),
                 "This saved run is damaged: it stops being JSON at line 4, column 2.");
        QCOMPARE(readRunFile(R"({"format": 1, "events": []})").failure.text(),
                 "This is not a saved run. It is JSON of another kind.");
        QCOMPARE(failureWith(R"("format": 1)", R"("format": 7)"),
                 "This saved run has format 7, and this version of Plotwright reads format 2.");
        QCOMPARE(failureWith(R"("rule":"murder")", R"("rule":"dance")"),
                 R"(This saved run is damaged: it has a wrong value for "events[6].rule".)");
        QCOMPARE(failureWith(R"("cursor": 5)", R"("cursor": 500)"),
                 R"(This saved run is damaged: it has a wrong value for "cursor".)");
        QCOMPARE(failureWith(R"("made":["weapon ada"])", R"("made":[])"),
                 R"(This saved run is damaged: it has a wrong value for "events[6].uses".)");
    }
};

PLOTWRIGHT_TEST(RunFileTest);

} // namespace plotwright::tests

#include "RunFileTest.moc"
