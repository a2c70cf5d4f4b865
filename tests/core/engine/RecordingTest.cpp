#include "core/story/Causality.h"
#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QRegularExpression>
#include <QTest>

namespace plotwright::tests::worlds {
namespace {

QString numbered(const std::vector<EventId>& events) {
    QStringList numbers;
    for (const EventId event : events)
        numbers.append(QString::number(event.index()));
    return numbers.join(' ');
}

const std::string village = R"(
    person : type. #actors person. #cast 3. #needs fun. words : type @text.
    sex : type. male : sex. female : sex. other : sex.
    name person words : pred. sex person sex : pred. here person : pred. coin person : pred.
    #draw distinct name from "Ada", "Bo", "Cy", "Di". #draw sex from female.
    #role name name. #role gender sex male female other.
    stage m = {
      beg @by A : $here A * $here B
        -o [0.5] coin A @reward fun 5 @say "{A} held out [A:his|her|their] hat to {B}." "{B} paid {A}."
         | [else] () @say "nothing came of it.".
    }
    #agents m mcts expansions 8 playout 2.
    context start = { [each A] here A }. #trace 30 m start.)";

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void theOldestCopyIsUsedAndAKeptFactKeepsItsMaker() {
        const Run run = tell(simulate(R"(
            key : pred. coin : pred. t1 : pred. t2 : pred. t3 : pred. t4 : pred. t5 : pred.
            stage m = {
              forge : t1 -o key.  earn : t2 -o coin.  find : t3 -o coin.
              buy : t4 * $key * coin -o ().  buy_again : t5 * $key * coin -o ().
            }
            #turns m ordered. #trace _ m {t1, t2, t3, t4, t5}.)"),
                             1);
        QCOMPARE(numbered(directCauses(run[EventId(3)])), "0 1");
        QCOMPARE(numbered(directCauses(run[EventId(4)])), "0 2");
        QCOMPARE(numbered(allCauses(run, EventId(4))), "0 2 4");
        QCOMPARE(numbered(allEffects(run, EventId(0))), "0 3 4");
    }

    void whatAProofReadIsACause() {
        const Run run = tell(simulate("t : pred. u : pred. lamp : pred. lit : bwd. lit <- $lamp.\n"
                                      "stage m = { light : t -o lamp. read : u * lit -o (). } #trace _ m {t, u}."),
                             1);
        QCOMPARE(numbered(directCauses(run[EventId(1)])), "0");
    }

    void recordingChangesNothing() {
        const SharedSimulation simulation = simulate(village);
        for (Seed seed = 1; seed <= 10; ++seed) {
            Position position(simulation, seed);
            while (advance(position, seed)) {
            }
            const Run run = tell(simulation, seed);
            QVERIFY(factsAfter(run, run.events.size()) == position.facts());
        }
    }

    void aStoryTakenUpHalfWayGoesOnTheSame() {
        const Run run = tell(simulate(village), 7);
        Teller again(run, 12);
        again.finish();
        QCOMPARE(again.run().events.size(), 30U);
        for (const EventId event : run.events.ids())
            QVERIFY(again.run()[event] == run[event]);
    }

    void aLargerSearchLeavesTheCastAsItWas() {
        const SharedSimulation larger = simulate(village, {.search = SearchSettings{.expansions = 30}, .stepBound = 1});
        QVERIFY(tell(simulate(village), 3).start == tell(larger, 3).start);
        QVERIFY(tell(larger, 3).start != tell(larger, 4).start);
    }

    void wordingsAreFilledAndTakeTurns() {
        const QRegularExpression hat("^(Ada|Bo|Cy|Di) held out her hat to (?!\\1)(Ada|Bo|Cy|Di)\\.$");
        QStringList gains;
        for (const Run run = tell(simulate(village), 1); const auto& event : run.events) {
            if (event->roll.outcome == OutcomeId(0))
                gains.append(QString::fromStdString(event->text));
            else
                QCOMPARE(QString::fromStdString(event->text), "Nothing came of it.");
        }
        QVERIFY(gains.size() > 4);
        for (qsizetype index = 1; index < gains.size(); ++index)
            QVERIFY2(gains[index].contains(hat) != gains[index - 1].contains(hat), qPrintable(gains.join('\n')));
    }

    void theGeneratorIsSplitMix64() {
        // The algorithm's published first outputs for the state 0.
        Random random(0);
        QCOMPARE(random.next(), 0xE220A8397B1DCDAFULL);
        QCOMPARE(random.next(), 0x6E789E6AA1B965F4ULL);
    }
};

PLOTWRIGHT_TEST(RecordingTest);

} // namespace plotwright::tests::worlds

#include "RecordingTest.moc"
