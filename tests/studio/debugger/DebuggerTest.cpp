#include "studio/plugins/Plugins.h"
#include "tests/studio/debugger/Debugging.h"

#include <QPushButton>

namespace plotwright::tests {

class DebuggerTest : public QObject {
    Q_OBJECT

private slots:
    void whyTheImportedSeduceNeverFires() {
        Debugging studio;
        const QString json = sourcePath("tests/fixtures/history/courtship.json");
        const studio::ImportedRules imported = studio::importFile(
            studio::Plugins(), json, {.actors = 2, .start = {"not_related a0 a1", "not_related a1 a0"}});
        QCOMPARE(imported.failure.text(), "");
        studio.simulate(imported.text.toUtf8());
        studio.showTab("Why not?");
        studio.clickRow("whyNotRules", "seduce");
        QTRY_COMPARE(studio.label("whyNotVerdict"), "seduce can't fire: its conditions are not met.");
        const QTreeWidgetItem* lacking = studio.row("nearMisses", "needs attraction a0 a1, has none");
        QVERIFY2(lacking, qPrintable(studio.rows("nearMisses").join('\n')));
        QCOMPARE(lacking->child(0)->text(0), "No other rule makes it.");
        QVERIFY(studio.row("nearMisses", "not_related a0 a1"));
        QTest::mouseClick(studio.find<QPushButton>("survey"), Qt::LeftButton);
        QTRY_VERIFY(studio.label("surveyFindings").startsWith("seduce is unreachable"));
    }

    void whyNotLeadsFromWhatIsMissingToWhatCouldMakeIt() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.makeMove("arm Ada");
        studio.makeMove("forgive Ada Bo");
        studio.makeMove("arm Bo");
        studio.showTab("Why not?");
        studio.clickRow("whyNotRules", "murder");
        QTRY_COMPARE(studio.rows("nearMisses").mid(0, 8),
                     (QStringList{"murder Ada Bo | 1 unmet", "alive Ada", "alive Bo", "weapon Ada",
                                  "needs 3 anger Ada Bo, has 1", "It was used up in step 2: Ada forgave Bo.",
                                  "These could make it:", "steal"}));
        studio.clickRow("nearMisses", "It was used up");
        QCOMPARE(studio.label("storyPlace"), "Step 2 of 3");
        studio.clickRow("nearMisses", "steal");
        QTRY_COMPARE(studio.label("whyNotVerdict"), "steal can fire, in 6 ways.");
    }

    void aSurveyOpensAStoryInWhichTheRuleFires() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.press("Shift+F6");
        studio.clickRow("whyNotRules", "murder");
        QTRY_VERIFY(studio.label("whyNotVerdict").startsWith("murder"));
        QTest::mouseClick(studio.find<QPushButton>("survey"), Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(studio.label("surveyFindings").startsWith("murder fired in"), 60'000);
        QTest::mouseClick(studio.find<QPushButton>("surveyExample"), Qt::LeftButton);
        QTRY_VERIFY(studio.find<QAbstractItemView>("story")->currentIndex().data().toString().contains(" killed "));
    }

    void breakOnAMurderGoBackAndForceTheOtherOutcomeOfATheft() {
        Debugging studio;
        studio.simulate(Debugging::inn().replace("@stop", ""));
        studio.showTab("Breakpoints");
        studio.enter("breakpointText", "murder");
        QTRY_VERIFY(studio.project().breakpoints().contains("murder"));
        for (int seed = 1; seed < 20 && !studio.notice().startsWith("Breakpoint"); ++seed) {
            studio.enter("seed", QString::number(seed));
            studio.press("Alt+Home");
            studio.pressAndFinish("F5");
        }
        QCOMPARE(studio.notice(), "Breakpoint: murder fired.");
        QVERIFY(studio.find<QAbstractItemView>("story")->currentIndex().data().toString().contains(" killed "));

        const QStringList first = studio.story();
        const int theft = studio.firstStepOf("steal");
        studio.clickListRow("story", theft);
        QTest::mouseClick(studio.find<QPushButton>("otherOutcome"), Qt::LeftButton);
        studio.finish();
        const QStringList second = studio.story();
        QCOMPARE(second.first(second.size() - 1), first.first(theft - 1));
        QVERIFY(second.last().contains("wrist") != first[theft - 1].contains("wrist"));

        studio.showTab("Branch 2 of 2");
        QTRY_COMPARE(studio.rows("branches").size(), 2);
        QCOMPARE(studio.rows("ownEvents"), QStringList{QString("%1. %2").arg(theft).arg(second.last())});
        QCOMPARE(studio.rows("otherEvents").size(), first.size() - theft + 1);
        QCOMPARE(studio.rows("differences").filter(QRegularExpression(R"(^dead \w+ \| 0 \| 1$)")).size(), 1);
        studio.click("Remove this branch");
        QCOMPARE(studio.story(), first);
    }

    void aNewSeedDoesNotLoseBranches() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.makeMove("arm Ada");
        studio.press("Shift+F7");
        studio.makeMove("arm Bo");
        studio.enter("seed", "2");
        studio.enter("seed", "3");
        QCOMPARE(studio.story(), {});
        studio.trigger("bringBack");
        QCOMPARE(studio.story(), QStringList{"Bo took a knife from the kitchen."});
        QCOMPARE(studio.session().history()->branches().size(), 2U);
        QCOMPARE(studio.find<QLineEdit>("seed")->text(), "1");
    }

