#include "tests/support/Studio.h"
#include "tests/support/TestRegistry.h"

#include <benchmark/benchmark.h>

namespace plotwright::tests {
namespace {

/// From nothing to a painted window with the murder sample checked. Loading the libraries is not in it.
void windowReady(benchmark::State& state) {
    while (state.KeepRunning()) {
        auto studio = std::make_unique<Studio>();
        studio->window->begin(sourcePath("samples/murder/main.plot"));
        while (studio->project().isChecking())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        studio->window->repaint();
        state.PauseTiming();
        studio.reset();
        state.ResumeTiming();
    }
}

/// One key and its repaint, at the end of a file of this many lines, while a check is running.
void keyWhileChecking(benchmark::State& state) {
    QByteArray rules = "coin : pred.\n#trace 1 day { coin }.\nstage day = {\n";
    for (std::int64_t line = 0; line < state.range(0); ++line)
        rules += "  spend" + QByteArray::number(line) + " : coin -o coin.\n";
    Studio studio;
    studio.open(rules + "}\n% ");
    studio.press("Ctrl+End");
    while (state.KeepRunning()) {
        studio.project().check();
        Studio::type("x");
        studio.view().viewport()->repaint();
    }
}

BENCHMARK(windowReady)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(1);
BENCHMARK(keyWhileChecking)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond)->UseRealTime()->Iterations(50);

} // namespace
} // namespace plotwright::tests
