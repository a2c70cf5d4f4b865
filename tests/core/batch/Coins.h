#pragma once

#include "core/engine/Simulation.h"
#include "core/language/Compiler.h"
#include "tests/support/TestRegistry.h"

namespace plotwright::tests {

inline std::string batchFixture(const QString& name) {
    return sourceBytes("tests/fixtures/batch/" + name).toStdString();
}

inline SharedSimulation simulationOfText(const std::string& text) {
    const Compilation compilation = compile({"coins.plot", text});
    if (!compilation.rules)
        qFatal("%s", describe(compilation.diagnostics.front(), compilation.sources).c_str());
    return std::make_shared<Simulation>(compilation.rules);
}

/// The rules of coins.plot, with some of their text replaced.
inline SharedSimulation coins(const std::string& before = {}, const std::string& after = {}) {
    std::string text = batchFixture("coins.plot");
    return simulationOfText(text.replace(text.find(before), before.size(), after));
}

/// The same rules with these lines in place of their expectations.
inline SharedSimulation coinsExpecting(const std::string& lines) {
    const std::string text = batchFixture("coins.plot");
    return simulationOfText(text.substr(0, text.find("#expect")) + lines);
}

} // namespace plotwright::tests
