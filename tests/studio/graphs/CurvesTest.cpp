#include "tests/support/TestRegistry.h"

#include "studio/charts/CurveChart.h"
#include "studio/charts/CurvesPane.h"
#include "studio/widgets/Theme.h"
#include "tests/studio/graphs/PaneFixture.h"

#include <QCompleter>
#include <QLineSeries>
#include <QToolTip>
#include <QTreeWidget>

using namespace plotwright;
using namespace plotwright::studio;
using namespace plotwright::tests;

namespace {

struct CurvesFixture : PaneFixture<CurvesPane> {
    using PaneFixture::PaneFixture;

    QString legend(const char* name = "rewardsLegend") const {
        const auto& list = find<QTreeWidget>(name);
        QStringList rows;
        for (int row = 0; list.isVisible() && row < list.topLevelItemCount(); ++row)
            rows << list.topLevelItem(row)->text(0) + ' ' + list.topLevelItem(row)->text(1);
        return rows.join(", ");
    }

    CurveChart& chart() const { return find<CurveChart>("rewardsChart"); }
    QLineSeries& line(int index) const { return *static_cast<QLineSeries*>(chart().chart()->series().at(index)); }
};

} // namespace

class CurvesTest : public QObject {
    Q_OBJECT

private slots:
    void rewardsShowInTotalAndByNeed() {
        CurvesFixture curves(feudRules);
        QTRY_COMPARE(curves.legend(), "Ada 10, Bo 21, Cy 7");
        QCOMPARE(curves.line(1).points().mid(0, 5), (QList<QPointF>{{0, 0}, {1, -4}, {2, -4}, {3, -9}, {4, 21}}));
        QCOMPARE(curves.line(1).color(), theme().personColour(PersonId(1)));
        curves.choose("curvesMeasure", "Reward for calm");
        QTRY_COMPARE(curves.legend(), "Ada 0, Bo -9, Cy 7");
        curves.choose("curvesMeasure", "Bo, need by need");
        QTRY_COMPARE(curves.legend(), "Bo 21, pride 30, calm -9");
        curves.goToStep(1);
        QCOMPARE(curves.legend(), "Bo -4, pride 0, calm -4");
    }

    void hoverNamesTheEventAndAClickGoesThere() {
        const CurvesFixture curves(feudRules);
        QTRY_VERIFY(!curves.legend().isEmpty());
        QTRY_VERIFY(curves.chart().chart()->plotArea().width() > 400);
        const QPoint point = curves.chart().pointAt(3, -9);
        QMouseEvent hover(QEvent::MouseMove, point, curves.chart().mapToGlobal(point), Qt::NoButton, {}, {});
        QCoreApplication::sendEvent(curves.chart().viewport(), &hover);
        QVERIFY(QToolTip::text().contains("Step 3: Bo took a knife.\nBo: -4 → -9"));
        QTest::mouseClick(curves.chart().viewport(), Qt::LeftButton, {}, point);
        QCOMPARE(curves.step(), 3U);
        QTest::keyClick(&curves.chart(), Qt::Key_Left);
        QCOMPARE(curves.step(), 2U);
    }

    void aLongStoryZoomsAndFollowsTheCursor() {
        CurvesFixture curves(countdownRules(2000));
        QTRY_VERIFY(!curves.legend("countsLegend").isEmpty());
        auto& chart = curves.find<CurveChart>("countsChart");
        QTRY_VERIFY(chart.chart()->plotArea().width() > 400);
        for (int press = 0; press < 12; ++press)
            QTest::keyClick(&chart, Qt::Key_Plus);
        curves.goToStep(700);
        QVERIFY(chart.rect().contains(chart.pointAt(703, 1)) && !chart.rect().contains(chart.pointAt(800, 1)));
        QTest::mouseClick(chart.viewport(), Qt::LeftButton, {}, chart.pointAt(703, 1));
        QCOMPARE(curves.step(), 703U);
        QTest::keyClick(&chart, Qt::Key_0);
        QVERIFY(chart.rect().contains(chart.pointAt(2000, 1)));
    }

