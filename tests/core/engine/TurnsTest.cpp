#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests::worlds {

class TurnsTest : public QObject {
    Q_OBJECT

    const std::string m_pair = "person : type. #actors person. #cast 2. here person : pred. due person : pred.\n";

private slots:
    void outcomesComeUpByTheirChances() {
        const SharedSimulation simulation =
            simulate("a : pred. stage m = { roll : $a -o [0.7] () | [0.2] () | [else] (). } #trace 10000 m {a}.");
        std::array<double, 3> shares{};
        for (const Run run = tell(simulation, 1); const auto& event : run.events)
            shares.at(event->roll.outcome.index()) += 1e-4;
        COMPARE_NEAR(shares[0], 0.7, 0.015);
        COMPARE_NEAR(shares[1], 0.2, 0.015);
        COMPARE_NEAR(shares[2], 0.1, 0.015);
    }

    void copiesWeighCeptresChoice() {
        // Three copies give 3 * 2 matches for the pair, beside 2 for the single one.
        const std::string world = "a : pred. b : pred. stage m = { two : a * a -o (). one : b -o (). }\n"
                                  "#trace 1 m {a, a, a, b, b}.";
        for (const MatcherKind matcher : {MatcherKind::General, MatcherKind::Grounded})
            COMPARE_NEAR(shareStartingWith(simulate(world, {.matcher = matcher}), 2000, "two"), 0.75, 0.03);
    }

    void weightsShareOutARandomAgentsChoice() {
        const std::string world = m_pair + "stage m = { rare @weight 0.25 : here A -o (). usual : here A -o (). }\n"
                                           "#trace 1 m {here a0}.";
        COMPARE_NEAR(shareStartingWith(simulate(world), 2000, "rare"), 0.2, 0.03);
    }

    void everyoneWhoCanMoveIsAsLikelyTo() {
        const std::string world = m_pair + "stage m = { go : here A -o (). } #trace 1 m {9 here a0, here a1}.";
        COMPARE_NEAR(shareStartingWith(simulate(world), 2000, "go a0"), 0.5, 0.04);
    }

    void roundsGiveEachATurnAndThenMoveTheClock() {
        const Run run = tell(simulate(m_pair + "stage m = { go : $here A -o (). chime @each_round : () -o (). }\n"
                                               "#turns m rounds. #clock m \"19:00\" 5. #trace 5 m {here a0, here a1}."),
                             1);
        QCOMPARE(movesIn(run), "go a0, go a1, chime, go a0, go a1");
        QCOMPARE(clockMinute(run.rules(), run[EventId(1)].before), std::optional(19 * 60));
        QCOMPARE(clockMinute(run.rules(), run[EventId(3)].before), std::optional(19 * 60 + 5));
    }

    void urgentMovesAndReactionsComeFirst() {
        const std::string world = m_pair + R"(
            bell : pred.
            stage m = { idle : $here A -o ().  pay @priority 1 : due A -o bell.  ring @reaction : bell -o (). }
            #turns m rounds. #trace 4 m {here a0, here a1, due a0}.)";
        QCOMPARE(movesIn(tell(simulate(world), 1)), "pay a0, ring, idle a1, idle a0");
    }

    void setUpIsOutsideTheBound() {
        const Run run = tell(simulate(m_pair + "stage s = { deal : due A -o here A. } #setup s. #turns s ordered.\n"
                                               "stage m = { go : $here A -o (). } next : qui * stage s -o stage m.\n"
                                               "#trace 1 s {due a1}."),
                             1);
        QCOMPARE(movesIn(run), "deal a1, next, go a1");
        QCOMPARE(run.ending, Ending::Bound);
        QVERIFY(run[EventId(0)].setup && !run[EventId(0)].actor && run[EventId(2)].actor);
    }

    void aBreachIsNotedAtTheStepThatMadeIt() {
        const Run run = tell(simulate("a : pred. b : pred. stage m = { turn : a -o b. }\n"
                                      "#never \"Two are too many\" : 2 b. #trace _ m {3 a}."),
                             1);
        QCOMPARE(run[EventId(0)].breaches.size(), 0U);
        QCOMPARE(run[EventId(1)].breaches.size(), 1U);
        QCOMPARE(run[EventId(2)].breaches.size(), 0U);
    }

    void aNumberIsClampedAndTheEventSaysSo() {
        const Run run =
            tell(simulate("n : type [0 .. 3]. p n : pred. stage m = { up : p N -o p [N + 2]. } #trace 3 m {p 0}."), 1);
        QCOMPARE(movesIn(run), "up 0, up 2, up 3");
        QVERIFY(!run[EventId(0)].clamped && run[EventId(1)].clamped);
    }

    void halfAnAnswerIsNoAnswer() {
        const std::string world = "t : type. c : t. any t : bwd. any X. a : pred. p t : pred.\n"
                                  "stage m = { known : a * any c -o p c. unknown : a * any X -o p X. } #trace _ m {a}.";
        QCOMPARE(shareStartingWith(simulate(world), 20, "known"), 1.0);
    }

    void runawayRulesEndAtALimit_data() {
        QTest::addColumn<QString>("rules");
        QTest::newRow("a term doubles") << "stage m = { double : p X -o p (two X X). }";
        QTest::newRow("copies swell") << "stage m = { swell : $p z -o 400000000 p z. }";
    }

    void runawayRulesEndAtALimit() {
        QFETCH(QString, rules);
        const Run run = tell(
            simulate("n : type. z : n. two n n : n. p n : pred. " + rules.toStdString() + " #trace _ m {p z}."), 1);
        QCOMPARE(run.ending, Ending::Fault);
        QVERIFY(run.fault->message.text().find("limit") != std::string::npos);
        QCOMPARE(run.fault->rule, RuleId(0));
    }
};

PLOTWRIGHT_TEST(TurnsTest);

} // namespace plotwright::tests::worlds

#include "TurnsTest.moc"
