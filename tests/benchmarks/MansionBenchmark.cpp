#include "tests/core/mystery/Mysteries.h"

#include <benchmark/benchmark.h>

namespace {

using namespace plotwright;
using namespace plotwright::tests::mysteries;

/// A recorded story of eight people, from the plot to the detective's arrival.
void mansionEvening(benchmark::State& state) {
    const SharedSimulation simulation = mansion();
    Seed seed = 0;
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(tell(simulation, seed++));
}
BENCHMARK(mansionEvening)->Unit(benchmark::kMillisecond);

/// The same with its testimony. `playable` is the share of seeds that reach an investigation.
void mansionCase(benchmark::State& state) {
    const SharedSimulation simulation = mansion();
    Seed seed = 0;
    double playable = 0;
    for ([[maybe_unused]] auto iteration : state)
        playable += findCase(simulation, seed++, {}, 1).found ? 1 : 0;
    state.counters["playable"] = benchmark::Counter(playable, benchmark::Counter::kAvgIterations);
}
BENCHMARK(mansionCase)->Unit(benchmark::kMillisecond)->Iterations(1000);

} // namespace
