#include "core/language/Spelling.h"
#include "core/story/Narrator.h"
#include "core/story/Teller.h"
#include "core/story/history/Captions.h"
#include "studio/cli/FairFlags.h"
#include "studio/cli/InspectionFlags.h"
#include "studio/cli/RunOutput.h"
#include "studio/cli/StoryFlags.h"
#include "studio/diagrams/CausalityGraph.h"
#include "studio/diagrams/ChainGraph.h"
#include "studio/diagrams/GraphExport.h"
#include "studio/diagrams/GraphLayout.h"
#include "studio/diagrams/RuleGraph.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/diagrams/people/RelationGraph.h"
#include "studio/diagrams/people/Ties.h"
#include "studio/drawing/Pictures.h"

#include <QCoreApplication>

#include <iostream>
#include <utility>

namespace plotwright::cli {
namespace {

struct GraphSettings {
    StoryFlags story;
    FairFlags fair;
    InspectionFlags inspection;
    std::string kind = "causes";
    std::string output = "-";
    std::string causesOf;
    std::string effectsOf;
    std::string person;
    std::string relation;
    std::string groupBy;
    std::string group;
    bool secondTies = false;
    bool noFacts = false;
    bool background = false;
    bool rotated = false;
    bool dark = false;

    void addTo(CLI::App& verb) {
        story.addTo(verb);
        verb.add_option("--kind", kind, "What to draw")
            ->check(CLI::IsMember({"causes", "rules", "relations", "chain"}))
            ->capture_default_str();
        verb.add_option("-o,--output", output, "A .dot, .svg, .png or .pdf file; DOT is printed if left out")
            ->type_name("FILE")
            ->check([](const std::string& name) {
                const QString path = QString::fromStdString(name);
                return studio::takesDot(path) || studio::pictureFormatOf(path)
                           ? ""
                           : "the name must end in .dot, .svg, .png or .pdf";
            });
        CLI::Option* causes = verb.add_option("--causes-of", causesOf, "Only what led to a step, or to a rule");
        causes->type_name("STEP|RULE");
        verb.add_option("--effects-of", effectsOf, "Only what came of a step, or of a rule")
            ->type_name("STEP|RULE")
            ->excludes(causes);
        verb.add_option("--person", person, "Only what one person takes part in")->type_name("NAME");
        verb.add_flag("--second-ties", secondTies, "Also those who are two ties away from the person")
            ->needs("--person");
        verb.add_option("--relation", relation, "Only the ties of one predicate")->type_name("PREDICATE");
        verb.add_option("--group-by", groupBy, "Group people by an attribute, and not by their ties")
            ->type_name("PREDICATE")
            ->excludes("--person");
        verb.add_option("--group", group, "Only the people with this value of that attribute")
            ->type_name("VALUE")
            ->needs("--group-by");
        verb.add_flag("--no-facts", noFacts, "Fold the facts into the arrows");
        verb.add_flag("--background", background, "Also show set-up and bookkeeping");
        verb.add_flag("--rotate", rotated, "Swap across and down");
        verb.add_flag("--dark", dark, "Use the dark theme's colours");
        verb.add_option("--code", fair.code, "Draw the chain of the case with this code, not of the seed's story")
            ->excludes("--seed", "--actors")
            ->check(FairFlags::faultInCode);
        inspection.addTo(verb);
    }

    const std::string& subject() const { return causesOf.empty() ? effectsOf : causesOf; }

