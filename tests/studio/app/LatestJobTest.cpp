#include "tests/support/TestRegistry.h"

#include "studio/project/LatestJob.h"

#include <QSignalSpy>
#include <QTest>
#include <QThreadPool>

#include <condition_variable>
#include <latch>
#include <mutex>

using namespace plotwright::studio;

namespace {

int waitUntilStopped(const JobControl& control) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait(lock, control.stopToken(), [] { return false; });
    return -1;
}

} // namespace

class LatestJobTest : public QObject {
    Q_OBJECT

private slots:
    void deliversOnlyTheNewestResult() {
        QList<int> results;
        const auto take = [&](int result) { results << result; };
        LatestJob job;
        job.start([](const JobControl&) { return 1; }, take);
        QThreadPool::globalInstance()->waitForDone();
        job.start(waitUntilStopped, take);
        job.start([](const JobControl&) { return 3; }, take);
        QThreadPool::globalInstance()->waitForDone();
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(results, QList<int>{3});
    }

    void longJobsStarveNobodyAndAHurriedOneDeliversWhatThereIs() {
        QList<int> results;
        const auto take = [&](int result) { results << result; };
        std::array<LatestJob, 16> endless;
        for (LatestJob& job : endless)
            job.start(waitUntilStopped, take);
        LatestJob quick;
        quick.start([](const JobControl&) { return 1; }, take);
        QTRY_COMPARE(results, QList<int>{1});
        endless.front().hurry();
        QTRY_COMPARE(results, (QList<int>{1, -1}));
    }

    void stopDoesNotWaitForWorkThatNeverLooks() {
        const auto gate = std::make_shared<std::latch>(1);
        LatestJob job;
        job.start(
            [gate](const JobControl&) {
                gate->wait();
                return 1;
            },
            [](int) { QFAIL("delivered"); });
        job.stop();
        const bool hasEnded = QTest::qWaitFor([&] { return !job.isRunning(); });
        gate->count_down();
        QVERIFY(hasEnded);
    }

    void reportsAnException() {
        LatestJob job;
        const QSignalSpy failed(&job, &LatestJob::failed);
        job.start([](const JobControl&) -> int { throw std::runtime_error("no room"); },
                  [](int) { QFAIL("delivered"); });
        QTRY_COMPARE(failed.size(), 1);
        QCOMPARE(failed.front().front().toString(), "no room");
        QVERIFY(!job.isRunning());
    }
};

PLOTWRIGHT_TEST(LatestJobTest);
#include "LatestJobTest.moc"
