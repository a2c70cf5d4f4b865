#include "core/story/saving/SavedStory.h"

#include "core/engine/StagePlan.h"
#include "core/story/history/RunFile.h"
#include "core/story/saving/EventFile.h"
#include "core/story/saving/EventReader.h"
#include "core/story/saving/EventWriter.h"

namespace plotwright {
namespace saving {
namespace {

constexpr std::string_view storyKind = "plotwright-story";

void noteChangedOptions(const Json& saved, const RuleSet& rules, Misfits& misfits) {
    for (const Option& option : rules.options)
        if (const std::string value = optionalText(saved, option.name.c_str()); !value.empty() && value != option.value)
            misfits.add(message("The option “%1” was %2, and is now %3.", option.name, value, option.value));
}

void noteIfGone(const std::string& stage, StageId instead, const RuleSet& rules, Misfits& misfits) {
    if (!rules.findStage(stage))
        misfits.add(message("The stage “%1” is gone. The story goes on in “%2”.", stage, rules.stages[instead].name));
}

/// The engine trusts these counters, and the rules may have fewer turns in a round than they had.
void fitProgress(Progress& progress, const Json& json, std::size_t events, const Simulation& simulation) {
    if (std::cmp_not_equal(progress.events, events))
        throw Damage{&json, "events"};
    if (progress.steps > progress.events)
        throw Damage{&json, "steps"};
    if (progress.round > progress.events + 1)
        throw Damage{&json, "round"};
    const std::size_t slots =
        std::max<std::size_t>(simulation.rules().cast.size(), 1) + simulation.plan(progress.stage).roundEnds.size();
    progress.slot = std::min(progress.slot, static_cast<std::int32_t>(slots));
}

/// Adds the file's events, which come after `forgotten` others.
void readEvents(const Json& file, EventReader& reader, std::size_t forgotten, Run& run, Misfits& misfits) {
    std::string lastStage;
    forEachEventIn(file, [&](const Json& json, const Json&) {
        const std::size_t earlier = forgotten + run.events.size();
        Event event = reader.event(json, earlier);
        fitProgress(event.before, member(json, "before"), earlier, *run.simulation);
        fitProgress(event.after, member(json, "after"), earlier + 1, *run.simulation);
        run.events.add(std::make_shared<const Event>(std::move(event)));
        lastStage = textIn(member(member(json, "after"), "stage"));
    });
    if (!run.events.empty())
        noteIfGone(lastStage, run.events.back()->after.stage, run.rules(), misfits);
}

Teller readWholeStory(const Json& file, const SharedSimulation& simulation, Misfits& misfits) {
    EventReader reader(simulation->rules(), member(file, "cast"), misfits);
    Run run{simulation, whole<Seed>(file, "seed"), reader.facts(member(file, "start"))};
    readEvents(file, reader, 0, run, misfits);
    if (const EventId unsupplied = firstUnsupplied(run))
        throw damageOfUses(member(file, "events")[unsupplied.index()]);
    return {run, run.events.size()};
}

Teller readForgetfulStory(const Json& file, const SharedSimulation& simulation, Misfits& misfits) {
    const RuleSet& rules = simulation->rules();
    const Json& progress = member(member(file, "present"), "progress");
    Present present = EventReader(rules, member(file, "cast"), misfits).present(member(file, "present"));
    noteIfGone(textIn(member(progress, "stage")), present.progress.stage, rules, misfits);
    const auto events = static_cast<std::size_t>(present.progress.events);
    fitProgress(present.progress, progress, events, *simulation);
    const std::size_t remembered = listIn(member(file, "events")).size();
    require(remembered < events, member(progress, "events"));

    // The story goes on from its present, so what these events lose matters to nothing.
    Misfits unheeded;
    EventReader reader(rules, member(file, "cast"), unheeded);
    Run latest{simulation, whole<Seed>(file, "seed")};
    readEvents(file, reader, events - remembered, latest, unheeded);
    return {std::move(latest), std::move(present)};
}

Result<ResumedStory> resumeFrom(const Json& file, const SharedSimulation& simulation) {
    if (!file.is_object() || !file.contains("kind") || file.at("kind") != std::string(storyKind))
        return message("This is not a saved story. It is JSON of another kind.");
    if (const int format = whole<int>(file, "format"); format < plainFormat || format > savedStoryFormat)
        return message("This saved story has format %1, and this version of Plotwright reads format %2.", format,
                       savedStoryFormat);
    Misfits misfits;
    require(member(file, "options").is_object(), member(file, "options"));
    noteChangedOptions(member(file, "options"), simulation->rules(), misfits);
    Teller teller = file.contains("present") ? readForgetfulStory(file, simulation, misfits)
                                             : readWholeStory(file, simulation, misfits);
    if (optionalFlag(file, "input_closed"))
        teller.closeInput();
    if (optionalFlag(file, "waiting"))
        teller.waitAgain();
    return ResumedStory{std::move(teller), misfits.list()};
}

} // namespace
} // namespace saving

std::string saveStory(const Teller& teller) {
    using namespace saving;
    const Run& run = teller.run();
    const RuleSet& rules = run.rules();
    const bool hasForgotten = teller.forgottenCount() > 0;
    OrderedJson head{{"format", hasForgotten ? packedFormat : formatFor(run.events.size())}, {"kind", storyKind}};
    putWhole(head, "seed", run.seed);
    head["options"] = OrderedJson::object();
    for (const Option& option : rules.options)
        head["options"][option.name] = option.value;
    head["cast"] = castAsJson(rules);
    if (hasForgotten)
        head["present"] = presentAsJson(rules, teller.present());
    else
        head["start"] = factsAsJson(rules, run.start);
    putUnlessDefault(head, "waiting", teller.isWaiting());
    putUnlessDefault(head, "input_closed", teller.position().progress().inputClosed);

    EventFile file(head);
    for (const EventId id : run.events.ids()) {
        OrderedJson event = eventAsJson(rules, run[id]);
        if (const Outcome* const outcome = run.outcomeOf(id))
            putUnlessDefault(event, "outcome_name", outcome->name);
        file.add(std::move(event));
    }
    return std::move(file).finish();
}

Result<ResumedStory> resumeStory(const SharedSimulation& simulation, std::string_view saved) {
    if (std::ssize(saved) > largestRunFile)
        return message("This saved story is larger than the limit of %1 MiB.", largestRunFile >> 20);
    saving::Json file;
    try {
        file = saving::Json::parse(saved);
        return saving::resumeFrom(file, simulation);
    } catch (const saving::Json::parse_error& error) {
        if (error.byte > saved.size())
            return message("This saved story is cut short: it ends after %1 bytes.", saved.size());
        const auto [line, column] = lineAndColumn(saved, static_cast<std::uint32_t>(error.byte - 1));
        return message("This is no saved story, or a damaged one: it stops being JSON at line %1, column %2.", line,
                       column);
    } catch (const saving::Json::out_of_range&) {
        return message("This saved story is damaged: it has a number that is too large.");
    } catch (const RunError& error) {
        return error.message;
    } catch (const saving::Damage& damage) {
        const std::string path = damage.pathFrom(file);
        return damage.isLack() ? message("This saved story is damaged: it lacks \"%1\".", path)
                               : message("This saved story is damaged: it has a wrong value for \"%1\".", path);
    }
}

} // namespace plotwright
