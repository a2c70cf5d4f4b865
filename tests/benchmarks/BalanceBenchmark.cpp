#include "studio/balance/BatchSession.h"
#include "studio/project/Project.h"
#include "tests/support/TestRegistry.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTimer>

#include <benchmark/benchmark.h>

namespace {

using namespace plotwright;
using namespace plotwright::studio;

/// Until the session has figures of rules that are newer than those it has now.
void awaitNewFigures(const BatchSession& batches) {
    const SharedSimulation old = batches.result() ? batches.result()->simulation : nullptr;
    QEventLoop loop;
    QObject::connect(&batches, &BatchSession::changed, &loop, [&] {
        if (batches.result() && batches.result()->simulation != old)
            loop.quit();
    });
    loop.exec();
}

/// From a key to the first figures, while the batch before is still running.
void liveFiguresAppear(benchmark::State& state) {
    Project project;
    BatchSession batches(project);
    project.open(tests::sourcePath("samples/murder/main.plot"));
    awaitNewFigures(batches);
    for ([[maybe_unused]] auto iteration : state) {
        project.edit(*project.documents().front(), {0, "", "%"}, "Typing");
        awaitNewFigures(batches);
    }
    state.counters["stories"] = static_cast<double>(batches.result()->batch.stories);
}

/// From Stop until the pane is told, half a second into a live batch that is still grounding 25 people.
void stopWhileGrounding(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        Project project;
        BatchSession batches(project);
        project.open(tests::sourcePath("samples/murder/main.plot"));
        project.setCompileOptions({.castSize = 25});
        QEventLoop loop;
        QElapsedTimer sinceStop;
        QTimer::singleShot(500, &loop, [&] {
            QObject::connect(&batches.job(), &LatestJob::runningChanged, &loop, &QEventLoop::quit);
            sinceStop.start();
            batches.job().stop();
        });
        loop.exec();
        state.SetIterationTime(static_cast<double>(sinceStop.nsecsElapsed()) / 1e9);
    }
}

/// A thousand stories of the murder sample, on so many threads.
void thousandStories(benchmark::State& state) {
    const std::string path = tests::sourcePath("samples/murder/main.plot").toStdString();
    const auto simulation = std::make_shared<Simulation>(compile({path, diskLoader()(path).text}, diskLoader()).rules);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(analysis::runBatch(simulation, {}, {static_cast<int>(state.range(0)), {}}));
}

BENCHMARK(liveFiguresAppear)->Iterations(10)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(stopWhileGrounding)->Iterations(5)->UseManualTime()->Unit(benchmark::kMillisecond);
BENCHMARK(thousandStories)->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
