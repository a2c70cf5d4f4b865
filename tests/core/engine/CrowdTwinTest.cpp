#include "core/agents/SimpleAgents.h"
#include "core/engine/Query.h"
#include "core/engine/StagePlan.h"
#include "core/engine/general/Solver.h"
#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <QTest>

namespace plotwright::tests::worlds {
namespace {

/// Writes towns whose rules use every construct that the general matcher orders, narrows or watches in its own way.
class TownPlanner {
public:
    TownPlanner(Seed seed, int people) : m_random(seed), m_people(people) {}

    std::string town(int steps) {
        std::string text = "person : type. #actors person. #cast " + std::to_string(m_people) +
                           ".\nplace : type [1 .. " + std::to_string(1 + m_people / 6) +
                           "]. news : type. about person : news. weather : news.\n"
                           "at person place : pred. awake person : pred. red person : pred. coin person : pred.\n"
                           "likes person person : pred. heard person news : pred. bell : pred. spark person : pred.\n"
                           "noted person : bwd. noted A <- $red A. noted A <- $likes B A <- ~red B.\n"
                           "fond person person : bwd. fond A B <- $likes A B. fond A B <- $heard A (about B).\n"
                           "pays person : bwd. pays A <- coin A. pays A <- red A.\n"
                           "#draw at from place.\n"
                           "#never \"mutual\" : likes A B * likes B A * red A.\n"
                           "#always \"few\" for awake A : at_most 1 likes A _.\n"
                           "stage main = {\n"
                           "walk @by A : at A R * $awake A * [S : place] * [S <> R] -o at A S.\n";
        for (int rule = 0; rule < 5; ++rule)
            text += "r" + std::to_string(rule) + this->rule();
        text += oneOf({"", "flare @reaction : $awake B * $likes A B * spark A -o heard B (about A).\n"});
        text += oneOf({"", "", "ring : $at _ 1 * ~bell -o bell.\n"});
        const std::string turns = oneOf({"actors", "actors", "rounds", "matches", "matches", "ordered"});
        if (turns == "rounds")
            text += "wake @by A @each_round : $at A _ * ~awake A -o awake A.\n"
                    "pay @each_round : $red A * $awake B -o coin B.\n";
        return text + "}\n#turns main " + turns + ".\n#trace " + std::to_string(steps) +
               " main { [each A] awake A, [each A] 2 coin A, 2 red a0, !red a2, likes a0 a1, heard a1 weather }.\n";
    }

private:
    std::string oneOf(std::initializer_list<const char*> choices) {
        return choices.begin()[m_random.below(choices.size())];
    }

    std::string fact() {
        return oneOf({"red A", "red B", "coin A", "coin B", "likes A B", "likes B A", "heard A (about B)", "bell"});
    }

    std::string premise() {
        if (m_random.chance(0.4))
            return oneOf({"noted B", "~noted A", "fond A B", "fond B D * $awake D", "pays B", "~likes A C", "~2 coin B",
                          "~(likes E B * red E)", "$likes _ A", "$heard B N", "$at A P * [Q = P + 1] * ~at B Q"});
        return oneOf({"", "$", "$", "~", "~", "2 ", "!"}) + fact();
    }

    std::string rule() {
        std::string text = oneOf({"", "", "", "", "", " @priority 1", " @weight 0.3"}) + " @by A : ";
        text += oneOf({"$awake A * $awake B", "$at A R * $at B R", "$awake A * $awake B * $at A R * $at B R",
                       "$awake A * [B : person]"});
        for (auto count = m_random.below(3); count > 0; --count)
            text += " * " + premise();
        text += oneOf({"", "", "", " * awake B"});
        text += " -o " + fact();
        return text + " * " + oneOf({"coin A", "awake B", "spark A", "red B", "likes A B"}) + ".\n";
    }

