#include "tests/support/TestRegistry.h"

#include "core/story/Causality.h"
#include "studio/charts/CrowdCurves.h"
#include "studio/diagrams/CausalityGraph.h"
#include "studio/diagrams/GraphLayout.h"
#include "studio/diagrams/GraphPainter.h"
#include "studio/diagrams/people/Circles.h"
#include "studio/diagrams/people/RelationGraph.h"
#include "tests/studio/crowd/Town.h"
#include "tests/studio/graphs/Stories.h"

#include <QTest>

#include <set>

using namespace plotwright;
using namespace plotwright::studio;
using namespace plotwright::tests;

class CrowdModelTest : public QObject {
    Q_OBJECT

    static std::vector<GraphNode> nodesOf(const Graph& graph, GraphNode::Kind kind) {
        std::vector<GraphNode> found;
        std::ranges::copy_if(graph.nodes, std::back_inserter(found),
                             [&](const GraphNode& node) { return node.kind == kind; });
        return found;
    }

    static qreal distance(const QRectF& one, const QRectF& other) {
        return QLineF(one.center(), other.center()).length();
    }

private slots:
    void circlesAreTheGroupsThatWerePlanted() {
        constexpr std::int64_t groups = 6;
        for (Seed seed = 1; seed <= 10; ++seed) {
            Random random(seed);
            Ties ties;
            for (std::int64_t from = 0; from < 90; ++from)
                for (std::int64_t to = 0; to < 90; ++to)
                    if (from != to && random.below(100) < (from % groups == to % groups ? 50U : 2U))
                        ties.push_back({Value::ofNumber(from), Value::ofNumber(to)});
            const auto circles = findCircles(ties);
            QCOMPARE(std::ssize(circles), groups);
            for (const std::vector<Value>& circle : circles)
                for (const Value& member : circle)
                    QCOMPARE(member.number() % groups, circle.front().number() % groups);
        }
    }

    void groupsLieApartAndHoldTheirPeople_data() {
        QTest::addColumn<int>("streets");
        QTest::addColumn<int>("peopleInEach");
        QTest::newRow("named") << 7 << 9;
        QTest::newRow("dots") << 12 << 40;
        QTest::newRow("many small groups") << 70 << 5;
    }
    void groupsLieApartAndHoldTheirPeople() {
        QFETCH(int, streets);
        QFETCH(int, peopleInEach);
        const Run run = storyOf(townRules(streets, peopleInEach, 1));
        Graph graph = relationGraph(run.rules(), factsAfter(run, 0), {.groupBy = run.rules().findPredicate("lives")});
        QVERIFY(layOut(graph).empty());
        const std::vector<GraphNode> groups = nodesOf(graph, GraphNode::Kind::Group);
        QCOMPARE(std::ssize(groups), streets);
        for (const GraphNode& one : groups)
            for (const GraphNode& other : std::span(groups.data(), &one))
                QVERIFY(distance(discOf(one), discOf(other)) > (one.box.width() + other.box.width()) / 2);
        std::set<std::pair<qreal, qreal>> seats;
        for (const GraphNode& node : graph.nodes) {
            if (!node.isSomebody())
                continue;
            const GraphNode& group = graph.nodes[node.parent];
            QCOMPARE(group.text, QString("Street %1").arg(int(node.person.index()) / peopleInEach));
            QVERIFY(distance(node.box, discOf(group)) < group.box.width() / 2);
            seats.emplace(node.box.center().x(), node.box.center().y());
        }
        QCOMPARE(std::ssize(seats), streets * peopleInEach);
    }

    void tiesThatAreTooManyAreBundled() {
        const Run run = storyOf(townRules(10, 30, 1));
        const Graph graph =
            relationGraph(run.rules(), factsAfter(run, 0), {.groupBy = run.rules().findPredicate("surname")});
        // Friends are one or two doors apart, so never of one family. Debtors are thirty apart, so always.
        QCOMPARE(std::ranges::count(graph.edges, 400, &GraphEdge::bundled), 3);
        QCOMPARE(std::ranges::count(graph.edges, 0, &GraphEdge::bundled), 9);
    }

