#include "core/language/Compiler.h"
#include "core/story/history/Counterparts.h"
#include "core/story/history/RunFile.h"
#include "core/story/history/RunFileWords.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace plotwright {
namespace {

/// Not damage: another version of the compiler may have allowed them.
struct FaultyRules {
    Message cause;
};

/// Every index and name is checked here, as the rest of the program trusts a Run. Throws RunError, FaultyRules or a
/// JSON error.
class RunReader {
    using Json = nlohmann::json;

public:
    RunReader(const Json& file, const std::map<std::string, Chooser>& choosers)
        : m_file(file), m_rules(compileSources()) {
        SimulationOptions options = simulationOptions(file.at("options"));
        options.choosers = choosers;
        m_blank.simulation = std::make_shared<Simulation>(m_rules, std::move(options));
        m_blank.seed = file.at("seed").get<Seed>();
        m_blank.start = facts(file.at("start"));
    }

    SavedRun read() {
        for (const Json& event : list(m_file.at("events")))
            addEvent(event);
        std::optional<History> history;
        for (const Json& branch : list(m_file.at("branches"))) {
            if (history)
                history->record(History::trunk,
                                std::make_shared<Timeline>(run(branch), (*history)[History::trunk].timeline.get()));
            else
                history.emplace(run(branch));
        }
        const BranchId branch(indexBelow(m_file.at("branch"), history ? history->branches().size() : 0, "branch"));
        const std::size_t cursor = indexBelow(m_file.at("cursor"), (*history)[branch].timeline->size() + 1, "cursor");
        return {std::move(*history), branch, cursor};
    }

private:
    struct Node {
        std::shared_ptr<const Event> event;
        std::optional<std::size_t> parent;
        std::size_t depth = 0;
    };

    static void require(bool sound, std::string_view field) {
        if (!sound)
            throw RunError(message("This saved run is damaged: it has a wrong value for \"%1\".", field));
    }

    static const Json::array_t& list(const Json& json) { return json.get_ref<const Json::array_t&>(); }

    static const Json::array_t& optionalList(const Json& object, const char* key) {
        static const Json::array_t none;
        return object.contains(key) ? list(object.at(key)) : none;
    }

    static std::size_t indexBelow(const Json& json, std::size_t bound, std::string_view field) {
        require(json.is_number_unsigned() && json.get<std::size_t>() < bound, field);
        return json.get<std::size_t>();
    }

    /// Zero if it is left out.
    static std::int32_t count(const Json& object, const char* key) {
        constexpr std::size_t bound = std::size_t{1} << 30;
        return object.contains(key) ? static_cast<std::int32_t>(indexBelow(object.at(key), bound, key)) : 0;
    }

    template <typename Enum, typename Words>
    static Enum word(const Json& object, const char* key, const Words& words) {
        const auto found = std::ranges::find(words, object.at(key).get<std::string>());
        require(found != words.end(), key);
        return static_cast<Enum>(found - words.begin());
    }

    SharedRuleSet compileSources() const {
        Sources sources;
        for (const Json& source : list(m_file.at("sources")))
            sources.add({source.at("path").get<std::string>(), source.at("text").get<std::string>()});
        require(!sources.empty(), "sources");
        const Json& options = m_file.at("options");
        CompileOptions fixed{{}, options.at("set").get<std::map<std::string, std::string>>()};
        if (options.contains("actors"))
            fixed.castSize = count(options, "actors");
        const Compilation compilation = compile(sources[FileId(0)], loaderFor(sources), fixed);
        if (!compilation.rules)
            throw FaultyRules{
                message("The rules in this saved run have an error: %1",
                        std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity)->message)};
        return compilation.rules;
    }

