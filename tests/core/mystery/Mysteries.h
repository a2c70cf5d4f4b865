#pragma once

#include "core/language/Compiler.h"
#include "core/mystery/Investigation.h"
#include "core/story/Teller.h"
#include "tests/support/TestRegistry.h"

#include <QFile>
#include <QTest>

#include <cmath>

namespace plotwright::tests::mysteries {

using namespace plotwright::mystery;

inline LoadedText loadFile(const std::string& path) {
    QFile file(QString::fromStdString(path));
    if (!file.open(QIODevice::ReadOnly))
        return {.failure = message("It can't be read.")};
    return {file.readAll().toStdString()};
}

/// The text stands in the folder of the mansion sample, so it can include those files.
inline SharedRuleSet rulesOf(const std::string& text, const CompileOptions& options = {}) {
    const Compilation compiled =
        compile({sourcePath("samples/cluegen/test.plot").toStdString(), text}, loadFile, options);
    if (!compiled.rules)
        qFatal("%s", describe(compiled.diagnostics.at(0), compiled.sources).c_str());
    return compiled.rules;
}

inline SharedSimulation simulationOf(const std::string& text, const CompileOptions& options = {}) {
    return std::make_shared<Simulation>(rulesOf(text, options), SimulationOptions{.agent = AgentKind::Random});
}

inline SharedSimulation mansion(const std::string& more = "", const CompileOptions& options = {}) {
    return simulationOf("#include \"main.plot\".\n" + more, options);
}

inline SharedSimulation village(bool lying) {
    return simulationOf("#include \"../murder/main.plot\".", {.values = {{"lying", lying ? "on" : "off"}}});
}

/// The first case from seed 1 that passes a test.
template <typename Wanted>
SharedCase caseWhere(const SharedSimulation& simulation, const Wanted& wanted) {
    for (Seed seed = 1; seed < 300; ++seed)
        if (SharedCase found = findCase(simulation, seed).found; found && wanted(*found))
            return found;
    qFatal("No case is of the kind that the test needs.");
}

/// The first statement that passes a test, or none.
template <typename Wanted>
StatementId statementWhere(const Case& mystery, const Wanted& wanted) {
    for (const StatementId id : mystery.statements.ids())
        if (wanted(mystery.statements[id]))
            return id;
    return {};
}

inline void walkTo(Investigation& game, RoomId room) {
    if (room)
        for (const RoomId next : game.setting().route(game.room(), room))
            game.perform(Action::walk(next));
}

inline void meet(Investigation& game, PersonId person) {
    walkTo(game, game.scene().people[person].room);
    game.perform(Action::ask(person, {Topic::Identity}));
}

inline void questionEverybody(Investigation& game) {
    for (const PersonId person : game.scene().suspects())
        meet(game, person);
    for (const PersonId person : game.scene().suspects()) {
        walkTo(game, game.scene().people[person].room);
        for (const Question& question : game.questions(person))
            game.perform(Action::ask(person, question));
    }
}

/// Anything but an accusation. Most of them can be performed.
inline Action anyAction(const Investigation& game, Random& random) {
    const auto oneOf = [&]<typename Item>(const std::vector<Item>& items) {
        return items.empty() ? Item() : items[random.below(items.size())];
    };
    const Room room = game.room() ? game.setting().rooms[game.room()] : Room();
    const PersonId person = oneOf(game.present());
    std::vector<StatementId> theirs;
    for (const Heard& heard : game.heard())
        if (game.account(heard.statement).speaker == person)
            theirs.push_back(heard.statement);
    const StatementId cited = game.features().citations ? oneOf(game.heard()).statement : StatementId();
    const ContainerId container = oneOf(room.containers);
    const std::vector<Action> others{Action::walk(oneOf(room.doors)),
                                     Action::walk(oneOf(room.doors)),
                                     Action::examineBody(),
                                     Action::search(container),
                                     Action::take(oneOf(game.contents(container))),
                                     Action::store(oneOf(game.carried()), container),
                                     Action::frisk(person),
                                     Action::challenge(oneOf(theirs), cited),
                                     Action::press(person, cited)};
    return person && random.chance(0.6) ? Action::ask(person, oneOf(game.questions(person))) : oneOf(others);
}

/// Whether a count is within four standard deviations of what its chance would give.
inline bool matchesOdds(double hits, double tries, double chance) {
    return std::abs(hits - tries * chance) <= 4 * std::sqrt(tries * chance * (1 - chance));
}

} // namespace plotwright::tests::mysteries