    void breakpointsTakeNamesAndRefuseMistakes() {
        Debugging studio;
        studio.simulate(Debugging::inn());
        studio.showTab("Breakpoints");
        studio.choose("breakpointKind", "A fact appears");
        studio.enter("breakpointText", "wepon Cy");
        QTRY_VERIFY(Studio::wordsIn(studio.find<QTabWidget>("storyViews")).contains("wepon"));
        studio.enter("breakpointText", "weapon Cy");
        studio.project().setBreakpoint("elope", true);
        QTRY_COMPARE(studio.rows("breakpoints").size(), 3);
        QVERIFY(studio.row("breakpoints", "When elope fires"));
        studio.pressAndFinish("F5");
        QCOMPARE(studio.notice(), "Breakpoint: weapon Cy appeared.");

        studio.clickRow("breakpoints", "When elope fires");
        studio.click("Remove");
        QVERIFY(studio.project().breakpoints().empty());
    }

    void aDecisionShowsTheWeaponThenMurderPlan() {
        Debugging studio;
        studio.simulate(Debugging::inn().replace("2 anger ada bo", "3 anger ada bo") + "#turns evening rounds.\n");
        studio.choose("agent", "Planning (MCTS)");
        studio.clickAndFinish("Step");
        QCOMPARE(studio.story(), QStringList{"Ada took a knife from the kitchen."});
        studio.click("Why this move?");
        QTRY_VERIFY2(studio.label("plan").startsWith("1. Ada took a knife from the kitchen.\n2. Ada killed Bo."),
                     qPrintable(studio.label("plan")));
        const QTreeWidgetItem* chosen = studio.find<QTreeWidget>("candidates")->topLevelItem(0);
        QCOMPARE(chosen->text(0), "arm Ada");
        QCOMPARE(chosen->child(0)->text(0), "murder Ada Bo");

        const QTreeWidgetItem* other =
            studio.find<QTreeWidget>("candidates")->findItems("forgive Ada Bo", Qt::MatchExactly).value(0);
        QTest::mouseClick(other->treeWidget()->viewport(), Qt::LeftButton, {},
                          other->treeWidget()->visualItemRect(other).center());
        studio.clickAndFinish("Make this move instead");
        QCOMPARE(studio.story(), QStringList{"Ada forgave Bo."});
        QCOMPARE(studio.session().history()->branches().size(), 2U);
    }
};

PLOTWRIGHT_TEST(DebuggerTest);

} // namespace plotwright::tests

#include "DebuggerTest.moc"