    void ofTooManyTiesWithinGroupsTheRarestAreDrawn() {
        std::string rules = townRules(2, 45, 1);
        rules.insert(rules.find("[each A]"), "grudge p3 p20, ");
        const Run run = storyOf(rules);
        const Graph graph =
            relationGraph(run.rules(), factsAfter(run, 0), {.groupBy = run.rules().findPredicate("lives")});
        QStringList arrows;
        for (const GraphEdge& edge : graph.edges)
            arrows << graph.nodes[edge.from].text + " -> " + graph.nodes[edge.to].text;
        QCOMPARE(arrows, (QStringList{"Ann 0 Kemp -> Ann 45 Kemp", "Ann 3 Kemp -> Ann 20 Müller"}));
        QCOMPARE(graph.nodes[NodeId(0)].hues, (std::vector<std::pair<std::size_t, int>>{{0, 180}, {1, 1}, {2, 1}}));
    }

    void aCrowdsCausesAreThoseNearestToTheEvent() {
        const Timeline town(storyOf(townRules(4, 5, 1200)));
        EventId work(600);
        while (town.rules().rules[town.run()[work].move.rule].name != "work")
            work = EventId(work.index() + 1);
        // A purse passes from each of a person's working days to their next, and to nobody else.
        std::vector<EventId> days = allCauses(town.run(), work);
        const std::vector<EventId> later = allEffects(town.run(), work);
        days.erase(days.begin(), days.end() - 8);
        days.insert(days.end(), later.begin() + 1, later.begin() + 8);
        std::vector<EventId> shown;
        for (const GraphNode& node : causalityGraph(town, {.event = work}).nodes)
            shown.push_back(node.event);
        QCOMPARE(shown.size(), 16U);
        QVERIFY(std::ranges::includes(shown, days));
    }

    void theBandIsTheCastInOrder() {
        for (Seed seed = 1; seed <= 3; ++seed) {
            const Timeline town(storyOf(townRules(3, 7, 300), seed));
            const RuleSet& rules = town.rules();
            const PredicateId purse = rules.findPredicate("purse");
            const PredicateId grudge = rules.findPredicate("grudge");
            QCOMPARE(measurablePredicates(rules), (std::vector{purse, grudge}));
            using Reading = std::function<double(const Moment&, PersonId)>;
            const std::vector<std::pair<PersonMeasure, Reading>> measures{
                {{}, [](const Moment& now, PersonId who) { return now.scores[who][0] + now.scores[who][1]; }},
                {{.need = NeedId(1)}, [](const Moment& now, PersonId who) { return now.scores[who][1]; }},
                {{.predicate = purse},
                 [&](const Moment& now, PersonId who) {
                     return double(now.facts.attribute(purse, rules.valueOf(who)).number());
                 }},
                {{.predicate = grudge}, [&](const Moment& now, PersonId who) {
                     std::int64_t held = 0;
                     for (const PersonId other : rules.cast.ids())
                         held += now.facts.count({grudge, {rules.valueOf(who), rules.valueOf(other)}});
                     return double(held);
                 }}};
            for (const auto& [measure, read] : measures) {
                const Curves curves = crowdCurves(town, measure, {PersonId(4)});
                for (std::int64_t step = 0; step <= 300; ++step) {
                    const Moment now = town.momentAt(step);
                    std::vector<double> all;
                    for (const PersonId person : rules.cast.ids())
                        all.push_back(read(now, person));
                    std::ranges::sort(all);
                    std::vector<double> drawn;
                    for (const Curve& curve : curves)
                        drawn.push_back(curve.valueAt(step));
                    QCOMPARE(drawn, (std::vector{all[20], all[15], all[10], all[5], all[0], read(now, PersonId(4))}));
                }
            }
        }
    }
};

PLOTWRIGHT_TEST(CrowdModelTest);
#include "CrowdModelTest.moc"