    void aHiddenCurveStaysHiddenAndIsNotExported() {
        const CurvesFixture curves(feudRules);
        QTRY_VERIFY(!curves.legend().isEmpty());
        auto& legend = curves.find<QTreeWidget>("rewardsLegend");
        legend.setCurrentItem(legend.topLevelItem(0));
        QTest::keyClick(&legend, Qt::Key_Space);
        QVERIFY(!curves.line(0).isVisible() && curves.line(1).isVisible());
        curves.choose("curvesMeasure", "Reward for calm");
        QTRY_COMPARE(curves.legend(), "Ada 0, Bo -9, Cy 7");
        QCOMPARE(curves.exportAs("curvesExport", "calm.csv"),
                 "step,event,\"Bo\",\"Cy\"\r\n0,,0,0\r\n1,\"Ada insulted Bo.\",-4,0\r\n2,\"Cy sang.\",-4,7\r\n"
                 "3,\"Bo took a knife.\",-9,7\r\n4,\"Bo killed Ada.\",-9,7\r\n");

        const QImage picture = QImage::fromData(curves.exportAs("curvesExport", "calm.png"));
        const auto pixelsOf = [&](PersonId person) {
            const auto* first = reinterpret_cast<const QRgb*>(picture.constBits());
            return std::count(first, first + picture.width() * picture.height(), theme().personColour(person).rgb());
        };
        QCOMPARE(pixelsOf(PersonId(0)), 0);
        QVERIFY(pixelsOf(PersonId(1)) > 1000);
    }

    void anyFactCanBePlotted() {
        CurvesFixture curves(feudRules);
        QTRY_VERIFY(!curves.legend().isEmpty());
        auto& picker = curves.find<QLineEdit>("plotFact");
        curves.pane.activateWindow();
        picker.setFocus();
        QTRY_VERIFY(picker.completer()->model()->rowCount() > 0);
        QTest::keyClicks(&picker, "anger Bo Ada\r");
        QTRY_COMPARE(curves.legend("countsLegend"), "anger Bo Ada 1");
        QTest::keyClicks(&picker, "armed cy\r");
        QTRY_COMPARE(curves.legend("countsLegend"), "anger Bo Ada 1, armed Cy 0");
        curves.goToStep(2);
        QCOMPARE(curves.legend("countsLegend"), "anger Bo Ada 2, armed Cy 0");

        auto& legend = curves.find<QTreeWidget>("countsLegend");
        legend.setCurrentItem(legend.topLevelItem(0));
        legend.actions().at(0)->trigger();
        QTRY_COMPARE(curves.legend("countsLegend"), "armed Cy 0");
        QTest::keyClicks(&picker, "nonsense\r");
        QTRY_VERIFY(QToolTip::text().contains("is not a fact"));
    }

    void plainCeptreShowsItsFacts() {
        CurvesFixture curves(farmRules);
        QTRY_COMPARE(curves.legend("countsLegend"), "hen 1, grain 0, egg 0, pie 1, cow 0, milk 1");
        QCOMPARE(curves.legend(), "");
        curves.goToStep(0);
        QCOMPARE(curves.legend("countsLegend"), "hen 1, grain 2, egg 0, pie 0, cow 1, milk 0");
        curves.project.close();
        QVERIFY(curves.words().contains("Nothing has happened yet"));
    }

    void curvesAgreeWithTheEngine() {
        const std::string rules = R"(person : type. #actors person. #cast 3. #needs joy gold. coin person : pred.
            stage fair = { bet @by A : coin A * $coin B -o [0.5] 2 coin A @reward gold 3 @reward B joy -1
                                                       | [else] coin B @reward joy -2, gold -1. }
            #trace 30 fair {[each A] 9 coin A}.)";
        for (Seed seed = 1; seed <= 10; ++seed) {
            const Timeline timeline(storyOf(rules, seed));
            const Fact coins{timeline.rules().findPredicate("coin"), {timeline.rules().valueOf(PersonId(1))}};
            Teller twin(timeline.run().simulation, seed);
            for (std::int64_t step = 1; twin.step() == Teller::Status::Moved; ++step) {
                const NeedScores scores = twin.position().scores()[PersonId(1)];
                QCOMPARE(rewardsByPerson(timeline)[1].valueAt(step), scores[0] + scores[1]);
                QCOMPARE(rewardsByNeed(timeline, PersonId(1))[2].valueAt(step), scores[1]);
                QCOMPARE(factCounts(timeline, {&coins, 1})[0].valueAt(step), twin.position().facts().count(coins));
            }
        }
    }

    void thinningKeepsThePeaks() {
        Curve curve;
        for (int step = 1; step <= 50'000; ++step)
            curve.add(step, (step == 12'345 ? 900 : step == 33'333 ? -700 : step % 2) - curve.valueAt(step));
        const QList<QPointF> line = curve.line(0, 50'000, 1000);
        QVERIFY(line.size() <= 1004);
        QVERIFY(line.contains({12'345, 900}) && line.contains({33'333, -700}) && line.back() == QPointF(50'000, 0));
        QVERIFY(std::ranges::is_sorted(line, {}, &QPointF::x));
    }

    void csvKeepsNamesAsText() {
        const Timeline farm(storyOf(farmRules));
        QVERIFY(curvesAsCsv(farm, {{"=1+1"}, {"a\"b,c"}}).startsWith("step,event,\"'=1+1\",\"a\"\"b,c\"\r\n"));
    }
};

PLOTWRIGHT_TEST(CurvesTest);
#include "CurvesTest.moc"
