#include "studio/editor/RuleSummary.h"
#include "studio/editor/TextSearch.h"
#include "tests/studio/debugger/Debugging.h"

#include <QAbstractItemModelTester>
#include <QCheckBox>

namespace plotwright::tests {

class CausesAndLimitsTest : public QObject {
    Q_OBJECT

private slots:
    void anEndlessProofShowsItsLimitInEveryLayout() {
        Debugging studio;
        studio.simulate("go : pred. calm : bwd. calm. ready : bwd.\nready" + QByteArray(" <- calm").repeated(30) +
                        " <- ready.\nstage dock = { sail : go * ready -o (). }\n#trace _ dock {go}.\n");
        const QString limit = "past the limit of 2000 nested goals";
        QTRY_VERIFY2(studio.notice().contains(limit), qPrintable(studio.notice()));
        studio.press("Ctrl+3");
        QTRY_VERIFY_WITH_TIMEOUT(Studio::wordsIn(studio.window.get()).contains(limit), 30'000);
    }

    void theStoryCanShowOnlyWhatLedToItsEnding() {
        Debugging studio;
        studio.simulate(R"(leaf : pred. song : pred. tea : pred. #turns day ordered. stage day = {
            pick : ~leaf * ~tea -o leaf @say "Picked.".  hum : ~song -o song @say "Hummed.".
            brew : leaf -o tea @say "Brewed.".  drink @stop : tea -o () @say "Drank.". } #trace 9 day {}.)");
        auto* list = studio.find<QAbstractItemView>("story");
        const QAbstractItemModelTester tester(list->model());
        auto* onlyCauses = studio.find<QCheckBox>("onlyCauses");
        QTest::keyClick(onlyCauses, Qt::Key_Space);
        studio.clickAndFinish("Run");
        QTRY_COMPARE(studio.story(), QStringList({"Picked.", "Brewed.", "Drank."}));
        studio.clickListRow("story", 2);
        QCOMPARE(studio.label("storyPlace"), "Step 3 of 4");
        studio.click("Back");
        QCOMPARE(studio.label("storyPlace"), "Step 2 of 4");
        QCOMPARE(list->currentIndex().data().toString(), "Picked.");
        QTest::keyClick(onlyCauses, Qt::Key_Space);
        QCOMPARE(list->currentIndex().data().toString(), "Hummed.");
    }

    void theRuleCardCastsThePersonThatTheRuleNames() {
        const SharedRuleSet rules =
            compile({"main.plot", "p : type. #actors p. lead : p. extra : p. here p : pred.\n"
                                  "stage s = { envy @by A : $here A * here B * B == lead -o (). }"})
                .rules;
        QCOMPARE(studio::summarise(*rules, {}, RuleId(0)).setting, "A move by extra, in s");
        QCOMPARE(studio::summarise(*rules, {}, RuleId(0)).needs.value(0).text, "B is lead");
    }

    void searchFindsAnAccentHoweverItIsStored() {
        const studio::TextSearch search(QString::fromUtf8("th\u00E9"), {});
        QCOMPARE(search.matchesIn("th\u00E9 the\u0301 the", FileId(0), {}).size(), 2U);
    }
};

PLOTWRIGHT_TEST(CausesAndLimitsTest);

} // namespace plotwright::tests

#include "CausesAndLimitsTest.moc"
