#include "core/language/Spelling.h"
#include "core/story/history/Counterparts.h"
#include "core/story/history/RunFile.h"
#include "core/story/history/RunFileWords.h"

#include <nlohmann/json.hpp>

namespace plotwright {
namespace {

class RunWriter {
    using Json = nlohmann::ordered_json;

public:
    explicit RunWriter(const SavedRun& saved)
        : m_saved(saved), m_trunk(saved.history[History::trunk].timeline->run()), m_rules(m_trunk.rules()) {}

    /// One event a line, each written as it is made, so that a long run is never held twice over.
    std::string write() const {
        std::string text = dump(head(), 1);
        text.erase(text.rfind('\n'));
        text += ",\n \"events\": [";
        const char* separator = "\n  ";
        for (const BranchId id : m_saved.history.branches().ids()) {
            const Branch& branch = m_saved.history[id];
            for (std::size_t index = branch.fork; index < branch.timeline->size(); ++index) {
                text += std::exchange(separator, ",\n  ");
                text += dump(event(branch.timeline->run()[EventId(index)], lastOf(id, index)));
            }
        }
        return text + "\n ]\n}\n";
    }

private:
    static std::string dump(const Json& json, int indent = -1) {
        return json.dump(indent, ' ', false, Json::error_handler_t::replace);
    }

    template <typename Items, typename Convert>
    static Json each(const Items& items, const Convert& convert) {
        Json list = Json::array();
        for (const auto& item : items)
            list.push_back(convert(item));
        return list;
    }

    template <typename Key>
    static Json indexOf(Key id) {
        return id ? Json(id.index()) : Json();
    }

    /// Where in the file the last of a branch's first `count` events is. Null if there is none.
    Json lastOf(BranchId id, std::size_t count) const {
        if (count == 0)
            return {};
        const History& history = m_saved.history;
        while (history[id].fork >= count)
            id = history[id].parent;
        std::size_t place = count - 1 - history[id].fork;
        for (std::size_t earlier = 0; earlier < id.index(); ++earlier)
            place += history[BranchId(earlier)].timeline->size() - history[BranchId(earlier)].fork;
        return place;
    }

    Json head() const {
        Json branches = Json::array();
        for (const BranchId id : m_saved.history.branches().ids()) {
            const Run& run = m_saved.history[id].timeline->run();
            Json branch{{"last", lastOf(id, run.events.size())},
                        {"ended", run_file::endings[static_cast<std::size_t>(run.ending)]}};
            if (run.fault)
                branch["fault"] = run.fault->message.text();
            branches.push_back(std::move(branch));
        }
        const auto source = [](const SourceFile& file) { return Json{{"path", file.path}, {"text", file.text}}; };
        return {{"format", runFileFormat},
                {"kind", run_file::kind},
                {"seed", m_trunk.seed},
                {"sources", each(m_rules.sources, source)},
                {"options", options()},
                {"cast", each(m_rules.cast, [&](ConstructorId person) { return m_rules.constructors[person].name; })},
                {"start", facts(m_trunk.start)},
                {"branches", std::move(branches)},
                {"branch", m_saved.branch.index()},
                {"cursor", m_saved.cursor}};
    }

    Json options() const {
        const SimulationOptions& options = m_trunk.simulation->options();
        Json json{{"set", m_rules.compileOptions.values}, {"attended", options.attended}};
        if (m_rules.compileOptions.castSize)
            json["actors"] = *m_rules.compileOptions.castSize;
        if (options.stepBound)
            json["steps"] = *options.stepBound;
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
            json["start"] = facts(*options.start);
        return json;
    }

    std::string fact(const Copies& copies) const {
        const std::string spelt = spell(m_rules, copies.fact, copies.persistent);
        return copies.count == 1 ? spelt : std::to_string(copies.count) + ' ' + spelt;
    }

    Json facts(const std::vector<Copies>& list) const {
        return each(list, [&](const Copies& copies) { return fact(copies); });
    }

    Json values(const std::vector<Value>& list) const {
        return each(list, [&](const Value& value) { return spell(m_rules, value); });
    }

    Json progress(const Progress& at) const {
        Json json{{"stage", m_rules.stages[at.stage].name}, {"events", at.events}, {"steps", at.steps}};
        putUnlessDefault(json, "round", at.round);
        putUnlessDefault(json, "slot", at.slot);
        putUnlessDefault(json, "qui", at.strayQui);
        putUnlessDefault(json, "stage_over", at.stageOver);
        putUnlessDefault(json, "input_closed", at.inputClosed);
        if (at.ending != Ending::None)
            json["ended"] = run_file::endings[static_cast<std::size_t>(at.ending)];
        return json;
    }

    template <typename Field>
    static void putUnlessDefault(Json& json, const char* key, const Field& field) {
        if (field != Field())
            json[key] = field;
    }

    static void putUnlessEmpty(Json& json, const char* key, Json list) {
        if (!list.empty())
            json[key] = std::move(list);
    }

    void putMove(Json& json, const Event& event) const {
        json["rule"] = m_rules.rules[event.move.rule].name;
        putUnlessDefault(json, "namesake", ruleNameOf(m_rules, event.move.rule).namesake);
        json["bindings"] = values(event.move.bindings);
        putUnlessEmpty(json, "spent", each(event.move.spentByProofs, [&](const Fact& spent) { return fact({spent}); }));
        json["outcome"] = event.roll.outcome.index();
        putUnlessEmpty(json, "drawn", values(event.roll.drawn));
    }

    Json event(const Event& event, Json parent) const {
        Json json{{"parent", std::move(parent)}, {"rule", nullptr}};
        if (!event.isEdit())
            putMove(json, event);
        json["text"] = event.text;
        json["chosen_by"] = run_file::agents[static_cast<std::size_t>(event.chosenBy)];
        putUnlessDefault(json, "forced", event.outcomeForced);
        putUnlessDefault(json, "setup", event.setup);
        putUnlessDefault(json, "clamped", event.clamped);
        json["uses"] = each(event.uses, [&](const Use& use) {
            return Json::array({use.consumed ? "consumed" : "kept", fact(use.copies), indexOf(use.maker)});
        });
        json["made"] = facts(event.made);
        putUnlessEmpty(json, "rewards", each(event.payments, [&](const Payment& payment) {
                           return Json::array({indexOf(payment.receiver), m_rules.needs[payment.need], payment.amount});
                       }));
        putUnlessEmpty(json, "witnesses", each(event.witnesses, indexOf<PersonId>));
        putUnlessEmpty(json, "breaches", each(event.breaches, indexOf<InvariantId>));
        json["before"] = progress(event.before);
        json["after"] = progress(event.after);
        return json;
    }

    const SavedRun& m_saved;
    const Run& m_trunk;
    const RuleSet& m_rules;
};

} // namespace

std::string writeRunFile(const SavedRun& saved) {
    return RunWriter(saved).write();
}

std::string writeRunFile(const Run& run) {
    return writeRunFile({History(run), History::trunk, run.events.size()});
}

} // namespace plotwright
