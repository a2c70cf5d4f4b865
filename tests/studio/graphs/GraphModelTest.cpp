#include "tests/support/TestRegistry.h"

#include "studio/diagrams/CausalityGraph.h"
#include "studio/diagrams/RuleGraph.h"
#include "studio/diagrams/people/RelationGraph.h"
#include "tests/studio/graphs/Stories.h"

#include <QTest>

#include <set>

using namespace plotwright;
using namespace plotwright::studio;
using namespace plotwright::tests;

class GraphModelTest : public QObject {
    Q_OBJECT

    using Scope = GraphOptions::Scope;

    /// Sorted, with `~>` for a fact that is kept.
    static QStringList arrowsOf(const Graph& graph) {
        QStringList arrows;
        for (const GraphEdge& edge : graph.edges)
            arrows << (graph.nodes[edge.from].text + (edge.kept ? " ~> " : " -> ") + graph.nodes[edge.to].text + ' ' +
                       edge.label)
                          .trimmed();
        arrows.sort();
        return arrows;
    }

    static QStringList actionsOf(const Graph& graph) {
        QStringList texts;
        for (const GraphNode& node : graph.nodes)
            if (node.kind == GraphNode::Kind::Action)
                texts << node.text;
        return texts;
    }

    static EventId stepOf(const Timeline& timeline, int step) { return EventId(timeline.setupLength() + step - 1); }

    static std::string marketRules() {
        return "good : type. wool : good. salt : good. tin : good. have good : pred. fame good : pred.\n"
               "stage market = { swap : have A * have B * [C : good] -o have C * have A.\n"
               "  boast : $have A -o fame A. cash : 2 fame A -o have A. }\n"
               "#trace 40 market {2 have wool, have salt}.";
    }

private slots:
    void plainCeptreShowsEveryResource() {
        QCOMPARE(
            arrowsOf(causalityGraph(Timeline(storyOf(farmRules)), {})),
            (QStringList{"bake -> pie", "cow -> graze", "egg -> bake", "egg -> bake", "grain -> lay", "grain -> lay",
                         "graze -> milk", "hen ~> lay", "hen ~> lay", "lay -> egg", "lay -> egg"}));
    }

    void causesLeaveOutWhatDidNotMatter() {
        const Timeline feud(storyOf(feudRules));
        const Graph graph = causalityGraph(feud, {.scope = Scope::Causes, .event = stepOf(feud, 4)});
        QCOMPARE(arrowsOf(graph),
                 (QStringList{"Ada insulted Bo. -> Bo is angry with Ada ×2", "Bo is angry with Ada -> Bo took a knife.",
                              "Bo is angry with Ada ~> Bo killed Ada.", "Bo took a knife. -> armed Bo",
                              "alive Ada -> Bo killed Ada.", "armed Bo ~> Bo killed Ada.",
                              "rude Ada Bo -> Ada insulted Bo."}));
        for (const GraphNode& node : graph.nodes)
            QCOMPARE(node.fatal, node.text == "Bo killed Ada.");
    }

    void effectsAndPeopleNarrowItDown() {
        const Timeline feud(storyOf(feudRules));
        QCOMPARE(actionsOf(causalityGraph(feud, {.scope = Scope::Effects, .event = stepOf(feud, 3)})),
                 (QStringList{"Bo took a knife.", "Bo killed Ada."}));
        QCOMPARE(actionsOf(causalityGraph(feud, {.person = PersonId(2)})), QStringList{"Cy sang."});
    }

    void aClockDatesAnEventByItsRound() {
        const Timeline feud(storyOf(std::string(feudRules) + "#turns day rounds. #clock day \"23:55\" 5."));
        QCOMPARE(causalityGraph(feud, {.facts = false}).nodes[NodeId(0)].caption, "Step 1, 23:55–00:00 · insult");
    }

    void setUpShowsOnRequest() {
        const Timeline feud(storyOf(feudRules));
        QCOMPARE(actionsOf(causalityGraph(feud, {})).size(), 4);
        const Graph whole = causalityGraph(feud, {.background = true});
        QCOMPARE(actionsOf(whole).size(), qsizetype(feud.size()));
        QVERIFY(arrowsOf(whole).contains("Cy woke. -> alive Cy"));
        QVERIFY(arrowsOf(whole).contains("alive Cy ~> Cy sang."));
    }

