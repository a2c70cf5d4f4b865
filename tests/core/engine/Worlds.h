#pragma once

#include "core/language/Compiler.h"
#include "core/language/Spelling.h"
#include "core/story/Teller.h"

#include <QStringList>

/// Small worlds, written out in the tests that use them.
namespace plotwright::tests::worlds {

/// Rules that don't compile end the test program with their errors.
inline SharedSimulation simulate(const std::string& text, SimulationOptions options = {}) {
    const Compilation compilation = compile({"world.plot", text});
    for (const Diagnostic& diagnostic : compilation.diagnostics)
        if (diagnostic.severity == Severity::Error)
            qFatal("%s", describe(diagnostic, compilation.sources).c_str());
    return std::make_shared<const Simulation>(compilation.rules, std::move(options));
}

/// "fight a0 a1, flee a1"
inline QString movesIn(const Run& run) {
    QStringList moves;
    for (const auto& event : run.events)
        moves.append(QString::fromStdString(spell(run.rules(), event->move)));
    return moves.join(", ");
}

/// The share of the seeds from 1 up whose story passes the test.
template <typename Test>
double shareOfStories(const SharedSimulation& simulation, int stories, const Test& test) {
    int passed = 0;
    for (int seed = 1; seed <= stories; ++seed)
        passed += test(tell(simulation, seed)) ? 1 : 0;
    return static_cast<double>(passed) / stories;
}

inline double shareStartingWith(const SharedSimulation& simulation, int stories, const QString& moves) {
    return shareOfStories(simulation, stories, [&](const Run& run) { return movesIn(run).startsWith(moves); });
}

} // namespace plotwright::tests::worlds

#define COMPARE_NEAR(actual, expected, margin)                                                                         \
    do {                                                                                                               \
        const double measured = (actual);                                                                              \
        QVERIFY2(std::abs(measured - (expected)) <= (margin), qPrintable(QString::number(measured)));                  \
    } while (false)
