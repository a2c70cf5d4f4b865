#include "core/language/Compiler.h"
#include "core/story/history/RunFile.h"
#include "core/story/history/RunFileWords.h"
#include "core/story/saving/EventFile.h"
#include "core/story/saving/EventReader.h"
#include "core/story/saving/KeptRules.h"

#include <algorithm>

namespace plotwright {
namespace saving {
namespace {

/// Not damage: another version of the compiler may have allowed them.
struct FaultyRules {
    Message cause;
};

SharedRuleSet compileSources(const Json& file) {
    const Sources sources = sourcesIn(file);
    const Compilation compilation = compile(sources[FileId(0)], loaderFor(sources), compileOptionsIn(file));
    if (!compilation.rules)
        throw FaultyRules{
            message("The rules in this saved run have an error: %1",
                    std::ranges::find(compilation.diagnostics, Severity::Error, &Diagnostic::severity)->message)};
    return compilation.rules;
}

/// Throws Damage, FaultyRules or RunError.
class RunReader {
public:
    RunReader(const Json& file, const std::map<std::string, Chooser>& choosers)
        : m_file(file), m_rules(compileSources(file)), m_events(*m_rules) {
        SimulationOptions options = simulationOptions(member(file, "options"));
        options.choosers = choosers;
        m_blank.simulation = std::make_shared<Simulation>(m_rules, std::move(options));
        m_blank.seed = whole<Seed>(file, "seed");
        m_blank.start = m_events.facts(member(file, "start"));
    }

    SavedRun read() {
        forEachEventIn(m_file, [this](const Json& event, const Json& place) { addEvent(event, place); });
        const Json::array_t& branches = listIn(member(m_file, "branches"));
        require(!branches.empty(), member(m_file, "branches"));
        History history(run(branches.front()));
        for (const Json& branch : std::span(branches).subspan(1))
            history.record(History::trunk,
                           std::make_shared<Timeline>(run(branch), history[History::trunk].timeline.get()));
        const BranchId branch(indexIn(member(m_file, "branch"), history.branches().size()));
        const std::size_t cursor = indexIn(member(m_file, "cursor"), history[branch].timeline->size() + 1);
        return {std::move(history), branch, cursor};
    }

private:
    struct Node {
        const Json* json = nullptr;
        std::shared_ptr<const Event> event;
        std::optional<std::size_t> parent;
        std::size_t depth = 0;
    };

    SimulationOptions simulationOptions(const Json& json) {
        SimulationOptions options{.attended = optionalFlag(json, "attended"), .plugin = optionalText(json, "plugin")};
        if (json.contains("steps"))
            options.stepBound = whole<std::int64_t>(json, "steps");
        if (json.contains("agent"))
            options.agent = wordIn<AgentKind>(member(json, "agent"), run_file::agents);
        if (json.contains("matcher"))
            options.matcher = wordIn<MatcherKind>(member(json, "matcher"), run_file::matchers);
        if (json.contains("search")) {
            const Json& search = member(json, "search");
            options.search = {optionalCount(search, "expansions"), optionalCount(search, "playout"),
                              numberIn(member(search, "exploration")), optionalFlag(search, "weigh_outcomes"),
                              optionalFlag(search, "others_move")};
            require(options.search->expansions > 0, member(search, "expansions"));
        }
        if (json.contains("start"))
            options.start = m_events.facts(member(json, "start"));
        return options;
    }

    void addEvent(const Json& json, const Json& place) {
        Node node{&place};
        if (const Json& parent = member(json, "parent"); !parent.is_null()) {
            node.parent = indexIn(parent, m_nodes.size());
            node.depth = m_nodes[*node.parent].depth + 1;
        }
        node.event = std::make_shared<Event>(m_events.event(json, node.depth));
        m_nodes.push_back(std::move(node));
    }

    Run run(const Json& branch) const {
        Run read = m_blank;
        read.ending = wordIn<Ending>(member(branch, "ended"), run_file::endings);
        if (read.ending == Ending::Fault)
            read.fault = RunError(message("%1", textIn(member(branch, "fault"))));
        std::vector<const Node*> nodes;
        if (const Json& last = member(branch, "last"); !last.is_null())
            for (std::optional at = indexIn(last, m_nodes.size()); at; at = m_nodes[*at].parent)
                nodes.push_back(&m_nodes[*at]);
        std::ranges::reverse(nodes);
        for (const Node* const node : nodes)
            read.events.add(node->event);
        if (const EventId unsupplied = firstUnsupplied(read))
            throw damageOfUses(*nodes[unsupplied.index()]->json);
        return read;
    }

    const Json& m_file;
    SharedRuleSet m_rules;
    EventReader m_events;
    Run m_blank;
    std::vector<Node> m_nodes;
};

} // namespace
} // namespace saving

namespace {

Message whyNotARunFile(const nlohmann::json& file) {
    if (!file.is_object() || !file.contains("kind") || file.at("kind") != std::string(run_file::kind))
        return message("This is not a saved run. It is JSON of another kind.");
    if (const int format = saving::whole<int>(file, "format"); format < saving::plainFormat || format > runFileFormat)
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
    nlohmann::json file;
    try {
        file = nlohmann::json::parse(text);
        if (Message failure = whyNotARunFile(file); !failure.empty())
            return {{}, std::move(failure)};
        return {saving::RunReader(file, choosers).read(), {}};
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
    } catch (const saving::Damage& damage) {
        const std::string path = damage.pathFrom(file);
        return damagedRun(damage.isLack()
                              ? message("This saved run is damaged: it lacks \"%1\".", path)
                              : message("This saved run is damaged: it has a wrong value for \"%1\".", path));
    } catch (const saving::FaultyRules& faulty) {
        return {{}, faulty.cause};
    } catch (const RunError& error) {
        return damagedRun(error.message);
    }
}

} // namespace plotwright
