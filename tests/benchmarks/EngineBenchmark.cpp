#include "core/agents/BarePlayouts.h"
#include "core/agents/Mcts.h"
#include "studio/files/Files.h"
#include "tests/core/engine/Worlds.h"
#include "tests/support/TestRegistry.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace plotwright::tests::worlds {
namespace {

/// The murder sample, with the benchmark's argument as the size of its cast.
SharedRuleSet villageRules(const benchmark::State& state) {
    const QString path = sourcePath("samples/murder/main.plot");
    return compile({path.toStdString(), studio::readTextFile(path).text}, studio::diskLoader(),
                   {static_cast<int>(state.range())})
        .rules;
}

Position villageAfterSetup(const benchmark::State& state) {
    Position position(std::make_shared<const Simulation>(villageRules(state)), 1);
    while (position.inSetup())
        advance(position, 1);
    return position;
}

void playToTheEnd(benchmark::State& state, const SharedSimulation& simulation) {
    Seed seed = 0;
    std::int64_t steps = 0;
    for ([[maybe_unused]] auto iteration : state)
        for (Position position(simulation, ++seed); advance(position, seed);)
            ++steps;
    state.SetItemsProcessed(steps);
}

void villageGrounding(benchmark::State& state) {
    const SharedRuleSet rules = villageRules(state);
    for ([[maybe_unused]] auto iteration : state)
        benchmark::DoNotOptimize(Simulation(rules));
}
BENCHMARK(villageGrounding)->Arg(5)->Arg(20)->Unit(benchmark::kMillisecond);

void villagePlayouts(benchmark::State& state) {
    const Position position = villageAfterSetup(state);
    std::int64_t steps = 0;
    for ([[maybe_unused]] auto iteration : state)
        steps += runPlayouts(position, steps, 4000, {}).steps;
    state.SetItemsProcessed(steps);
}
BENCHMARK(villagePlayouts)->Arg(5)->Unit(benchmark::kMillisecond);

void villageDecision(benchmark::State& state) {
    const Position position = villageAfterSetup(state);
    for (Seed seed = 0; [[maybe_unused]] auto iteration : state) {
        ++seed;
        benchmark::DoNotOptimize(search(position, seed, nextSeat(position, seed)));
    }
}
BENCHMARK(villageDecision)->Arg(5)->Unit(benchmark::kMillisecond);

void villageStory(benchmark::State& state) {
    playToTheEnd(state, std::make_shared<const Simulation>(villageRules(state)));
}
BENCHMARK(villageStory)->Arg(5)->Arg(20)->Arg(50)->Unit(benchmark::kMillisecond);

/// Eight people walk a ring of so many rooms for 1,000 steps.
void manyRooms(benchmark::State& state) {
    std::string text = "person : type. #actors person. #cast 8. room : type. at person room : pred.\n"
                       "door room room : bwd. #draw at from room.\n"
                       "stage m = { walk : at A R * door R S -o at A S. } #turns m rounds. #trace 1000 m {}.\n";
    for (int room = 0; room < state.range(); ++room)
        text += fmt::format("r{0} : room. door r{0} r{1}. door r{1} r{0}.\n", room, (room + 1) % state.range());
    playToTheEnd(state, simulate(text));
}
BENCHMARK(manyRooms)->Arg(10)->Arg(100)->Unit(benchmark::kMillisecond);

/// Five people pass through a ring of so many rules for 1,000 steps.
void manyRules(benchmark::State& state) {
    std::string text = "person : type. #actors person. #cast 5. stage m = { }\n"
                       "context start = { [each A] p0 A }. #trace 1000 m start.\n";
    for (int rule = 0; rule < state.range(); ++rule)
        text += fmt::format("p{0} person : pred. stage m @continued = {{ r{0} : p{0} A -o p{1} A. }}\n", rule,
                            (rule + 1) % state.range());
    playToTheEnd(state, simulate(text));
}
BENCHMARK(manyRules)->Arg(100)->Arg(1000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace plotwright::tests::worlds
