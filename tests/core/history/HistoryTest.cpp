#include "core/story/history/History.h"

#include "core/story/history/Captions.h"
#include "core/story/history/Changes.h"
#include "core/story/history/Stride.h"
#include "tests/core/history/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests {

class HistoryTest : public QObject {
    Q_OBJECT

    static SharedTimeline timelineOf(Run run) { return std::make_shared<Timeline>(std::move(run)); }

    /// Makes every move again through the engine, which a seek never does.
    static void compareWithReplaying(const Timeline& timeline, std::size_t every) {
        const Run& run = timeline.run();
        Position replayed(run.simulation, run.seed);
        for (std::size_t events = 0;; ++events) {
            if (events % every == 0 || events == timeline.size()) {
                const Position sought = timeline.positionAt(events);
                QVERIFY(sought.facts() == replayed.facts());
                QVERIFY(sought.scores() == replayed.scores());
                QVERIFY(sought.progress() == replayed.progress());
                QVERIFY(sought.moves() == replayed.moves());
            }
            if (events == timeline.size())
                return;
            replayed.apply(run[EventId(events)].move, run[EventId(events)].roll);
        }
    }

    /// Runs over a recorded story from the end of its set-up. Gives the step that it halts after, and why.
    static std::string haltOf(const Run& run, const Breakpoint& breakpoint) {
        const Timeline timeline(run);
        Teller teller(run, run.events.size());
        Watch watch(run.rules(), {&breakpoint, 1}, timeline.momentAt(timeline.setupLength()).facts);
        const Halt halt = takeStride(teller, timeline.setupLength(), Stride::Story, watch);
        return std::to_string(halt.events - timeline.setupLength()) + ": " + halt.breakpoint.text();
    }

private slots:
    void seekingEqualsReplaying() {
        std::size_t events = 0;
        for (Seed seed = 0; seed < 40; ++seed) {
            const Timeline timeline(tell(simulationOf(randomWorld(seed)), seed));
            compareWithReplaying(timeline, 1);
            QVERIFY2(!QTest::currentTestFailed(), randomWorld(seed).c_str());
            events += timeline.size();
        }
        QVERIFY(events > 400);
    }

    void seekingEqualsReplayingAcrossCheckpointsAndBranches() {
        const Run first = tell(simulationOf(innText("3 anger A B", "9999 anger A B"), {.stepBound = 3000}), 5);
        const Timeline trunk(first);
        QVERIFY(trunk.size() > 3000);
        compareWithReplaying(trunk, 97);

        Teller teller(first, 1500);
        const std::vector<Move> moves = teller.position().moves();
        teller.play(moves.front() == first[EventId(1500)].move ? moves.back() : moves.front());
        teller.finish();
        QCOMPARE(commonLength(first, teller.run()), 1500U);
        compareWithReplaying(Timeline(teller.run(), &trunk), 97);
    }

    void branchesFormATree() {
        History history(innStory({"arm ada"}));
        const std::size_t setup = history[History::trunk].timeline->setupLength();
        QCOMPARE(history.record(History::trunk, timelineOf(innStory({"arm ada", "arm bo"}))), History::trunk);
        const BranchId second = history.record(History::trunk, timelineOf(innStory({"arm ada", "arm cy", "arm bo"})));
        const BranchId third = history.record(second, timelineOf(innStory({"arm ada", "arm cy", "forgive ada bo"})));
        const BranchId fourth = history.record(third, timelineOf(innStory({"arm cy"})));
        QCOMPARE(history[second].fork, setup + 1);
        QCOMPARE(history[third].parent, second);
        QCOMPARE(history[third].fork, setup + 2);
        QCOMPARE(history[fourth].parent, History::trunk);

        QCOMPARE(history.record(fourth, timelineOf(innStory({"arm ada", "arm bo"}))), History::trunk);
        QCOMPARE(history.branches().size(), 4U);
        history.remove(second);
        QCOMPARE(history.branches().size(), 2U);
        QCOMPARE(history[BranchId(1)].fork, setup);
    }

