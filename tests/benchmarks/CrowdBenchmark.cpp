#include "core/story/history/RunFile.h"
#include "studio/files/Files.h"
#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace plotwright::tests::worlds {
namespace {

SharedRuleSet sampleWithCast(const char* file, std::int64_t people) {
    const QString path = sourcePath(file);
    return compile({path.toStdString(), studio::readTextFile(path).text}, studio::diskLoader(),
                   {static_cast<int>(people)})
        .rules;
}

/// Ten people to a stall, so each has as much to do whatever their number. Whoever can move may be the next to.
void marketStep(benchmark::State& state) {
    const std::string text =
        fmt::format("person : type. #actors person. #cast {}. stall : type [1 .. {}].\n"
                    "at person stall : pred. ware person : pred. owes person person : pred. #draw at from stall.\n"
                    "stage m = {{ stroll @by A : at A _ -o [S : stall] * at A S.\n"
                    "  sell @by A : $at A S * $at B S * ware A * ~owes B _ -o ware B * owes B A.\n"
                    "  pay @by A : owes A B -o (). }} #trace 1000000000 m {{ [each A] 2 ware A }}.",
                    state.range(), state.range() / 10);
    Position position(simulate(text), 1);
    for ([[maybe_unused]] auto iteration : state)
        advance(position, 1);
}
BENCHMARK(marketStep)->RangeMultiplier(10)->Range(10, 10'000)->Iterations(200'000)->Unit(benchmark::kMicrosecond);

/// A step of the town sample with its sentence, its causes and its rewards, as `plotwright run` takes it.
void townStep(benchmark::State& state) {
    const auto simulation = std::make_shared<const Simulation>(sampleWithCast("samples/town/main.plot", state.range()));
    Teller teller(simulation, 1);
    teller.finishSetup();
    for (Seed seed = 1; [[maybe_unused]] auto iteration : state) {
        teller.forget();
        if (teller.step() != Teller::Status::Ended)
            continue;
        state.PauseTiming();
        teller = Teller(simulation, ++seed);
        teller.finishSetup();
        state.ResumeTiming();
    }
}
BENCHMARK(townStep)->RangeMultiplier(10)->Range(10, 10'000)->Iterations(100'000)->Unit(benchmark::kMicrosecond);

/// From checked rules to the end of one story, so grounding counts too.
void murderInCrowd(benchmark::State& state) {
    const SharedRuleSet rules = sampleWithCast("samples/murder/main.plot", state.range());
    for (Seed seed = 0; [[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(tell(std::make_shared<const Simulation>(rules), ++seed));
}
BENCHMARK(murderInCrowd)->Arg(10)->Arg(30)->Arg(50)->Arg(100)->Arg(200)->Iterations(2)->Unit(benchmark::kMillisecond);

void saveTown(benchmark::State& state) {
    const Run run = tell(std::make_shared<const Simulation>(sampleWithCast("samples/town/main.plot", 1000)), 1);
    std::size_t bytes = 0;
    for ([[maybe_unused]] auto iteration : state)
        bytes = writeRunFile(run).size();
    state.counters["bytes_a_step"] = static_cast<double>(bytes) / static_cast<double>(run.events.size());
}
BENCHMARK(saveTown)->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace plotwright::tests::worlds
