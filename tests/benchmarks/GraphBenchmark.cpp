#include "studio/charts/CurveChart.h"
#include "studio/graphs/GraphRequest.h"
#include "studio/widgets/GraphView.h"
#include "tests/studio/graphs/Stories.h"

#include <benchmark/benchmark.h>

namespace {

using namespace plotwright;
using namespace plotwright::studio;

/// Eight people whose grudges and debts cross one another, so that the graph is wide and tangled.
std::string quarrelRules(int steps) {
    return R"(person : type. #actors person. #cast 8. #needs pride.
        coin person : pred @icon "🪙". anger person person : pred @icon "😠" @say "{0} is angry with {1}".
        stage town = {
          steal @by A @icon "🤑" : [A : person] * coin B -o coin A * anger B A @reward pride 5 @say "{A} robbed {B}.".
          fight @by A @icon "🥊" : anger A B * $coin B -o anger B A @reward B pride -3 @say "{A} came to blows with {B}.".
        }
        #trace )" +
           std::to_string(steps) + " town {[each A] 2 coin A}.";
}

/// From a recorded story to the painted view: building, Graphviz in its process, the scene and the first paint.
void graphAppears(benchmark::State& state, const std::string& rules) {
    const auto timeline = std::make_shared<const Timeline>(tests::storyOf(rules));
    GraphView view;
    view.resize(1200, 700);
    for ([[maybe_unused]] auto iteration : state) {
        const DrawnGraph drawn =
            drawGraph({.rules = timeline->run().simulation->sharedRules(), .timeline = timeline}, {});
        if (!drawn.failure.empty())
            state.SkipWithError(drawn.failure.text().c_str());
        view.setGraph(drawn.graph, {}, true);
        benchmark::DoNotOptimize(view.grab());
    }
    state.counters["nodes"] = double(view.graph().nodes.size());
    state.counters["edges"] = double(view.graph().edges.size());
}

void curvesAppear(benchmark::State& state) {
    const auto timeline = std::make_shared<const Timeline>(tests::storyOf(quarrelRules(int(state.range(0)))));
    CurveChart chart;
    chart.resize(1200, 700);
    for ([[maybe_unused]] auto iteration : state) {
        const Curves curves = rewardsByPerson(*timeline);
        chart.setCurves(std::make_shared<PlottedStory>(timeline), curves, std::vector<bool>(curves.size(), true));
        benchmark::DoNotOptimize(chart.grab());
    }
}

BENCHMARK_CAPTURE(graphAppears, tangled, quarrelRules(192))->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(graphAppears, eventsOnly, quarrelRules(500))->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(graphAppears, chain, tests::countdownRules(249))->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(graphAppears, folded, quarrelRules(100'000))->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(curvesAppear)->Arg(100'000)->Unit(benchmark::kMillisecond);

} // namespace
