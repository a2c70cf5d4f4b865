#include "core/story/history/RunFile.h"
#include "core/story/saving/SavedStory.h"
#include "tests/core/history/Worlds.h"
#include "tests/support/JavaScriptJson.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests {

class LongStoryTest : public QObject {
    Q_OBJECT

    static SharedSimulation market(std::int64_t steps, const char* old = "#needs", const char* replacement = "#needs") {
        return simulationOf(sourceBytes("tests/fixtures/history/market.plot").replace(old, replacement).toStdString(),
                            {.stepBound = steps});
    }

    static bool areSame(const Run& left, const Run& right) {
        return std::ranges::equal(left.events, right.events,
                                  [](const auto& one, const auto& other) { return *one == *other; });
    }

private slots:
    void packedEventsComeBackAsTheyWere() {
        std::vector<Run> runs{tell(market(700), 1)};
        for (Seed seed = 0; seed < 20; ++seed)
            runs.push_back(tell(simulationOf(randomWorld(seed), {.stepBound = 600}), seed));
        int packed = 0;
        for (const Run& run : runs) {
            const std::string text = writeRunFile(run);
            packed += text.find("\"format\": 2") != std::string::npos ? 1 : 0;
            const ReadRun read = readRunFile(throughJavaScript(text));
            QCOMPARE(read.failure.text(), "");
            QVERIFY(areSame(read.saved->history[History::trunk].timeline->run(), run));
            const Result<ResumedStory> resumed = resumeStory(run.simulation, saveStory(Teller(run, run.events.size())));
            QVERIFY(resumed && resumed->misfits.empty() && areSame(resumed->teller.run(), run));
        }
        QVERIFY(packed > 1);
    }

    void packedBranchesComeBack() {
        const Run trunk = tell(market(600), 2);
        History history(trunk);
        for (const std::size_t fork : {0, 300}) {
            Teller teller(trunk, fork);
            teller.edit({}, std::vector<Copies>{{factOf(trunk.rules(), "coin a3"), 4}});
            teller.finish();
            history.record(History::trunk, std::make_shared<Timeline>(teller.run()));
        }
        const ReadRun read = readRunFile(writeRunFile({history, BranchId(2), 310}));
        QCOMPARE(read.failure.text(), "");
        QCOMPARE(read.saved->history.branches().size(), 3U);
        for (const BranchId branch : history.branches().ids())
            QVERIFY(areSame(read.saved->history[branch].timeline->run(), history[branch].timeline->run()));
    }

    void aLongStoryTakesFewBytesAStep() {
        QVERIFY(writeRunFile(tell(market(3000), 3)).size() < std::size_t{3000} * 70);
    }

    void aStoryThatForgetsGoesOnAsOneThatDoesNot() {
        const Run whole = tell(market(300), 4);
        Teller teller(whole.simulation, 4);
        for (const EventId id : whole.events.ids()) {
            if (id.index() % 7 == 3)
                teller.forget();
            if (id.index() % 20 == 5) {
                Result<ResumedStory> resumed = resumeStory(whole.simulation, throughJavaScript(saveStory(teller)));
                QVERIFY(resumed && resumed->misfits.empty() && areSame(resumed->teller.run(), teller.run()));
                QVERIFY(resumed->teller.position().scores() == teller.position().scores());
                teller = std::move(resumed->teller);
            }
            teller.step();
            QVERIFY(teller.event(id) == whole[id]);
            QVERIFY(teller.run().events.size() <= 7);
        }
        QCOMPARE(teller.status(), Teller::Status::Ended);
    }

    void aForgetfulSaveOutlivesAPatch() {
        Teller teller(market(100), 5);
        teller.finish();
        teller.forget();
        Result<ResumedStory> resumed = resumeStory(market(150, "coin", "penny"), saveStory(teller));
        QVERIFY(resumed);
        QVERIFY(QString::fromStdString(resumed->misfits.at(0).text()).contains("coin"));
        resumed->teller.finish();
        QCOMPARE(resumed->teller.eventCount(), 150U);
    }

