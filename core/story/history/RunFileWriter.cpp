#include "core/story/history/RunFile.h"
#include "core/story/history/RunFileWords.h"
#include "core/story/saving/EventFile.h"
#include "core/story/saving/EventWriter.h"
#include "core/story/saving/KeptRules.h"

namespace plotwright {
namespace saving {
namespace {

/// Where in the file the last of a branch's first `count` events is. Null if there is none.
OrderedJson placeOfLast(const History& history, BranchId id, std::size_t count) {
    if (count == 0)
        return {};
    while (history[id].fork >= count)
        id = history[id].parent;
    std::size_t place = count - 1 - history[id].fork;
    for (const BranchId earlier : IdRange<BranchId>{id.index()})
        place += history[earlier].timeline->size() - history[earlier].fork;
    return place;
}

OrderedJson branchesAsJson(const History& history) {
    OrderedJson branches = OrderedJson::array();
    for (const BranchId id : history.branches().ids()) {
        const Run& run = history[id].timeline->run();
        OrderedJson branch{{"last", placeOfLast(history, id, run.events.size())},
                           {"ended", run_file::endings[static_cast<std::size_t>(run.ending)]}};
        if (run.fault)
            branch["fault"] = run.fault->message.text();
        branches.push_back(std::move(branch));
    }
    return branches;
}

OrderedJson settingsAsJson(const Simulation& simulation) {
    const RuleSet& rules = simulation.rules();
    const SimulationOptions& options = simulation.options();
    OrderedJson json{{"set", rules.compileOptions.values}, {"attended", options.attended}};
    if (rules.compileOptions.castSize)
        json["actors"] = *rules.compileOptions.castSize;
    if (options.stepBound)
        putWhole(json, "steps", *options.stepBound);
    if (options.agent)
        json["agent"] = run_file::agents[static_cast<std::size_t>(*options.agent)];
    putUnlessDefault(json, "plugin", options.plugin);
    if (options.matcher)
        json["matcher"] = run_file::matchers[static_cast<std::size_t>(*options.matcher)];
    if (const auto& search = options.search)
        json["search"] = {{"expansions", search->expansions},
                          {"playout", search->playoutSteps},
                          {"exploration", search->exploration},
                          {"weigh_outcomes", search->weighOutcomes},
                          {"others_move", search->othersMove}};
    if (options.start)
        json["start"] = factsAsJson(rules, *options.start);
    return json;
}

OrderedJson headOfRunFile(const SavedRun& saved) {
    const Run& trunk = saved.history[History::trunk].timeline->run();
    const RuleSet& rules = trunk.rules();
    std::size_t events = 0;
    for (const Branch& branch : saved.history.branches())
        events += branch.timeline->size() - branch.fork;
    OrderedJson head{{"format", formatFor(events)}, {"kind", run_file::kind}};
    putWhole(head, "seed", trunk.seed);
    head["sources"] = sourcesAsJson(rules.sources);
    head["options"] = settingsAsJson(*trunk.simulation);
    head["cast"] = castAsJson(rules);
    head["start"] = factsAsJson(rules, trunk.start);
    head["branches"] = branchesAsJson(saved.history);
    head["branch"] = saved.branch.index();
    head["cursor"] = saved.cursor;
    return head;
}

} // namespace
} // namespace saving

std::string writeRunFile(const SavedRun& saved) {
    saving::EventFile file(saving::headOfRunFile(saved));
    for (const BranchId id : saved.history.branches().ids()) {
        const Branch& branch = saved.history[id];
        for (std::size_t index = branch.fork; index < branch.timeline->size(); ++index)
            file.add(saving::eventAsJson(branch.timeline->rules(), branch.timeline->run()[EventId(index)],
                                         {{"parent", saving::placeOfLast(saved.history, id, index)}}));
    }
    return std::move(file).finish();
}

std::string writeRunFile(const Run& run) {
    return writeRunFile({History(run), History::trunk, run.events.size()});
}

} // namespace plotwright