    void anUntoldEventStaysIfItLinksToldOnes() {
        const Timeline timeline(storyOf(R"(a : pred. b : pred. c : pred. idle : pred. stage s = {
            first : a -o b @say "First.". relay @reaction : b -o c. yawn @reaction : idle -o ().
            last : c -o () @say "Last.". } #trace _ s {a, idle}.)"));
        QCOMPARE(actionsOf(causalityGraph(timeline, {})), (QStringList{"First.", "relay", "Last."}));
    }

    void foldingFactsKeepsEveryCause() {
        for (Seed seed = 1; seed <= 20; ++seed) {
            const Timeline timeline(storyOf(marketRules(), seed));
            std::set<std::pair<EventId, EventId>> recorded;
            for (const EventId id : timeline.run().events.ids())
                for (const Use& use : timeline.run()[id].uses)
                    if (use.maker)
                        recorded.emplace(use.maker, id);

            std::set<std::pair<EventId, EventId>> direct;
            const Graph folded = causalityGraph(timeline, {.facts = false});
            for (const GraphEdge& edge : folded.edges)
                direct.emplace(folded.nodes[edge.from].event, folded.nodes[edge.to].event);
            std::set<std::pair<EventId, EventId>> throughFacts;
            const Graph full = causalityGraph(timeline, {});
            for (const GraphEdge& in : full.edges)
                for (const GraphEdge& out : full.edges)
                    if (in.to == out.from && full.nodes[in.to].fact)
                        throughFacts.emplace(full.nodes[in.from].event, full.nodes[out.to].event);
            QVERIFY(recorded.size() > 20);
            QVERIFY(direct == recorded);
            QVERIFY(throughFacts == recorded);
        }
    }

    void aLargeGraphFoldsItsFactsFirst() {
        QVERIFY(causalityGraph(Timeline(storyOf(countdownRules(240))), {}).note.isEmpty());
        const Graph graph = causalityGraph(Timeline(storyOf(countdownRules(300))), {});
        QCOMPARE(graph.nodes.size(), 300U);
        QVERIFY(graph.note.startsWith("Folded"));
    }

    void aLargerOneFoldsAroundTheSelection() {
        const Timeline timeline(storyOf(countdownRules(3000)));
        for (const EventId event : {EventId(0), EventId(126), EventId(1500), EventId(2999)}) {
            const Graph graph = causalityGraph(timeline, {.event = event});
            QVERIFY(graph.fits() && graph.note.startsWith("Folded"));
            int events = 0;
            bool showsSelection = false;
            for (const GraphNode& node : graph.nodes) {
                const bool isFold = node.kind == GraphNode::Kind::Fold;
                events += isFold ? node.text.section(' ', 0, 0).remove(QLocale().groupSeparator()).toInt() : 1;
                showsSelection = showsSelection || (!isFold && node.event == event);
            }
            QCOMPARE(events, 3000);
            QVERIFY(showsSelection);
        }
    }

    void rulesFeedOnlyWhatCanMatch() {
        const Run run = storyOf(R"(room : type. hall : room. attic : room. at room : pred. key : pred. gold : pred.
            able : bwd. able <- $key.
            stage s = { climb : at hall -o at attic. rummage : $at attic * ~key -o key.
              sweep : at hall * gold -o (). unlock : able * ~gold -o gold. } #trace 1 s {at hall}.)");
        const RuleSet& rules = run.rules();
        QCOMPARE(arrowsOf(ruleGraph(rules, {.facts = false})),
                 (QStringList{"climb ~> rummage at", "rummage ~> unlock key", "unlock -> sweep gold"}));
        const RuleId unlock = rules.findRules("unlock").front();
        QCOMPARE(arrowsOf(ruleGraph(rules, {.scope = Scope::Causes, .rule = unlock})),
                 (QStringList{"key ~> unlock", "rummage -> key"}));
        QCOMPARE(arrowsOf(ruleGraph(rules, {.scope = Scope::Effects, .rule = unlock})),
                 (QStringList{"gold -> sweep", "unlock -> gold"}));
    }

    void manyRulesFold() {
        std::string text = "a : pred. stage s = {";
        for (int rule = 0; rule < 600; ++rule)
            text += " r" + std::to_string(rule) + " : a -o a.";
        const Run run = storyOf(text + "} #trace 1 s {a}.");
        for (const bool facts : {true, false}) {
            const Graph graph = ruleGraph(run.rules(), {.rule = RuleId(599), .facts = facts});
            QVERIFY(graph.fits() && graph.note.contains("600"));
            QVERIFY(actionsOf(graph).contains("r599"));
        }
    }

    void relationsAreThoseOfTheMoment() {
        const Timeline feud(storyOf(feudRules));
        const auto after = [&](int step, PersonId only = {}) {
            return relationGraph(feud.rules(), feud.momentAt(feud.setupLength() + step).facts, {.person = only});
        };
        QCOMPARE(arrowsOf(after(0)), QStringList{"Ada -> Bo rude"});
        QCOMPARE(arrowsOf(after(1)), QStringList{"Bo -> Ada 😠 anger×2"});
        QCOMPARE(arrowsOf(after(1, PersonId(2))), QStringList());
        QVERIFY(!after(3).nodes[NodeId(0)].fatal);
        QVERIFY(after(4).nodes[NodeId(0)].fatal);
    }

    void withNoActorsConstantsAreRelated() {
        const Run run = storyOf("block : type. a : block. b : block. c : block. on block block : pred.\n"
                                "stage s = {} #trace _ s {on a b, on b c}.");
        QCOMPARE(arrowsOf(relationGraph(run.rules(), factsAfter(run, 0))), (QStringList{"a -> b on", "b -> c on"}));
    }
};

PLOTWRIGHT_TEST(GraphModelTest);
#include "GraphModelTest.moc"
