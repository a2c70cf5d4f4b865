#include "studio/graphs/GraphPanel.h"
#include "tests/studio/crowd/Town.h"
#include "tests/studio/debugger/Debugging.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>
#include <QToolButton>

using namespace plotwright;
using namespace plotwright::studio;
using namespace plotwright::tests;

namespace plotwright::tests::crowd {

struct Visitor : Debugging {
    explicit Visitor(const std::string& rules) { simulate(QByteArray::fromStdString(rules)); }

    QStringList cast() const {
        const QAbstractItemModel* model = find<QListView>("cast")->model();
        QStringList names;
        for (int row = 0; row < model->rowCount(); ++row)
            names << model->index(row, 0).data().toString();
        return names;
    }

    GraphView& graph() const {
        if (!QTest::qWaitFor([this] { return !find<GraphPanel>({})->isDrawing(); }, 30'000))
            qFatal("The graph was never drawn.");
        return *find<GraphView>("graphView");
    }

    QStringList drawn(GraphNode::Kind kind) const {
        QStringList texts;
        for (const GraphNode& node : graph().graph().nodes)
            if (node.kind == kind)
                texts << (node.text + ' ' + node.caption).trimmed();
        texts.sort();
        return texts;
    }

    /// Near its top, which for a group is its name.
    void clickNode(const QString& text) const {
        const auto& nodes = graph().graph().nodes;
        const auto node = std::ranges::find(nodes, text, &GraphNode::text);
        QVERIFY2(node != nodes.end(), qPrintable(text));
        QTest::mouseClick(graph().viewport(), Qt::LeftButton, {},
                          graph().mapFromScene(node->box.center().x(), node->box.top() + 8));
    }

    QStringList legend() const {
        QStringList names = rows("rewardsLegend");
        return names.replaceInStrings(QRegularExpression(" \\| .*"), "");
    }
};

} // namespace plotwright::tests::crowd

using plotwright::tests::crowd::Visitor;

class CrowdViewsTest : public QObject {
    Q_OBJECT

    using Kind = GraphNode::Kind;

private slots:
    void theCastIsSearchedByNameAndByFacts() {
        const Visitor town(townRules(4, 6, 10));
        const QAbstractItemModelTester tester(town.find<QListView>("cast")->model());
        QCOMPARE(town.cast().size(), 24);
        town.enter("castSearch", "MULLER 17");
        QTRY_COMPARE(town.session().selectedPerson(), PersonId(17));
        QCOMPARE(town.cast(), QStringList{"Ann 17 Müller"});
        QCOMPARE(town.label("castFound"), "1 of 24");

        // Those who are called 3 come before those who only live there.
        town.enter("castSearch", "kemp 3");
        QTRY_COMPARE(town.cast(), (QStringList{"Ann 3 Kemp", "Ann 18 Kemp", "Ann 21 Kemp"}));
        town.clickListRow("cast", 2);
        QCOMPARE(town.session().selectedPerson(), PersonId(21));
        town.enter("castSearch", "emp");
        QTRY_COMPARE(town.label("castFound"), "Nobody");
        town.find<QLineEdit>("castSearch")->clear();
        QTRY_COMPARE(town.cast().size(), 24);
        QCOMPARE(town.find<QListView>("cast")->currentIndex().row(), 21);
    }

    void aSmallCastHasNoSearchButHasPages() {
        Debugging inn;
        inn.simulate(Debugging::inn());
        QVERIFY(!inn.find<QLineEdit>("castSearch"));
        auto* cast = inn.find<QListView>("cast");
        const QPoint second = cast->visualRect(cast->model()->index(1, 0)).center();
        QTest::mouseClick(cast->viewport(), Qt::LeftButton, {}, second);
        QTest::mouseDClick(cast->viewport(), Qt::LeftButton, {}, second);
        QTRY_COMPARE(inn.label("personName"), "Bo");
    }

    void aPageHasFactsTiesAndALife() {
        const Visitor town(townRules(4, 6, 1500));
        town.showTab("People");
        town.clickRow("personTies", "Ann 6 Kemp");
        QTRY_COMPARE(town.label("personName"), "Ann 6 Kemp");
        QCOMPARE(town.rows("personFacts"), (QStringList{"Ann 6 lives in Street 1", "purse Ann 6 50"}));
        QCOMPARE(town.rows("personTies"),
                 (QStringList{"friendship | 4", "Ann 6 is a friend of Ann 7", "Ann 6 is a friend of Ann 8",
                              "Ann 6 is a friend of Ann 10", "Ann 6 is a friend of Ann 11", "debt | 2",
                              "Ann 6 owes Ann 12", "Ann 0 owes Ann 6"}));
        town.clickRow("personTies", "Ann 0 owes");
        QTRY_COMPARE(town.label("personName"), "Ann 0 Kemp");

        town.clickAndFinish("Run");
        QTRY_VERIFY(town.find<QCheckBox>("showRoutine"));
        QVERIFY(!town.row("personLife", "work"));
        QTest::keyClick(town.find<QCheckBox>("showRoutine"), Qt::Key_Space);
        const qsizetype events = town.story().filter(QRegularExpression("\\bAnn 0\\b")).size();
        QVERIFY(events > 60);
        QTRY_COMPARE(town.rows("personLife").size(), events);
        const QString third = town.rows("personLife")[2];
        town.clickRow("personLife", third);
        QCOMPARE(town.label("storyPlace"), "Step " + third.section(" | ", -1) + " of " + QLocale().toString(1500));
    }

