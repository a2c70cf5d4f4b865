#include "core/analysis/review/Review.h"
#include "core/language/Compiler.h"

#include <benchmark/benchmark.h>
#include <fmt/format.h>

namespace {

/// Topics of ten lines in the manner of the samples. Each builds on the one before, and none has a warning.
std::string ruleTextOfLines(std::int64_t lines) {
    std::string text = "person : type. #actors person. #cast 5. #needs social sanity. alive person : pred.\n"
                       "tie0 person person : pred. #define meet A B = $alive A * $alive B. stage village = { }\n"
                       "sex : type. male : sex. female : sex. sex person sex : pred. #draw sex from sex. "
                       "#role gender sex male female.\n"
                       "#trace 100 village { [each A] alive A, [each A B] tie0 A B }.\n";
    for (std::int64_t topic = 1; topic <= lines / 10; ++topic) {
        text += fmt::format(R"(tie{0} person person : pred @label "tie {0}" @say "{{0}} is tied to {{1}}".
stage village @continued = {{
  deed{0} @by A @witness 0.3 @icon "🤝"
  : meet A B * tie{1} A B * ~tie{0} B A
    -o [0.7] tie{0} A B @name won @reward social 40 (20 .. 80), sanity -10
             @say "{{A}} won {{B}} over with [A:his|her|their] charm."
     | [else] tie{1} A B * 2 tie{0} B A @name lost @reward B social 10
             @say "{{B}} turned {{A}} away.".
  undo{0} @by A : tie{0} A B * $alive B -o tie{1} B A @say "{{A}} thought better of it, and told {{B}}.".
}}
)",
                            topic, topic - 1);
    }
    return text;
}

/// All that the editor runs after a keystroke: the compiler, then the review.
void checkLines(benchmark::State& state) {
    const std::string text = ruleTextOfLines(state.range(0));
    for ([[maybe_unused]] auto iteration : state) {
        const plotwright::Compilation compilation = plotwright::compile({"main.plot", text});
        if (!compilation.diagnostics.empty() || !plotwright::analysis::review(*compilation.rules).empty())
            state.SkipWithError("The text should have no diagnostics.");
    }
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
}

/// The same with every line in a module, where each name must be worked out.
void checkModuleLines(benchmark::State& state) {
    std::string module = ruleTextOfLines(state.range(0));
    const std::size_t trace = module.find("#trace");
    const std::size_t traceSize = module.find('\n', trace) - trace;
    const plotwright::SourceFile main{"main.plot", "#use \"topics.plot\". " + module.substr(trace, traceSize)};
    module.replace(trace, traceSize, "#offers village alive tie0.").insert(0, "#module topics. ");
    const plotwright::SourceLoader loader = plotwright::loaderFor({{"topics.plot", module}});
    for ([[maybe_unused]] auto iteration : state) {
        if (!plotwright::analysis::check(main, loader).diagnostics.empty())
            state.SkipWithError("The text should have no diagnostics.");
    }
}

BENCHMARK(checkLines)->Arg(10'000)->Arg(100'000)->Unit(benchmark::kMillisecond);
BENCHMARK(checkModuleLines)->Arg(10'000)->Unit(benchmark::kMillisecond);

} // namespace
