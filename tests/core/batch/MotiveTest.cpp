#include "tests/core/batch/Coins.h"

#include "core/analysis/batch/BatchFile.h"
#include "core/analysis/batch/Shards.h"
#include "core/analysis/batch/Tuner.h"
#include "core/story/Teller.h"

#include <QJsonDocument>
#include <QTest>

namespace plotwright::tests {

class MotiveTest : public QObject {
    Q_OBJECT

    static SharedSimulation heirs(const std::string& more = {}) {
        return simulationOfText(batchFixture("heirs.plot") + more);
    }

private slots:
    void aBatchCountsWhatTheMurdererHadAgainstTheVictim() {
        const SharedSimulation simulation = heirs();
        std::int64_t crimes = 0, greed = 0, spite = 0;
        for (Seed seed = 1; seed <= 200; ++seed) {
            const Run run = tell(simulation, seed);
            crimes += findCrime(run) ? 1 : 0;
            greed += run[EventId(0)].made.empty() ? 0 : 1;
            spite += run[EventId(1)].made.empty() ? 0 : 1;
        }
        QVERIFY(0 < greed && greed < spite && crimes < 200);
        const analysis::Figures figures = figuresOf(analysis::runBatch(simulation, {1, 200}));
        for (const auto& [motive, count] : {std::pair("greed", greed), {"spite", spite}, {"envy", 0}}) {
            const analysis::Estimate share = findFigure(figures, {analysis::Measure::Motive, motive})->estimate;
            QCOMPARE(share.samples, crimes);
            QCOMPARE(share.value, static_cast<double>(count) / static_cast<double>(crimes));
        }
    }

    void motivesSurviveShardsWhoseKeysWereSorted() {
        std::vector<analysis::Shard> shards;
        for (const std::int64_t shard : {1, 2}) {
            const std::string file = toJson(analysis::runBatch(heirs(), {1, 60, shard, 2}));
            const QByteArray sorted = QJsonDocument::fromJson(QByteArray::fromStdString(file)).toJson();
            shards.push_back({.name = "part", .batch = analysis::batchFromJson(sorted.toStdString(), "part").batch});
        }
        QVERIFY(mergeShards(shards).batch == analysis::runBatch(heirs(), {1, 60}));
    }

    void tuningMovesTheRuleThatGivesTheMotive() {
        const SharedSimulation simulation = heirs("#expect motive greed in 0.7 .. 0.9.");
        const analysis::Tuning tuning = analysis::tune(simulation, {1, 400});
        QVERIFY(tuning.result == analysis::Tuning::Result::Confirmed);
        QCOMPARE(tuning.changes.size(), 1U);
        QCOMPARE(tuning.changes.front().tunable, 0U);
        const double chance = std::stod(tuning.changes.front().text);
        const double share = chance / (1 - (1 - chance) / 2);
        QVERIFY2(0.65 < share && share < 0.95, tuning.changes.front().text.c_str());
    }

    void aWrongMotiveIsExplained() {
        const auto faultOf = [](const SharedSimulation& simulation) {
            return analysis::checkExpectations(simulation->rules()).at(0).message.text();
        };
        QCOMPARE(faultOf(heirs("#expect motive gred > 0.")),
                 "There is no motive called “gred”. Use one of: greed, spite, envy.");
        QVERIFY(
            faultOf(coinsExpecting("#expect motive greed > 0.")).starts_with("These rules have no “#role motive”."));
    }
};

PLOTWRIGHT_TEST(MotiveTest);

} // namespace plotwright::tests

#include "MotiveTest.moc"
