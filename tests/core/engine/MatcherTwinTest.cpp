#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests::worlds {
namespace {

/// Writes rule sets that use every construct which the grounded matcher treats in a way of its own.
class Inventor {
public:
    explicit Inventor(Seed seed) : m_random(seed) {}

    std::string world() {
        std::string text = "person : type. #actors person. #cast 3. #needs fun.\n"
                           "level : type [0 .. 3]. here person : pred. red person : pred. blue person : pred.\n"
                           "likes person person : pred. bell : pred. mood person level : pred. spark person : pred.\n"
                           "noted person : bwd. noted A <- $red A. noted A <- $likes B A <- ~blue B.\n"
                           "stage main = {\n";
        for (int rule = 0; rule < 6; ++rule)
            text += "r" + std::to_string(rule) + this->rule();
        if (m_random.chance(0.5))
            text += "flare @reaction : spark A * $likes A B -o [0.5] red B | [else] blue A @reward A fun 3.\n";
        text += "}\n#turns main " + oneOf({"actors", "actors", "rounds", "matches", "ordered"}) + ".\n";
        text += "#agents main " + oneOf({"random", "greedy", "mcts expansions 12 playout 4",
                                         "mcts expansions 12 playout 3 weigh_outcomes others_move"});
        return text + ".\ncontext start = { [each A] here A, [each A] mood A 1, 2 red a0, blue a1, likes a0 a1, " +
               oneOf({"bell", "!bell", "!red a2", "3 likes a2 a0"}) + " }.\n#trace 12 main start.\n";
    }

private:
    std::string oneOf(std::initializer_list<const char*> choices) {
        return choices.begin()[m_random.below(choices.size())];
    }

    std::string fact() { return oneOf({"red A", "red B", "blue A", "blue B", "likes A B", "likes B A", "bell"}); }

    std::string premise() {
        if (m_random.chance(0.3))
            return oneOf({"noted B", "~noted A", "~likes A C", "~(likes C B * red C)", "$likes _ A", "~2 red B"});
        return oneOf({"", "", "$", "$", "~", "2 ", "!"}) + fact();
    }

    std::string outcome(bool readsMood) {
        std::string text = oneOf({"", "", "", "2 ", "!", "[0 .. 2] "}) + fact() + " * " + fact();
        if (m_random.chance(0.1))
            text += " * spark A";
        if (const std::string drawn = "D" + std::to_string(++m_outcomes); m_random.chance(0.1))
            text += " * [" + drawn + " : person] * likes A " + drawn;
        if (readsMood)
            text += oneOf({" * mood A [M + 2]", " * mood A [M - 1]", " * mood A [0 .. 3]"});
        return text + " @reward " + oneOf({"fun 10", "fun -5", "fun 40", "B fun 20"});
    }

    std::string rule() {
        const bool readsMood = m_random.chance(0.3);
        std::string text = oneOf({"", "", "", " @priority 1", " @weight 0.5"}) + " @by A : $here A * $here B";
        if (readsMood)
            text += oneOf({" * mood A M", " * mood A M * [M > 0]"});
        for (auto count = m_random.below(3); count > 0; --count)
            text += " * " + premise();
        if (m_random.chance(0.5))
            return text + " -o " + outcome(readsMood) + ".\n";
        text += " -o [0.3] " + outcome(readsMood);
        return text + " | [else] " + outcome(readsMood) + ".\n";
    }

    Random m_random;
    int m_outcomes = 0;
};

QStringList everyonesMoves(const Position& position) {
    std::vector<Match> matches;
    position.world().collectEveryonesMoves(matches);
    QStringList moves;
    for (const Match& match : matches)
        moves.append(QString::fromStdString(spell(position.rules(), *match.move)));
    return moves;
}

} // namespace

class MatcherTwinTest : public QObject {
    Q_OBJECT

private slots:
    void aStopLeavesTheGeneralMatcherAndTheSameStory() {
        const SharedSimulation grounded = simulate(Inventor(1).world(), {MatcherKind::Grounded});
        const std::stop_source stop;
        stop.request_stop();
        const auto stopped =
            std::make_shared<Simulation>(grounded->sharedRules(), grounded->options(), stop.get_token());
        QVERIFY(grounded->matcher(StageId(0)) == MatcherKind::Grounded);
        QVERIFY(stopped->matcher(StageId(0)) == MatcherKind::General);
        QCOMPARE(movesIn(tell(stopped, 1)), movesIn(tell(grounded, 1)));
    }

    void bothOfferTheSameMovesAndTellTheSameStory() {
        int steps = 0;
        for (Seed seed = 1; seed <= 120; ++seed) {
            const std::string text = Inventor(seed).world();
            Position general(simulate(text, {.matcher = MatcherKind::General}), seed);
            Position grounded(simulate(text, {.matcher = MatcherKind::Grounded}), seed);
            QCOMPARE(grounded.simulation().whyNotGrounded(StageId(0)).text(), "");
            for (; general.ending() == Ending::None; ++steps) {
                QVERIFY2(everyonesMoves(general) == everyonesMoves(grounded), text.c_str());
                const std::optional<Step> expected = advance(general, seed);
                const std::optional<Step> actual = advance(grounded, seed);
                QVERIFY2(expected && actual && expected->move == actual->move && expected->roll == actual->roll,
                         text.c_str());
            }
            QVERIFY2(general.progress() == grounded.progress() && general.facts() == grounded.facts(), text.c_str());
        }
        QVERIFY(steps > 1000);
    }

    void anEndlessTypeFallsBackAndSaysWhy() {
        const SharedSimulation simulation = simulate("n : type. z : n. s n : n. p n : pred.\n"
                                                     "stage m = { grow : p X -o p (s X). } #trace 3 m {p z}.",
                                                     {.matcher = MatcherKind::Grounded});
        QCOMPARE(simulation->matcher(StageId(0)), MatcherKind::General);
        QVERIFY(!simulation->whyNotGrounded(StageId(0)).empty());
        QCOMPARE(movesIn(tell(simulation, 1)), "grow z, grow (s z), grow (s (s z))");
    }
};

PLOTWRIGHT_TEST(MatcherTwinTest);

} // namespace plotwright::tests::worlds

#include "MatcherTwinTest.moc"