    void aBystanderIsDrawnFromThoseAliveJustThen() {
        const Run run = tell(simulationOf("person : type. #actors person. #cast 70. up person : pred.\n"
                                          "alive person : bwd. alive A <- $up A. #role alive alive.\n"
                                          "stage s = { fell @by A @witness 1 : $up A * up B -o ().\n"
                                          "  raise @by A @witness 1 : $up A * [B : person] * ~up B -o up B.\n"
                                          "  wave @by A @witness 1 @weight 60 : $up A -o (). }\n"
                                          "#trace 400 s { [each A] up A }."),
                             1);
        QCOMPARE(run.events.size(), 400U);
        const RuleSet& rules = run.rules();
        Facts facts = factsAfter(run, 0);
        for (const auto& event : run.events) {
            applyChanges(*event, facts);
            std::vector<PersonId> bystanders;
            for (const Copies& copies : facts.list())
                if (std::ranges::count(event->move.bindings, copies.fact.arguments[0]) == 0)
                    bystanders.push_back(rules.personOf(copies.fact.arguments[0]));
            std::ranges::sort(bystanders);
            Random random(run.seed, Stream::Witnesses, event->before.events);
            QVERIFY(random.chance(1));
            QCOMPARE(event->witnesses, std::vector{bystanders[random.below(bystanders.size())]});
        }
    }

    void aNameThatChangesIsToldAfresh() {
        const Run run =
            tell(simulationOf("#use cast with names = full. #cast 1. #turns m ordered.\n"
                              "stage m = { wed : surname A \"Hill\" -o surname A \"Dale\" @say \"{A} wed.\".\n"
                              "  nap : $surname A _ -o () @say \"{A} slept.\". }\n"
                              "#trace 2 m { given_name a0 \"Ada\", surname a0 \"Hill\" }."),
                 1);
        QCOMPARE(run[EventId(0)].text, "Ada Hill wed.");
        QCOMPARE(run[EventId(1)].text, "Ada Dale slept.");
    }

    void formatTwoOpens() {
        const Run whole = tell(market(600), 1);
        const ReadRun read = readRunFile(sourceBytes("tests/fixtures/history/market-2.run").toStdString());
        QCOMPARE(read.failure.text(), "");
        QVERIFY(areSame(read.saved->history[History::trunk].timeline->run(), whole));

        Result<ResumedStory> resumed =
            resumeStory(whole.simulation, sourceBytes("tests/fixtures/history/story-2.json").toStdString());
        QVERIFY(resumed);
        QCOMPARE(resumed->teller.forgottenCount(), 100U);
        resumed->teller.finish();
        QVERIFY(resumed->teller.event(EventId(599)) == whole[EventId(599)]);
    }

    void damageIsNamedByItsPlace_data() {
        QTest::addColumn<QByteArray>("old");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("place");
        const auto row = [](const char* old, const char* replacement, const char* place) {
            QTest::newRow(replacement) << QByteArray(old) << QByteArray(replacement) << QString(place);
        };
        row("\"events\": [\n  [0,", "\"events\": [\n  [900,", "\"events[0][0]\"");
        row("\"events\": [\n  [", "\"events\": [\n  [0],[", "\"events[0]\"");
        row("\"at $0; $", "\"at $99; $", "\"events[");
        row("\"rule\":\"buy\"", "\"rule\":\"sell\"", "\"events[");
        row("\"words\":", "\"lost\":", "lacks \"words\"");
    }

    void damageIsNamedByItsPlace() {
        QFETCH(QByteArray, old);
        QFETCH(QByteArray, replacement);
        QFETCH(QString, place);
        const ReadRun read =
            readRunFile(sourceBytes("tests/fixtures/history/market-2.run").replace(old, replacement).toStdString());
        QVERIFY(read.isDamaged);
        QVERIFY2(QString::fromStdString(read.failure.text()).contains(place), read.failure.text().c_str());
    }
};

PLOTWRIGHT_TEST(LongStoryTest);

} // namespace plotwright::tests

#include "LongStoryTest.moc"
