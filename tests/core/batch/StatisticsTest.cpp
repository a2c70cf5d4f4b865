#include "tests/support/TestRegistry.h"

#include "core/analysis/batch/Figures.h"

#include <QTest>

using namespace plotwright;
using namespace plotwright::analysis;

class StatisticsTest : public QObject {
    Q_OBJECT

    static Estimate sampleShare(Random& random, double truth, int samples) {
        int hits = 0;
        for (int sample = 0; sample < samples; ++sample)
            hits += random.chance(truth) ? 1 : 0;
        return estimateShare(hits, samples);
    }

    /// Forty shares of one half, but for the first.
    static Figures sampleFigures(Random& random, double first) {
        Figures figures;
        for (int rule = 0; rule < 40; ++rule)
            figures.push_back(
                {{Measure::Fires, std::to_string(rule)}, sampleShare(random, rule == 0 ? first : 0.5, 400)});
        return figures;
    }

private slots:
    void intervalsCoverTheTruthNineteenTimesInTwenty() {
        Random random(1);
        for (const double truth : {0.03, 0.3, 0.5}) {
            int covered = 0;
            for (int trial = 0; trial < 2000; ++trial) {
                const Estimate estimate = sampleShare(random, truth, 300);
                covered += estimate.low <= truth && truth <= estimate.high ? 1 : 0;
            }
            QVERIFY2(covered > 1860 && covered < 1940, std::to_string(covered).c_str());
        }
    }

    void noHitsDoNotProveNever() {
        const Estimate none = estimateShare(0, 100);
        QCOMPARE(none.low, 0.0);
        QVERIFY(std::abs(none.high - 3.8415 / 103.8415) < 1e-5);
    }

    void meansHaveTheirStandardError() {
        Moments moments;
        for (const int value : {2, 4, 4, 4, 5, 5, 7, 9})
            moments.add(value);
        QCOMPARE(estimateMean(moments, 8).value, 5.0);
        QCOMPARE(estimateMean(moments, 8).error, std::sqrt(32.0 / 7 / 8));
    }

    void noiseSeldomMarksAnyFigure() {
        Random random(2);
        int falseAlarms = 0;
        for (int trial = 0; trial < 200; ++trial) {
            const Figures before = sampleFigures(random, 0.5);
            const Differences differences = compare(before, sampleFigures(random, 0.5));
            falseAlarms +=
                std::ranges::any_of(differences, [](const auto& entry) { return entry.second.beyondNoise; }) ? 1 : 0;
        }
        QVERIFY2(falseAlarms <= 20, std::to_string(falseAlarms).c_str());
    }

    void aRealChangeIsMarked() {
        Random random(3);
        const Figures before = sampleFigures(random, 0.5);
        for (const auto& [key, difference] : compare(before, sampleFigures(random, 0.75)))
            QCOMPARE(difference.beyondNoise, key.subject == "0");
    }

    void theSketchCountsManyPlotsInLittleRoom() {
        PlotSketch sketch;
        for (std::uint64_t plot = 0; plot < 100'000; ++plot)
            sketch.add(plot % 50'000);
        QCOMPARE(sketch.smallest.size(), PlotSketch::capacity);
        QVERIFY(std::abs(sketch.count() - 50'000) < 5000);
    }
};

PLOTWRIGHT_TEST(StatisticsTest);
#include "StatisticsTest.moc"
