#include "tests/core/history/Worlds.h"

#include "core/language/Compiler.h"
#include "tests/support/TestRegistry.h"

#include <fmt/format.h>

#include <fstream>
#include <sstream>

namespace plotwright::tests {
namespace {

std::string oneOf(Random& random, std::initializer_list<const char*> choices) {
    return std::data(choices)[random.below(choices.size())];
}

std::string randomRule(Random& random, int number) {
    const auto aboutBoth = [&] { return oneOf(random, {"p A", "p B", "q A", "q B", "r A B", "r B A"}); };
    std::string premises = oneOf(random, {"r A B", "$r A B", "2 r B A", "$p A * q B", "2 $q A * $p B"});
    for (auto more = random.below(3); more > 0; --more) {
        premises += " * " + oneOf(random, {"", "", "$", "2 ", "~"});
        premises += aboutBoth();
    }
    std::string made = aboutBoth();
    made += " * " + aboutBoth();
    if (random.chance(0.4))
        made = fmt::format("[0.5] {} | [else] [0 .. 2] {} @reward B joy 3", made, aboutBoth());
    const std::string manner = oneOf(random, {"", "", "", "", "", "@priority 1", "@reaction"});
    return fmt::format("  rule{} @by A {} : {} -o {} @reward joy 1.\n", number, manner, premises, made);
}

} // namespace

SharedSimulation simulationOf(const std::string& text, SimulationOptions options) {
    const Compilation compilation = compile({"main.plot", text});
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        if (diagnostic.severity == Severity::Error)
            throw std::runtime_error(describe(diagnostic, compilation.sources));
    return std::make_shared<Simulation>(compilation.rules, std::move(options));
}

std::string innText(const std::string& old, const std::string& replacement) {
    std::ostringstream text;
    text << std::ifstream(sourcePath("tests/fixtures/history/inn.plot").toStdString()).rdbuf();
    return text.str().replace(text.str().find(old), old.size(), replacement);
}

std::string randomWorld(Seed seed) {
    Random random(seed, Stream::Cast);
    std::string text = "person : type. #actors person. #cast 3. #needs joy.\n"
                       "p person : pred. q person : pred. r person person : pred.\n";
    int number = 0;
    for (const char* stage : {"day", "night"}) {
        text += fmt::format("stage {} = {{\n", stage);
        for (int rule = 0; rule < 3; ++rule)
            text += randomRule(random, number++);
        text += fmt::format("}}\n#turns {} {}.\n", stage, oneOf(random, {"matches", "ordered", "actors", "rounds"}));
    }
    return text + "qui * stage day -o stage night.\n"
                  "context start = {[each A] p A, [each A] q A, q a0, [each A B] r A B, r a1 a2}.\n"
                  "#trace 25 day start.\n";
}

Fact factOf(const RuleSet& rules, const std::string& text) {
    return parseFacts(rules, text).facts.at(0).fact;
}

RuleId ruleOf(const RuleSet& rules, const std::string& name) {
    return rules.findRules(name).at(0);
}

void playSpelt(Teller& teller, const std::string& move, OutcomeId forced) {
    for (const Move& offered : teller.position().moves())
        if (spell(teller.run().rules(), offered) == move)
            return teller.play(offered, forced);
    throw std::runtime_error(move + " is not on offer");
}

Run innStory(std::initializer_list<const char*> moves, SimulationOptions options) {
    Teller teller(simulationOf(innText(), std::move(options)), 1);
    teller.finishSetup();
    for (const std::string move : moves)
        playSpelt(teller, move, move.starts_with("steal") ? OutcomeId(1) : OutcomeId());
    return teller.run();
}

} // namespace plotwright::tests