    SimulationOptions simulationOptions(const Json& json) {
        SimulationOptions options;
        options.attended = json.at("attended").get<bool>();
        if (json.contains("steps"))
            options.stepBound = json.at("steps").get<std::int64_t>();
        if (json.contains("agent"))
            options.agent = word<AgentKind>(json, "agent", run_file::agents);
        options.plugin = json.value("plugin", "");
        if (json.contains("matcher"))
            options.matcher = word<MatcherKind>(json, "matcher", run_file::matchers);
        if (json.contains("search")) {
            const Json& search = json.at("search");
            options.search = {count(search, "expansions"), count(search, "playout"),
                              search.at("exploration").get<double>(), search.at("weigh_outcomes").get<bool>(),
                              search.at("others_move").get<bool>()};
            require(options.search->expansions > 0, "expansions");
        }
        if (json.contains("start"))
            options.start = facts(json.at("start"));
        return options;
    }

    const Copies& fact(const Json& json) {
        const auto [known, isNew] = m_facts.try_emplace(json.get<std::string>());
        if (isNew) {
            const ParsedFacts parsed = parseFacts(*m_rules, known->first);
            if (parsed.facts.size() != 1 || hasErrors(parsed.diagnostics))
                throw RunError(message("This saved run is damaged: its rules have no fact \"%1\".", known->first));
            known->second = parsed.facts.front();
        }
        return known->second;
    }

    std::vector<Copies> facts(const Json& json) {
        std::vector<Copies> read;
        for (const Json& item : list(json))
            read.push_back(fact(item));
        return read;
    }

    Value value(const Json& json, const Variable& variable) const {
        Value read = parseValue(*m_rules, variable.type, json.get<std::string>());
        require(static_cast<bool>(read), variable.name);
        return read;
    }

    PersonId person(const Json& json) const { return PersonId(indexBelow(json, m_rules->cast.size(), "person")); }

    Progress progress(const Json& json) const {
        const Progress read{m_rules->findStage(json.at("stage").get<std::string>()),
                            count(json, "round"),
                            count(json, "slot"),
                            count(json, "qui"),
                            count(json, "events"),
                            count(json, "steps"),
                            json.value("stage_over", false),
                            json.value("input_closed", false),
                            json.contains("ended") ? word<Ending>(json, "ended", run_file::endings) : Ending::None};
        require(static_cast<bool>(read.stage), "stage");
        return read;
    }

    void readMove(const Json& json, Event& event) {
        event.move.rule =
            findRule(*m_rules, {json.at("rule").get<std::string>(), static_cast<std::size_t>(count(json, "namesake"))});
        require(static_cast<bool>(event.move.rule), "rule");
        const Rule& rule = m_rules->rules[event.move.rule];
        require(list(json.at("bindings")).size() == rule.moveVariables, "bindings");
        for (const Json& binding : json.at("bindings"))
            event.move.bindings.push_back(value(binding, rule.variables[VariableId(event.move.bindings.size())]));
        for (const Json& spent : optionalList(json, "spent"))
            event.move.spentByProofs.push_back(fact(spent).fact);
        event.actor = actorOf(*m_rules, event.move);

        event.roll.outcome = OutcomeId(indexBelow(json.at("outcome"), rule.outcomes.size(), "outcome"));
        const std::vector<Draw>& draws = rule.outcomes[event.roll.outcome].draws;
        require(optionalList(json, "drawn").size() == draws.size(), "drawn");
        for (const Json& drawn : optionalList(json, "drawn"))
            event.roll.drawn.push_back(value(drawn, rule.variables[draws[event.roll.drawn.size()].variable]));
    }

    void readChanges(const Json& json, std::size_t depth, Event& event) {
        for (const Json& use : list(json.at("uses"))) {
            const EventId maker = use.at(2).is_null() ? EventId() : EventId(indexBelow(use.at(2), depth, "uses"));
            event.uses.push_back({fact(use.at(1)), maker, use.at(0) == "consumed"});
        }
        event.made = facts(json.at("made"));
        for (const Json& reward : optionalList(json, "rewards")) {
            const auto need = std::ranges::find(m_rules->needs, reward.at(1).get<std::string>());
            require(need != m_rules->needs.end(), "rewards");
            event.payments.push_back({reward.at(0).is_null() ? PersonId() : person(reward.at(0)),
                                      NeedId(need - m_rules->needs.begin()), reward.at(2).get<double>()});
        }
    }