    void aFactHasAHistory() {
        const Run run = innStory({"forgive ada bo", "arm cy", "steal bo ada", "steal bo ada"});
        const FactHistory history = historyOf(run, factOf(run.rules(), "anger ada bo"));
        QCOMPARE(history.atStart, 2);
        std::vector<std::int64_t> counts;
        counts.reserve(history.events.size());
        for (const FactEvent& event : history.events)
            counts.push_back(event.count);
        QCOMPARE(counts, (std::vector<std::int64_t>{1, 2, 3}));
        // The coin that a caught thief gives back is no change.
        QCOMPARE(netChanges(*run.events.back()).size(), 1U);
    }

    void breakpointsHaltAtTheirStep() {
        using enum Breakpoint::Kind;
        const Run run = innStory({"steal cy bo", "forgive bo cy", "arm ada", "steal bo ada", "murder ada bo"});
        QCOMPARE(haltOf(run, {Rule, "arm"}), "3: arm fired.");
        QCOMPARE(haltOf(run, {FactAppears, "anger _ cy"}), "1: anger Bo Cy appeared.");
        QCOMPARE(haltOf(run, {FactGoes, "anger _ _"}), "2: anger Bo Cy went.");
        QCOMPARE(haltOf(run, {Condition, "weapon A * 3 anger A B"}), "4: weapon A * 3 anger A B now holds.");
        QCOMPARE(haltOf(run, {FactAppears, "anger ada bo"}), "5: ");
        QCOMPARE(haltOf(run, {Rule, "arm", false}), "5: ");

        Teller teller(simulationOf(innText() + "#never \"Two knives\" : weapon A * weapon B."), 1);
        teller.finishSetup();
        for (const char* move : {"arm ada", "forgive ada bo", "arm cy"})
            playSpelt(teller, move);
        QCOMPARE(haltOf(teller.run(), {Invariant}), "3: An invariant broke: Two knives");
    }

    void unsoundBreakpointsAreRefused() {
        using enum Breakpoint::Kind;
        const SharedSimulation inn = simulationOf(innText());
        for (const Breakpoint& unsound : {Breakpoint{Rule, "dance"},
                                          {FactAppears, "angre _ _"},
                                          {FactGoes, "coin A * alive A"},
                                          {Condition, "coin"}})
            QVERIFY2(!checkBreakpoint(inn->rules(), unsound).empty(), unsound.text.c_str());
        QVERIFY(checkBreakpoint(inn->rules(), {Condition, "alive A * ~coin A"}).empty());
    }

    void stridesEndWithTheRoundOrTheStage() {
        const SharedSimulation simulation = simulationOf(R"(
            person : type. #actors person. #cast 3.
            chore person : pred. bed person : pred.
            stage day = { work : chore A -o (). }  #turns day rounds.
            stage night = { sleep : bed A -o (). }
            qui * stage day -o stage night.
            context start = {[each A] chore A, [each A] chore A, chore a1, [each A] bed A}.
            #trace _ day start.)");
        Teller teller(simulation, 1);
        Watch watch(simulation->rules(), {}, {});
        QCOMPARE(takeStride(teller, 0, Stride::Round, watch).events, 3U);
        QCOMPARE(takeStride(teller, 3, Stride::Move, watch).events, 4U);
        QCOMPARE(takeStride(teller, 4, Stride::Round, watch).events, 6U);
        QCOMPARE(takeStride(teller, 1, Stride::Stage, watch).events, 8U);
        const Halt last = takeStride(teller, 8, Stride::Story, watch);
        QCOMPARE(last.events, 11U);
        QVERIFY(last.reason == Halt::Reason::Ended);
    }

    void captionsCanBeTypedBack() {
        const Run run = innStory({});
        const Facts facts;
        const Narrator narrator(run.rules(), facts);
        QCOMPARE(caption(run.rules(), narrator, factOf(run.rules(), "anger ada bo")), "anger Ada Bo");
        QCOMPARE(withConstants(run.rules(), narrator, "anger Ada Bo*~(anger Body Cy)"),
                 "anger ada bo*~(anger Body cy)");
    }
};

PLOTWRIGHT_TEST(HistoryTest);

} // namespace plotwright::tests

#include "HistoryTest.moc"