    void theGraphGoesFromGroupsToOnePerson() {
        const Visitor town(townRules(4, 6, 10));
        town.showTab("Graph");
        town.choose("graphKind", "Relationships");
        QCOMPARE(town.drawn(Kind::Group), (QStringList{"Ann 0 Kemp's circle 6", "Ann 12 Kemp's circle 6",
                                                       "Ann 18 Kemp's circle 6", "Ann 6 Kemp's circle 6"}));
        QCOMPARE(town.drawn(Kind::Swatch), (QStringList{"debt 3", "friendship 96"}));
        QCOMPARE(town.graph().graph().edges.size(), 3U + 48U);

        town.clickNode("debt");
        QCOMPARE(town.find<QComboBox>("graphRelation")->currentText(), "debt");
        QCOMPARE(town.drawn(Kind::Member), (QStringList{"Ann 0 Kemp", "Ann 12 Kemp", "Ann 18 Kemp", "Ann 6 Kemp"}));
        town.choose("graphRelation", "All relations");

        town.choose("graphGrouping", "Group by street");
        town.clickNode("Street 2");
        QCOMPARE(town.drawn(Kind::Member).size(), 6);
        town.clickNode("Ann 12 Kemp");
        QCOMPARE(town.session().selectedPerson(), PersonId(12));
        QCOMPARE(town.drawn(Kind::Member), (QStringList{"Ann 13 Lund", "Ann 14 Müller", "Ann 16 Lund", "Ann 17 Müller",
                                                        "Ann 18 Kemp", "Ann 6 Kemp"}));
        town.choose("graphReach", "Two ties away");
        QCOMPARE(town.drawn(Kind::Member).size(), 6 + 1 + 4 + 4 + 1);

        town.clickNode("Ann 12 Kemp");
        QCOMPARE(town.drawn(Kind::Member).size(), 6);
        QTest::mouseClick(town.find<QToolButton>("leaveGroup"), Qt::LeftButton);
        QCOMPARE(town.drawn(Kind::Group), (QStringList{"Street 0 6", "Street 1 6", "Street 2 6", "Street 3 6"}));
    }

    void curvesAreABandWithTheChosenOnTop() {
        const Visitor town(townRules(4, 6, 200));
        town.clickAndFinish("Run");
        town.showTab("Curves");
        QTRY_COMPARE(town.legend().size(), 7);
        const auto valueIn = [&](int row) { return town.rows("rewardsLegend")[row].section(" | ", 1); };
        QCOMPARE(valueIn(5), valueIn(0));
        QCOMPARE(valueIn(6), valueIn(4));
        town.clickListRow("cast", 1);
        town.clickListRow("cast", 2);
        const QStringList band{"Highest", "Upper quartile", "Median", "Lower quartile", "Lowest"};
        QTRY_COMPARE(town.legend(), (band + QStringList{"Ann 1 Lund", "Ann 2 Müller"}));
        town.clickRow("rewardsLegend", "Ann 1");
        town.find<QTreeWidget>("rewardsLegend")->actions().at(0)->trigger();
        QTRY_COMPARE(town.legend(), (band + QStringList{"Ann 2 Müller"}));
        town.choose("curvesMeasure", "Each person: savings");
        town.press("Alt+Home");
        QTRY_COMPARE(town.rows("rewardsLegend").value(2), "Median | 50");
    }

    void aLongStoryAndItsFactsStayNavigable() {
        const Visitor town(townRules(10, 30, 2000));
        QTRY_VERIFY(town.row("facts", "friend | " + QLocale().toString(1200)));
        town.clickAndFinish("Run");
        auto* story = town.find<QAbstractItemView>("story");
        QVERIFY(story->viewport()->rect().contains(story->visualRect(story->currentIndex()).center()));
        QTest::keyClick(story, Qt::Key_Home);
        QTest::keyClick(story, Qt::Key_Down);
        QCOMPARE(town.session().cursor(), 1U);
        QTest::keyClick(story, Qt::Key_End);
        QCOMPARE(town.session().cursor(), 2000U);
    }

    void runWaitsForTheSetUp() {
        const Visitor town(townRules(4, 6, 50));
        town.trigger("tellAfresh");
        QVERIFY(town.session().isBusy());
        town.trigger("runStory");
        QTRY_COMPARE(town.label("storyPlace"), "Step 50 of 50");
    }

    void aTownsBatchWaitsToBeAskedFor() {
        const Visitor town(townRules(4, 30, 5));
        town.press("Ctrl+3");
        QVERIFY(Studio::wordsIn(town.window.get()).contains("What are these stories like?"));
        town.press("Ctrl+B");
        QTRY_VERIFY(!Studio::wordsIn(town.window.get()).contains("What are these stories like?"));
    }

    void onlyOnePersonsMovesAreListed() {
        std::string rules = townRules(4, 6, 10);
        rules.replace(rules.find("town rounds"), 11, "town actors");
        const Visitor town(rules);
        QTRY_COMPARE(town.rows("moves").filter(QRegularExpression("^work ")).size(), 1);
        town.clickListRow("cast", 3);
        QTRY_COMPARE(town.rows("moves").filter(QRegularExpression("^work ")), QStringList{"work Ann 3 50"});
    }
};

PLOTWRIGHT_TEST(CrowdViewsTest);
#include "CrowdViewsTest.moc"
