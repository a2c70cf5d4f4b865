#include "tests/studio/crowd/Town.h"
#include "tests/studio/debugger/Debugging.h"

#include <QThreadPool>

#include <benchmark/benchmark.h>

#include <ctime>

namespace plotwright::tests {
namespace {

/// The processor time that the window's thread takes, which other work on the machine does not change.
class WindowClock {
public:
    /// Runs `act`, and then handles events until all background work is done and shown.
    void watch(const std::function<void()>& act) {
        time(act);
        for (int quietRounds = 0; quietRounds < 10; QThread::msleep(2)) {
            time([] { QApplication::processEvents(); });
            quietRounds = QThreadPool::globalInstance()->activeThreadCount() == 0 ? quietRounds + 1 : 0;
        }
    }

    double takeLongest() { return std::exchange(m_longest, 0); }

private:
    static double milliseconds() {
        timespec now{};
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
        return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
    }

    void time(const std::function<void()>& act) {
        const double before = milliseconds();
        act();
        m_longest = std::max(m_longest, milliseconds() - before);
    }

    double m_longest = 0;
};

/// Each counter is the longest that a click could have had to wait, in milliseconds: while 300,000 steps are told, and
/// then in each tab while the cursor jumps and people are selected.
void waitInTown(benchmark::State& state) {
    constexpr int steps = 300'000;
    constexpr int peopleInStreet = 50;
    const auto people = static_cast<int>(state.range(0));
    Debugging town;
    town.simulate(QByteArray::fromStdString(townRules(people / peopleInStreet, peopleInStreet, steps)));
    WindowClock clock;
    Random random(1);
    const auto wander = [&](const char* counter) {
        for (int jump = 0; jump < 6; ++jump) {
            clock.watch([&] { town.session().seek(random.below(steps)); });
            clock.watch(
                [&] { town.session().selectPerson(jump % 2 == 0 ? PersonId(random.below(people)) : PersonId()); });
        }
        state.counters[counter] = clock.takeLongest();
    };
    while (state.KeepRunning()) {
        clock.watch([&] { town.trigger("runStory"); });
        state.counters["telling"] = clock.takeLongest();
        for (const char* tab : {"Facts", "People", "Curves", "Why this", "Why not", "Graph"}) {
            clock.watch([&] { town.showTab(tab); });
            wander(tab);
        }
        clock.watch([&] { town.trigger("graphRelations"); });
        wander("Relationships");
    }
}

BENCHMARK(waitInTown)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);

} // namespace
} // namespace plotwright::tests