    void addEvent(const Json& json) {
        Node node;
        if (!json.at("parent").is_null()) {
            node.parent = indexBelow(json.at("parent"), m_nodes.size(), "parent");
            node.depth = m_nodes[*node.parent].depth + 1;
        }
        Event event;
        if (!json.at("rule").is_null())
            readMove(json, event);
        readChanges(json, node.depth, event);
        event.text = json.at("text").get<std::string>();
        event.chosenBy = word<AgentKind>(json, "chosen_by", run_file::agents);
        event.outcomeForced = json.value("forced", false);
        event.setup = json.value("setup", false);
        event.clamped = json.value("clamped", false);
        event.before = progress(json.at("before"));
        event.after = progress(json.at("after"));
        for (const Json& witness : optionalList(json, "witnesses"))
            event.witnesses.push_back(person(witness));
        for (const Json& breach : optionalList(json, "breaches"))
            event.breaches.emplace_back(indexBelow(breach, m_rules->invariants.size(), "breaches"));
        node.event = std::make_shared<Event>(std::move(event));
        m_nodes.push_back(std::move(node));
    }

    Run run(const Json& branch) const {
        Run read = m_blank;
        read.ending = word<Ending>(branch, "ended", run_file::endings);
        if (read.ending == Ending::Fault)
            read.fault = RunError(message("%1", branch.at("fault").get<std::string>()));
        if (!branch.at("last").is_null())
            for (std::optional at = indexBelow(branch.at("last"), m_nodes.size(), "last"); at; at = m_nodes[*at].parent)
                read.events.add(m_nodes[*at].event);
        std::ranges::reverse(read.events);
        requireSupplied(read);
        return read;
    }

    static void requireSupplied(const Run& run) {
        Facts facts = factsAfter(run, 0);
        for (const auto& event : run.events) {
            for (const Use& use : event->uses) {
                const Holding held = facts.holding(use.copies.fact);
                require(use.copies.persistent ? held.persistent : held.linear >= use.copies.count, "uses");
                if (use.consumed)
                    facts.remove(use.copies);
            }
            for (const Copies& copies : event->made)
                facts.add(copies);
        }
    }

    const Json& m_file;
    SharedRuleSet m_rules;
    Run m_blank;
    std::map<std::string, Copies> m_facts;
    std::vector<Node> m_nodes;
};

Message whyNotARunFile(const nlohmann::json& file) {
    if (!file.is_object() || !file.contains("kind") || file.at("kind") != std::string(run_file::kind))
        return message("This is not a saved run. It is JSON of another kind.");
    if (const int format = file.at("format").get<int>(); format != runFileFormat)
        return message("This saved run has format %1, and this version of Plotwright reads format %2.", format,
                       runFileFormat);
    return {};
}

ReadRun damagedRun(Message cause) {
    return {.failure = std::move(cause), .isDamaged = true};
}

} // namespace

ReadRun readRunFile(std::string_view text, const std::map<std::string, Chooser>& choosers) {
    if (text.empty())
        return damagedRun(message("This is not a saved run. It is empty."));
    try {
        const auto file = nlohmann::json::parse(text);
        if (Message failure = whyNotARunFile(file); !failure.empty())
            return {{}, std::move(failure)};
        return {RunReader(file, choosers).read(), {}};
    } catch (const nlohmann::json::parse_error& error) {
        if (error.byte > text.size())
            return damagedRun(message("This saved run is cut short: it ends after %1 bytes.", text.size()));
        const auto [line, column] = lineAndColumn(text, static_cast<std::uint32_t>(error.byte - 1));
        if (text.find(run_file::kind) == std::string_view::npos)
            return damagedRun(
                message("This is not a saved run. It stops being JSON at line %1, column %2.", line, column));
        return damagedRun(
            message("This saved run is damaged: it stops being JSON at line %1, column %2.", line, column));
    } catch (const nlohmann::json::exception& error) {
        return damagedRun(message("This saved run is damaged: %1.", run_file::causeOf(error)));
    } catch (const FaultyRules& faulty) {
        return {{}, faulty.cause};
    } catch (const RunError& error) {
        return damagedRun(error.message);
    }
}

} // namespace plotwright
