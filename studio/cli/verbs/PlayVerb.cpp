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
        fair.addChoiceTo(verb);
        verb.add_flag("--unproved", unproved, "Play the first story with a crime, fair or not")
            ->excludes("--difficulty", "--motive", "--code");
        verb.add_flag("--instant", options.instant, "Show speech at once");
        verb.add_flag("--no-fillers", options.noFillers, "Leave out the er and um of nervous speakers");
        verb.add_flag("--xray", options.xray, "Show the truth, each lie and omission, and stress");
    }
};

studio::Deal dealFor(const PlaySettings& settings) {
    if (const QString path = QString::fromStdString(settings.story.file); studio::isSavedGame(path))
        return studio::dealSavedGame(path);
    if (!settings.unproved)
        return studio::dealOf(settings.fair.generate(settings.story));
    const SharedRuleSet rules = settings.story.rules();
    return studio::dealAnyCase(rules, settings.story.seed(), settings.story.simulationOptions(*rules));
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