    Random m_random;
    int m_people;
};

using WaysByMove = std::map<Move, double>;

/// Tries the premises just as they are written, from nothing.
WaysByMove plainMoves(const Position& position, RuleId rule, PersonId actor) {
    WaysByMove moves;
    Bindings bindings;
    bindActor(position.rules(), rule, actor, bindings);
    Solver solver(position.rules());
    solver.solve(position.facts(), position.rules().rules[rule].premises, bindings, [&](double ways) {
        moves[solver.moveOf(rule, bindings)] += ways;
        return true;
    });
    return moves;
}

bool listsPlainMoves(const Position& position, RuleId rule, PersonId actor) {
    std::vector<Match> listed;
    position.world().collect(rule, actor, listed);
    const bool countsWays = position.world().plan().planOf(rule).countsWays;
    return std::ranges::equal(listed, plainMoves(position, rule, actor), [&](const Match& match, const auto& plain) {
        return *match.move == plain.first && match.ways == (countsWays ? plain.second : 1);
    });
}

bool knowsWhoIsAble(const Position& position) {
    const PersonSet& able = position.world().ablePeople();
    std::size_t count = 0;
    for (const PersonId person : position.rules().cast.ids()) {
        const auto givesMove = [&](RuleId rule) {
            Bindings bindings;
            bindActor(position.rules(), rule, person, bindings);
            return position.rules().rules[rule].timing == Timing::Turn &&
                   holds(position.rules(), position.facts(), position.rules().rules[rule].premises, bindings);
        };
        if (std::ranges::any_of(position.world().plan().rules, givesMove) &&
            (count == able.size() || able.nth(count++) != person))
            return false;
    }
    return count == able.size();
}

/// The random agent's move, picked from a list of them all.
Move listedChoice(const Position& position, Seed seed) {
    const bool isChoice = position.turn().kind == Turn::Kind::Choice;
    const std::span<const Match> offers = position.offers(isChoice ? nextSeat(position, seed).actor : PersonId());
    Random random(seed, Stream::Agents, static_cast<std::uint64_t>(position.progress().events));
    return position.turn().kind == Turn::Kind::Reaction ? *offers.front().move : pickAtRandom(position, offers, random);
}

/// Updates `kept`, and gives those that were kept until now.
std::vector<InvariantId> newlyBroken(const Position& position, Table<InvariantId, bool>& kept) {
    std::vector<InvariantId> broken;
    for (const InvariantId id : kept.ids()) {
        const bool isKeptNow = isKept(position.rules(), position.facts(), position.rules().invariants[id]);
        if (kept[id] && !isKeptNow)
            broken.push_back(id);
        kept[id] = isKeptNow;
    }
    return broken;
}

} // namespace

class CrowdTwinTest : public QObject {
    Q_OBJECT

private slots:
    void theGeneralMatcherAgreesWithAPlainSearch_data() {
        QTest::addColumn<int>("people");
        QTest::addColumn<int>("towns");
        QTest::addColumn<int>("steps");
        QTest::newRow("3") << 3 << 60 << 30;
        QTest::newRow("9") << 9 << 30 << 40;
        QTest::newRow("20") << 20 << 16 << 50;
        QTest::newRow("70") << 70 << 4 << 40;
    }

    void theGeneralMatcherAgreesWithAPlainSearch() {
        QFETCH(int, people);
        QFETCH(int, towns);
        QFETCH(int, steps);
        int taken = 0;
        std::size_t breaches = 0;
        for (Seed seed = 1; std::cmp_less_equal(seed, towns); ++seed) {
            const std::string text = TownPlanner(seed * 1000 + people, people).town(steps);
            Position position(simulate(text, {.matcher = MatcherKind::General}), seed);
            Table<InvariantId, bool> kept(position.rules().invariants.size(), true);
            Random random(seed);
            for (; position.ending() == Ending::None; ++taken) {
                // Lists that are asked for at uneven times miss different numbers of changes.
                for (const RuleId rule : position.world().plan().rules)
                    for (const PersonId actor : {PersonId(), PersonId(1)})
                        QVERIFY2(random.chance(0.5) || listsPlainMoves(position, rule, actor), text.c_str());
                QVERIFY2(!position.world().plan().seated || knowsWhoIsAble(position), text.c_str());
                const Move expected = listedChoice(position, seed);
                const std::optional<Step> step = advance(position, seed);
                QVERIFY2(step && step->move == expected, text.c_str());
                QVERIFY2(position.breaches() == newlyBroken(position, kept), text.c_str());
                breaches += position.breaches().size();
            }
        }
        QVERIFY(taken > towns * steps / 2 && breaches > 0);
    }

    /// Its list is long enough to be split, emptied block by block, and given an index by its second column.
    void pairingOffKeepsItsListRight() {
        Position position(
            simulate("person : type. #actors person. #cast 80. lead person : pred. follow person : pred.\n"
                     "stage m = { dance @by A : lead A * follow B -o [0.2] follow B | [0.6] lead A * follow A"
                     " | [else] (). } #turns m matches. #trace 400 m { [each A] lead A, [each A] follow A }."),
            1);
        while (position.ending() == Ending::None) {
            QVERIFY(position.progress().steps % 8 != 0 || listsPlainMoves(position, RuleId(0), {}));
            QVERIFY(advance(position, 1));
        }
        QVERIFY(position.progress().steps > 100);
        QVERIFY(listsPlainMoves(position, RuleId(0), {}));
    }

    void aStoryOfTenThousandRuns() {
        const Run run = tell(simulate("person : type. #actors person. #cast 10000. idle person : pred.\n"
                                      "stage m = { work @by A : idle A -o (). } #trace _ m { [each A] idle A }."),
                             1);
        QCOMPARE(run.ending, Ending::Quiescent);
        QCOMPARE(run.events.size(), 10'000U);
    }
};

PLOTWRIGHT_TEST(CrowdTwinTest);

} // namespace plotwright::tests::worlds

#include "CrowdTwinTest.moc"
