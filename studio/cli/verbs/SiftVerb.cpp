#include "core/analysis/batch/Finder.h"
#include "core/language/Spelling.h"
#include "core/story/JsonNumbers.h"
#include "core/story/Teller.h"
#include "core/story/sifting/ShortStory.h"
#include "studio/cli/Interruption.h"
#include "studio/cli/ProgressBar.h"
#include "studio/cli/RunOutput.h"
#include "studio/cli/StoryFlags.h"

#include <fmt/format.h>

#include <iostream>

namespace plotwright::cli {
namespace {

struct SiftSettings {
    StoryFlags story;
    std::string pattern;
    std::size_t limit = Sifter::Choice().mostOfEach;
    bool underWay = false;
    bool live = false;
    bool json = false;

    void addTo(CLI::App& verb) {
        story.addTo(verb);
        verb.add_option("PATTERN", pattern, "The name of a #pattern, or one spelt out; all of them if left out");
        CLI::Option* limited = addNumber(verb, "--limit", limit, "List only so many of each pattern", 0);
        CLI::Option* unfinished = verb.add_flag("--under-way", underWay, "List those that have begun but not finished");
        verb.add_flag("--live", live, "Print each as it completes, and not the rarest first at the end")
            ->excludes(limited, unfinished);
        verb.add_flag("--json", json, "Print JSON; with --live, one line for each instance");
    }
};

nlohmann::ordered_json instanceAsJson(const Narrator& narrator, const Instance& instance) {
    const RuleSet& rules = narrator.rules();
    nlohmann::ordered_json json{{"pattern", instance.pattern->name},
                                {"title", titleOf(narrator, instance)},
                                {"people", nlohmann::json::object()},
                                {"steps_left", instance.stepsLeft()},
                                {"awaited", awaitedBy(narrator, instance)}};
    for (const VariableId part : instance.pattern->variables.ids())
        if (const Value& person = instance.casting[part.index()])
            json["people"][instance.pattern->variables[part].name] = {{"key", spell(rules, person)},
                                                                      {"name", narrator.name(person)}};
    for (const ShortStoryLine& line : shortStoryOf(narrator, instance))
        json["lines"].push_back({{"event", line.event.index()},
                                 {"step", line.step},
                                 {"rule", rules.rules[line.rule].name},
                                 {"text", line.text},
                                 {"is_cause", line.isCause}});
    return json;
}

void printShortStory(const Narrator& narrator, const Instance& instance) {
    std::cout << titleOf(narrator, instance) << '\n';
    for (const ShortStoryLine& line : shortStoryOf(narrator, instance)) {
        const std::string step = line.step > 0 ? std::to_string(line.step) : "set-up";
        std::cout << fmt::format("{:>9} {}\n", line.isCause ? '(' + step + ')' : step + '.', line.text);
    }
    if (instance.stepsLeft() > 0)
        std::cout << fmt::format("{:>9} {}\n", "next:", awaitedBy(narrator, instance));
    std::cout << '\n';
}

void printSifted(const Narrator& narrator, const std::vector<Sifter::Tally>& tallies,
                 const std::vector<Instance>& instances) {
    std::cout << "Complete  Under way  Pattern\n";
    for (const Sifter::Tally& tally : tallies)
        std::cout << fmt::format("{:>8}  {:>9}  {}\n", tally.complete, tally.underWay, tally.pattern->name);
    std::cout << '\n';
    for (const Instance& instance : instances)
        printShortStory(narrator, instance);
}

void printSiftedAsJson(const Narrator& narrator, const std::vector<Sifter::Tally>& tallies,
                       const std::vector<Instance>& instances, Seed seed, std::int64_t steps) {
    nlohmann::ordered_json json{{"format", 1}};
    putWhole(json, "seed", seed);
    json["steps"] = steps;
    for (const Sifter::Tally& tally : tallies)
        json["patterns"].push_back({{"name", tally.pattern->name},
                                    {"complete", tally.complete},
                                    {"under_way", tally.underWay},
                                    {"forgotten_complete", tally.forgottenComplete},
                                    {"forgotten_under_way", tally.forgottenUnderWay}});
    json["instances"] = nlohmann::json::array();
    for (const Instance& instance : instances)
        json["instances"].push_back(instanceAsJson(narrator, instance));
    std::cout << json.dump(1) << '\n';
}

void warnOfForgotten(const std::vector<Sifter::Tally>& tallies, bool areAllPrinted) {
    const Sifter::Room room;
    for (const Sifter::Tally& tally : tallies) {
        if (tally.forgottenComplete > 0 && !areAllPrinted)
            std::cerr << fmt::format("{} passed the limit of {} instances, so the first {} are only counted. "
                                     "--live prints all.\n",
                                     tally.pattern->name, room.complete, tally.forgottenComplete);
        if (tally.forgottenUnderWay > 0)
            std::cerr << fmt::format("{} passed the limit of {} instances under way, so the oldest {} were given up.\n",
                                     tally.pattern->name, room.underWay, tally.forgottenUnderWay);
    }
}

/// Tells the story, and gives `completed` each instance as soon as there is one.
void siftWhileTelling(Teller& teller, Sifter& sifter, const std::stop_token& stop,
                      const std::function<void(const Instance&, ProgressBar&)>& completed) {
    ProgressBar bar(teller.position().simulation().stepBound().value_or(0), "steps");
    while (teller.status() == Teller::Status::Moved && !stop.stop_requested()) {
        teller.step(stop);
        while (sifter.nextEvent().index() < teller.eventCount())
            for (const Instance& instance : sifter.take(sifter.nextEvent(), teller.event(sifter.nextEvent())))
                completed(instance, bar);
        teller.forget();
        bar.show(teller.position().progress().steps);
    }
}

void siftStory(const SiftSettings& settings) {
    const Interruption interruption;
    SharedSimulation simulation = settings.story.simulation(false, interruption.token());
    Sifter::Choice choice{.underWay = settings.underWay, .mostOfEach = settings.limit};
    if (!settings.pattern.empty()) {
        const analysis::StorySearch search = analysis::searchFor(simulation, settings.pattern, interruption.token());
        require(search.failure);
        simulation = search.simulation;
        choice.pattern = &simulation->rules().patterns[search.pattern];
    }
    const RuleSet& rules = simulation->rules();
    if (rules.patterns.empty())
        throw Failure{message("%1 has no #pattern. Write one there, or after the file's name.", settings.story.file)};

    const Seed seed = settings.story.seed();
    Teller teller(simulation, seed);
    Sifter sifter(rules);
    const auto narrator = [&] { return Narrator(rules, teller.position().facts()); };
    siftWhileTelling(teller, sifter, interruption.token(), [&](const Instance& instance, ProgressBar& bar) {
        if (!settings.live || !choice.admits(rules, instance))
            return;
        bar.wipe();
        if (settings.json)
            std::cout << instanceAsJson(narrator(), instance).dump() << '\n';
        else
            printShortStory(narrator(), instance);
        std::cout.flush();
    });

    const std::int64_t steps = teller.position().progress().steps;
    std::vector<Sifter::Tally> tallies = sifter.tallies();
    std::erase_if(tallies, [&](const auto& tally) { return choice.pattern && tally.pattern != choice.pattern; });
    if (!settings.live && settings.json)
        printSiftedAsJson(narrator(), tallies, sifter.list(choice), seed, steps);
    else if (!settings.live)
        printSifted(narrator(), tallies, sifter.list(choice));
    std::cout.flush();
    warnOfForgotten(tallies, settings.live || settings.underWay);
    if (const auto& fault = teller.position().fault())
        failAtRule(rules, *fault);
    if (interruption.happened())
        throw Failure{message("Interrupted after %1 steps.", steps)};
    std::cerr << fmt::format("Sifted {} {}.\n", steps, steps == 1 ? "step" : "steps");
}

} // namespace

void addSiftVerb(CLI::App& program) {
    addVerb<SiftSettings>(program, "sift", "List the instances of patterns in one story, the rarest first", siftStory);
}

} // namespace plotwright::cli
