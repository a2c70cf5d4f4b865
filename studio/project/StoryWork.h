#pragma once

#include "core/analysis/why/Mismatch.h"
#include "core/story/history/RunFile.h"
#include "core/story/history/Stride.h"

class QString;

namespace plotwright::studio {

// The slow parts of a StorySession. They run off the GUI thread, and touch nothing but their arguments.

/// How far a command has got.
struct StoryUpdate {
    SharedTimeline timeline; ///< Null if the command was refused.
    Moment moment;
    std::optional<Halt> halt;
    Message refusal;
    bool opensStory = false;
    /// It stands at the end of the timeline. Going on with it spares a new one the reading of a long story.
    std::shared_ptr<Teller> teller;
};

/// Called a few times a second while a command goes on.
using UpdateSink = std::function<void(StoryUpdate)>;

/// The first update opens the story.
StoryUpdate tellFromStart(const SharedRuleSet& rules, SimulationOptions options, Seed seed, Stride stride,
                          const UpdateSink& sink, const std::stop_token& stop);

/// It goes on with `spare` if that is from an update with this timeline. Nobody else may use that one any more.
StoryUpdate tellOnward(const SharedTimeline& timeline, std::shared_ptr<Teller> spare, std::size_t events, Stride stride,
                       std::span<const Breakpoint> breakpoints, const UpdateSink& sink, const std::stop_token& stop);

/// Lets `change` act on the story after its first `events` events. It gives its reason if it can't.
StoryUpdate tellOtherwise(const Timeline& timeline, std::size_t events, const std::function<Message(Teller&)>& change);

/// Makes a move by hand if it is on offer, with a typed line if it reads one.
Message playByHand(Teller& teller, const Move& move, OutcomeId forced, const std::string& input);

struct PreparedStory {
    std::optional<SavedRun> story;
    Moment moment;
    std::optional<analysis::Mismatch> mismatch;
    Message failure;
};

PreparedStory retell(const SavedRun& recorded, const SharedRuleSet& rules, const std::stop_token& stop);
/// Sets a damaged `.run` file aside.
PreparedStory loadStory(const QString& path, const std::map<std::string, Chooser>& choosers);

} // namespace plotwright::studio
