#include "core/agents/Mcts.h"
#include "core/agents/SearchTree.h"
#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests::worlds {
namespace {

const std::string loner = "person : type. #actors person. #cast 1. #needs gain calm. here person : pred.\n";

const std::string plotter = loner + R"(
    weapon person : pred. near person : pred. alone person : pred. victim : pred.
    stage main = {
      stroll : $here A -o () @reward gain 5.
      arm : $here A * ~weapon A -o weapon A @reward gain -40.
      follow : $weapon A * ~near A -o near A.
      wait : $near A * ~alone A -o alone A.
      kill @stop : $alone A * victim -o () @reward gain 300.
    }
    #trace 6 main {here a0, victim}.)";

const std::string gambler = loner + R"(
    stage main = {
      work : here A -o () @reward gain 10.
      gamble : here A -o [0.1] () @reward gain 100 | [else] () @reward gain -30.
    }
    #trace _ main {here a0}.)";

double meanScore(const SharedSimulation& simulation) {
    constexpr int stories = 60;
    Scores scores(1);
    for (Seed seed = 1; seed <= stories; ++seed)
        for (const Run run = tell(simulation, seed); const auto& event : run.events)
            addPayments(*event, scores);
    return scores[PersonId(0)][0] / stories;
}

} // namespace

class AgentsTest : public QObject {
    Q_OBJECT

private slots:
    void aPlannerTakesALossForAGainThreeStepsOn() {
        const auto kills = [](const Run& run) { return run.ending == Ending::Stop; };
        const SearchSettings fourSteps{.playoutSteps = 3};
        const SharedSimulation planner =
            simulate(plotter, {.agent = AgentKind::Mcts, .search = fourSteps, .stepBound = 12});
        QVERIFY(shareOfStories(planner, 40, kills) >= 0.9);
        QCOMPARE(shareOfStories(simulate(plotter, {.agent = AgentKind::Greedy, .stepBound = 12}), 40, kills), 0.0);
    }

    void aPlannerOutscoresChance() {
        const double planned = meanScore(simulate(plotter, {.agent = AgentKind::Mcts}));
        const double random = meanScore(simulate(plotter, {.agent = AgentKind::Random}));
        QVERIFY2(planned > random + 50, qPrintable(QString("%1 against %2").arg(planned).arg(random)));
    }

    void aNodeKeepsTheOutcomeThatItSampled() {
        // So it gambles just when its one sample was the win.
        COMPARE_NEAR(shareStartingWith(simulate(gambler, {.agent = AgentKind::Mcts}), 600, "gamble"), 0.1, 0.04);
    }

    void weighingOutcomesDeclinesABadGamble() {
        const SearchSettings weighed{.weighOutcomes = true};
        QVERIFY(shareStartingWith(simulate(gambler, {.agent = AgentKind::Mcts, .search = weighed}), 200, "gamble") <
                0.02);
        QCOMPARE(shareStartingWith(simulate(gambler, {.agent = AgentKind::Greedy}), 20, "gamble"), 0.0);
    }

    void outcomesAndDrawsAreToldApart() {
        const SharedSimulation simulation =
            simulate(loner + "n : type [0 .. 1]. p n : pred. #trace _ main {here a0}.\n"
                             "stage main = { toss : here A -o [0.5] p [0 .. 1] | [else] (). }",
                     {.matcher = MatcherKind::General,
                      .agent = AgentKind::Mcts,
                      .search = SearchSettings{.weighOutcomes = true}});
        const Position position(simulation, 1);
        QCOMPARE(explainSearch(position, 1, nextSeat(position, 1)).children.size(), 3U);
    }

    void aPlayoutGoesOnPastAStopRule() {
        const std::string world = loner + R"(
            will person : pred.
            stage main = {
              rest : here A -o () @reward gain 20.
              kill @stop : here A -o will A.
              inherit : will A -o () @reward gain 100.
            }
            #trace _ main {here a0}.)";
        QCOMPARE(shareStartingWith(simulate(world, {.agent = AgentKind::Mcts}), 20, "kill"), 1.0);
    }

    void othersMoveInPlayoutsOnlyIfAsked() {
        const std::string world = R"(
            person : type. #actors person. ada : person. bo : person. #needs gain.
            free person : pred. thief person : pred. crop person : pred. ripe person : pred.
            stage main = {
              eat : free A -o () @reward gain 20.
              sow : free A -o crop A.
              tend : crop A -o ripe A.
              reap : ripe A -o () @reward gain 100.
              steal @by T : $thief T * crop A -o ().
            }
            #turns main rounds. #trace _ main {free ada, thief bo}.)";
        const auto sowing = [&](bool othersMove) {
            const SearchSettings shallow{.expansions = 2, .othersMove = othersMove};
            return shareStartingWith(simulate(world, {.agent = AgentKind::Mcts, .search = shallow}), 20, "sow");
        };
        QCOMPARE(sowing(false), 1.0);
        QCOMPARE(sowing(true), 0.0);
    }

    void needsCountByTheirWeights() {
        const std::string world = loner + R"(
            stage main = { earn : here A -o () @reward gain 30. doze : here A -o () @reward calm 20. }
            #trace _ main {here a0}.)";
        for (const AgentKind agent : {AgentKind::Greedy, AgentKind::Mcts}) {
            QCOMPARE(movesIn(tell(simulate(world, {.agent = agent}), 1)), "earn a0");
            QCOMPARE(movesIn(tell(simulate(world + "#weigh calm 2 if here A.", {.agent = agent}), 1)), "doze a0");
        }
    }

    void moreMovesThanExpansionsStillGiveAMove() {
        const std::string world = loner + "n : type [1 .. 300]. stage main = { pick : here A * [N : n] -o (). }\n"
                                          "#trace _ main {here a0}.";
        QCOMPARE(tell(simulate(world, {.agent = AgentKind::Mcts}), 1).events.size(), 1U);
    }

    void theExplainedSearchIsTheOneThatChose() {
        const Position position(simulate(plotter, {.agent = AgentKind::Mcts}), 1);
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Seat seat = nextSeat(position, seed);
            const SearchNode root = explainSearch(position, seed, seat);
            QCOMPARE(root.visits, 100);
            QVERIFY(root.children.front().move == chooseMove(position, seed, seat));
        }
    }

    void thePortableLogarithmIsTheLogarithm() {
        for (const std::uint32_t count : {1U, 2U, 3U, 100U, 1023U, 1024U, 99'999U, 4'000'000'000U})
            COMPARE_NEAR(portableLog(count), std::log(count), 1e-12);
    }
};

PLOTWRIGHT_TEST(AgentsTest);

} // namespace plotwright::tests::worlds

#include "AgentsTest.moc"