    studio::GraphOptions options() const {
        using Scope = studio::GraphOptions::Scope;
        return {.scope = !causesOf.empty()    ? Scope::Causes
                         : !effectsOf.empty() ? Scope::Effects
                                              : Scope::All,
                .facts = !noFacts,
                .background = background,
                .rotated = rotated,
                .secondTies = secondTies};
    }
};

/// The first event of a step, or of a rule or its family.
EventId findGraphEvent(const Timeline& timeline, const std::string& subject) {
    const Run& run = timeline.run();
    const std::optional<std::uint64_t> step = readWholeNumber(subject);
    for (const EventId id : run.events.ids()) {
        const Event& event = run[id];
        if (!event.setup && step && std::cmp_equal(stepNumber(timeline, id), *step))
            return id;
        if (!event.isEdit() && isInFamily(run.rules().rules[event.move.rule].name, subject))
            return id;
    }
    throw Failure{message("This story has no step %1, and no rule of that name fires in it.", subject)};
}

PersonId findGraphPerson(const RuleSet& rules, const Facts& facts, const std::string& name) {
    const Narrator narrator(rules, facts);
    for (const PersonId person : rules.cast.ids())
        if (const Value value = rules.valueOf(person); name == spell(rules, value) || name == narrator.name(value) ||
                                                       name == studio::fullName(narrator, value).toStdString())
            return person;
    throw Failure{message("Nobody in this story is called %1.", name)};
}

/// None for an empty name.
PredicateId findGraphPredicate(const RuleSet& rules, const std::vector<PredicateId>& choices, const char* flag,
                               const std::string& name) {
    const PredicateId found = name.empty() ? PredicateId() : rules.findPredicate(name);
    if (name.empty() || std::ranges::count(choices, found) > 0)
        return found;
    if (choices.empty())
        throw Failure{
            message("%1 can't take %2: these rules have no predicate of the kind that it needs.", flag, name)};
    std::string names;
    for (const PredicateId choice : choices)
        names += (names.empty() ? "" : ", ") + rules.predicates[choice].name;
    throw Failure{message("%1 can't take %2. In these rules it takes: %3.", flag, name, names)};
}

studio::Graph graphOfRelations(const GraphSettings& settings, const RuleSet& rules, const Facts& facts,
                               studio::GraphOptions options) {
    options.relation = findGraphPredicate(rules, studio::relationsOf(rules), "--relation", settings.relation);
    options.groupBy = findGraphPredicate(rules, studio::groupingsOf(rules), "--group-by", settings.groupBy);
    if (!settings.group.empty()) {
        const Narrator narrator(rules, facts);
        for (const PersonId person : rules.cast.ids())
            if (const Value value = facts.attribute(options.groupBy, rules.valueOf(person));
                value && (settings.group == spell(rules, value) || settings.group == narrator.name(value)))
                options.within.members.push_back(rules.valueOf(person));
        if (options.within.members.empty())
            throw Failure{message("Nobody in this story has %1 as their %2.", settings.group, settings.groupBy)};
    }
    return studio::relationGraph(rules, facts, options);
}

studio::Graph graphOfRules(const GraphSettings& settings) {
    const SharedRuleSet rules = settings.story.rules();
    studio::GraphOptions options = settings.options();
    if (!settings.subject().empty()) {
        const std::vector<RuleId> found = rules->findRules(settings.subject());
        if (found.empty())
            throw Failure{message("There is no rule called %1.", settings.subject())};
        options.rule = found.front();
    }
    return studio::ruleGraph(*rules, options);
}

studio::Graph graphOfStory(const GraphSettings& settings) {
    const SharedSimulation simulation = settings.story.simulation();
    const Timeline timeline(tell(simulation, settings.story.seed()));
    const Run& run = timeline.run();
    if (run.fault)
        failAtRule(run.rules(), *run.fault);
    const Facts facts = timeline.momentAt(timeline.size()).facts;
    studio::GraphOptions options = settings.options();
    if (!settings.person.empty())
        options.person = findGraphPerson(run.rules(), facts, settings.person);
    if (settings.kind == "relations")
        return graphOfRelations(settings, run.rules(), facts, options);
    options.event = settings.subject().empty() ? findCrime(run) : findGraphEvent(timeline, settings.subject());
    return studio::causalityGraph(timeline, options);
}

studio::Graph graphOfChain(const GraphSettings& settings) {
    const game::Deal dealt = settings.fair.code.empty()
                                 ? game::dealStory(tell(simulationForCases(settings.story), settings.story.seed()))
                                 : settings.fair.deal(settings.story);
    if (!dealt)
        FairFlags::fail(dealt.failure());
    const analysis::Inspection inspection = settings.inspection.inspect(*dealt);
    if (inspection.chain.empty())
        throw Failure{message("This story's case has no chain. %1 “plotwright case” finds one that has, and gives its "
                              "code for --code.",
                              inspection.verdict)};
    studio::Graph graph = studio::chainGraph(inspection, settings.options());
    if (!inspection.off.empty())
        graph.note = QString::fromStdString(inspection.verdict.text());
    return graph;
}

void drawGraph(const GraphSettings& settings) {
    if (settings.kind == "rules" && !settings.person.empty())
        throw CLI::ValidationError("--person", "the graph of rules has no people");
    if (settings.kind == "relations" && !settings.subject().empty())
        throw CLI::ValidationError("--kind", "the graph of relations has no causes or effects");
    if (settings.kind != "relations" &&
        (settings.secondTies || !settings.relation.empty() || !settings.groupBy.empty()))
        throw CLI::ValidationError("--kind", "--relation, --group-by and --second-ties are only for relations");
    if (settings.kind == "chain" && !(settings.subject().empty() && settings.person.empty()))
        throw CLI::ValidationError("--kind", "a chain is drawn whole, with no --causes-of, --effects-of or --person");
    if (settings.kind != "chain" && !(settings.fair.code.empty() && settings.inspection.without.empty()))
        throw CLI::ValidationError("--kind", "--code and --without are only for a chain");
    const studio::Output output = settings.story.outputTo(settings.output);
    studio::Graph graph = settings.kind == "rules"   ? graphOfRules(settings)
                          : settings.kind == "chain" ? graphOfChain(settings)
                                                     : graphOfStory(settings);
    if (graph.nodes.empty())
        std::cerr << "The graph is empty.\n";
    if (!graph.note.isEmpty())
        std::cerr << graph.note.toStdString() << '\n';

    const auto application = studio::takesDot(output) ? nullptr : startQtWithFonts();
    if (application)
        require(studio::layOut(graph));
    require(studio::saveGraph(graph, output, settings.dark));
}

} // namespace

void addGraphVerb(CLI::App& program) {
    addVerb<GraphSettings>(program, "graph", "Draw a story's causes, relations or chain of steps, or the rules",
                           drawGraph);
}

} // namespace plotwright::cli
