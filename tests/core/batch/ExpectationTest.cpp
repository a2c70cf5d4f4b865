#include "tests/core/batch/Coins.h"

#include "core/analysis/batch/Appraisal.h"
#include "core/analysis/batch/Tuner.h"

#include <QTest>

using namespace plotwright;
using namespace plotwright::analysis;
using namespace plotwright::tests;

class ExpectationTest : public QObject {
    Q_OBJECT

    static QString holding(const std::vector<Verdict>& verdicts) {
        QString marks;
        for (const Verdict& verdict : verdicts)
            marks += verdict.holds ? '+' : '-';
        return marks;
    }

private slots:
    void verdictsFollowTheFigures() {
        const SharedSimulation simulation =
            coinsExpecting("#expect stopped >= 1. #expect stopped > 1. #expect never_fired <= 0.\n"
                           "#expect share finish/share in 0.5 .. 0.7. #expect fires cheat > 0.\n"
                           "#expect share finish/keep >= 0.4.");
        const std::vector<Verdict> verdicts = judge(simulation->rules(), appraise(simulation, {1, 600}));
        QCOMPARE(holding(verdicts).left(5), "+--+-");
        QCOMPARE(verdicts[3].text, "share finish/share in 0.5 .. 0.7");
        QVERIFY(!verdicts[3].isClose);
        QVERIFY(verdicts[5].isClose);
    }

    void casesAreJudgedByTheirSurvey() {
        const SharedSimulation simulation = coins("finish/share @stop : pot A * torn A -o () @reward wealth 20.",
                                                  "finish/share @stop @by A @crime B : pot A * seated B -o ().");
        mystery::Survey survey;
        survey.stories = 10;
        survey.fair = survey.cases = 4;
        survey.difficulties = {1, 3, 0};
        survey.hits[1] = 2;
        survey.guesses = 1;
        for (const char* reason :
             {"Two suspects remain.", "Two suspects remain.", "All suspects remain.", "Nobody died."})
            survey.skipped.add({reason, {}}, 5);
        const SharedSimulation expecting =
            simulationOfText(simulation->rules().sources.begin()->text +
                             "#expect fair in 0.4 .. 0.4. #expect unfair \"remain\" in 0.3 .. 0.3.\n"
                             "#expect difficulty medium > 0.7. #expect tell angriest <= 0.4. #expect tell finder <= "
                             "0.4. #expect tells <= 0.4.");
        QVERIFY(expectsOfCases(expecting->rules()));
        QCOMPARE(holding(judge(expecting->rules(), figuresOf(survey))).right(6), "+++-+-");
    }

    void faultsAreExplained_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("measure") << "stoped >= 0.9" << "“stoped” is not something that can be measured";
        QTest::newRow("per cent") << "stopped >= 95" << "For 25 per cent, write 0.25";
        QTest::newRow("rule") << "fires tos > 0" << "There is no rule called “tos”";
        QTest::newRow("no ending") << "share toss > 0" << "write “fires toss”";
        QTest::newRow("no name") << "share > 0" << "needs one name";
        QTest::newRow("spare name") << "stopped toss > 0" << "takes no name";
        QTest::newRow("need") << "reward fame > 0" << "Use one of: wealth";
        QTest::newRow("no crime") << "fair > 0.1" << "no rule has @crime";
    }

    void faultsAreExplained() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const Diagnostics faults = checkExpectations(coinsExpecting("#expect " + line.toStdString() + ".")->rules());
        QCOMPARE(faults.size(), 1U);
        QVERIFY2(QString::fromStdString(faults.front().message.text()).contains(cause),
                 faults.front().message.text().c_str());
    }

    void theTunerChangesOnlyWhatItMust() {
        const SharedSimulation simulation = coins();
        const Tuning tuning = tune(simulation, {1, 300});
        QCOMPARE(tuning.result, Tuning::Result::Confirmed);
        QCOMPARE(holding(tuning.before), "+-");
        QCOMPARE(tuning.changes.size(), 1U);
        QCOMPARE(nameOf(simulation->rules(), simulation->rules().tunables[tuning.changes[0].tunable]),
                 "finish/keep wealth");
        QVERIFY(std::stod(tuning.changes[0].text) > 20);
        QVERIFY(tuning.freshSeed > 300);
    }

    void theTunerFindsAChance() {
        const SharedSimulation simulation = coinsExpecting("#expect count toss in 1.5 .. 1.8.");
        const Tuning tuning = tune(simulation, {1, 400});
        QCOMPARE(tuning.result, Tuning::Result::Confirmed);
        const double tosses = 1 / std::stod(tuning.changes.at(0).text);
        QVERIFY(tosses >= 1.5 && tosses <= 1.8);
        const Sources tuned = edited(simulation->rules().sources, editsOf(simulation->rules(), tuning.changes));
        QCOMPARE(tune(simulationOfText(tuned.begin()->text), {9000, 400}).result, Tuning::Result::Unneeded);
    }

    void theTunerOwnsUpToTheImpossible() {
        QCOMPARE(tune(coinsExpecting("#expect fires cheat > 0."), {1, 20, 12}).result, Tuning::Result::Stuck);
        const Tuning closer = tune(coinsExpecting("#expect mean_length <= 2."), {1, 40, 12});
        QCOMPARE(closer.result, Tuning::Result::Closer);
        QCOMPARE(holding(closer.after), "-");
    }

    void aStoppedTunerConfirmsNothing() {
        std::stop_source stop;
        const Tuning tuning =
            tune(coins(), {1, 40}, {0, stop.get_token()}, [&](const Tuning&) { stop.request_stop(); });
        QCOMPARE(tuning.result, Tuning::Result::Stopped);
        QCOMPARE(tuning.trials, 1);
    }
};

PLOTWRIGHT_TEST(ExpectationTest);
#include "ExpectationTest.moc"
