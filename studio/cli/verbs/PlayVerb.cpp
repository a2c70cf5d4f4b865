#include "studio/cli/FairFlags.h"
#include "studio/cli/StoryFlags.h"
#include "studio/cli/play/TerminalGame.h"

namespace plotwright::cli {
namespace {

struct PlaySettings {
    StoryFlags story;
    FairFlags fair;
    bool unproved = false;
    PlayOptions options;

    void addTo(CLI::App& verb) {
        story.addTo(verb);
        verb.get_option("FILE")->description("The rule file, or a saved game");
        fair.addTo(verb);
        fair.addCodeTo(verb);
        verb.add_flag("--unproved", unproved, "Play the first story with a crime, fair or not")
            ->excludes("--difficulty", "--code");
        verb.add_flag("--instant", options.instant, "Show speech at once");
        verb.add_flag("--no-fillers", options.noFillers, "Leave out the er and um of nervous speakers");
        verb.add_flag("--xray", options.xray, "Show the truth, each lie and omission, and stress");
    }
};

studio::Deal dealFor(const PlaySettings& settings) {
    if (const QString path = QString::fromStdString(settings.story.file); studio::isSavedGame(path))
        return studio::dealSavedGame(path);
    const SharedRuleSet rules = settings.story.rules();
    if (!mystery::marksCrime(*rules))
        return {.failure = mystery::noCrimeMarked()};
    const SimulationOptions options = settings.story.simulationOptions(*rules);
    if (settings.unproved)
        return studio::dealAnyCase(rules, settings.story.seed(), options);
    const mystery::CaseCode code = settings.fair.code.empty()
                                       ? mystery::CaseCode{settings.story.seed(), settings.fair.difficulty()}
                                       : *mystery::CaseCode::parse(settings.fair.code);
    return studio::dealFairCase(rules, code, options, {.patience = settings.fair.patience});
}

void playCase(const PlaySettings& settings) {
    studio::Deal deal = dealFor(settings);
    if (!deal.investigation)
        throw Failure{deal.failure};
    TerminalGame(std::move(deal), settings.options).play();
}

} // namespace

void addPlayVerb(CLI::App& program) {
    addVerb<PlaySettings>(program, "play", "Play a case in the terminal", playCase);
}

} // namespace plotwright::cli
