#pragma once

#include <QObject>

#include "core/analysis/why/Mismatch.h"
#include "core/mystery/clues/Breach.h"
#include "core/story/history/Counterparts.h"
#include "core/story/history/RunFile.h"
#include "core/story/history/Stride.h"
#include "studio/files/Output.h"
#include "studio/project/LatestJob.h"
#include "studio/project/StoryBreakpoints.h"

namespace plotwright::studio {

class Project;
struct StoryUpdate;

/// What fixes a story, beside the rules.
struct StorySettings {
    Seed seed = 1;
    SimulationOptions options{.attended = true};
};

/// The story that the Simulate layout shows: its settings, its branches, and one cursor and one selection that every
/// pane follows. All telling happens off the GUI thread.
class StorySession : public QObject {
    Q_OBJECT

public:
    explicit StorySession(Project& project, QObject* parent = nullptr);

    /// Tells the whole story of a seed on the project's rules, and switches to the Simulate layout.
    void openSeed(Seed seed, SimulationOptions options = {});
    /// Shows a run, whatever rules it has, and switches to the Simulate layout. With no event, it shows the end.
    void openRun(Run run, EventId selected = {});
    /// Opens a saved run in the background, and switches to the Simulate layout or emits `failed`.
    void openFile(const QString& path);
    /// Writes all branches in the background, and emits `saved` or `failed`.
    void saveFile(const QString& path);
    /// For a result made from the story. It spares the rule files, and the saved run that was opened last.
    Output outputTo(const QString& path) const;
    /// The last story that had branches when another took its place.
    bool hasPrevious() const { return m_previous.has_value(); }
    void bringBackPrevious();

    /// The current branch, whole: it may go on past the cursor. Null if there is no story. Ids in it belong to its own
    /// rules, which may not be the project's.
    const SharedTimeline& timeline() const { return m_timeline; }
    /// Empty if there is no story.
    const std::optional<History>& history() const { return m_history; }
    BranchId branch() const { return m_branch; }
    void showBranch(BranchId branch);
    void removeBranch(BranchId branch);

    /// How many events have happened, those of the set-up included.
    std::size_t cursor() const { return m_moment.events; }
    /// The facts and scores at the cursor. For a Position, give it to `timeline()->positionAt` off the GUI thread.
    const Moment& moment() const { return m_moment; }
    void seek(std::size_t events);

    /// The event that has just happened: selecting one puts the cursor right after it. None at the very start.
    EventId selectedEvent() const { return cursor() > 0 ? EventId(cursor() - 1) : EventId(); }
    void selectEvent(EventId event) { seek(event.index() + 1); }
    PersonId selectedPerson() const { return m_person; }
    void selectPerson(PersonId person);
    const std::optional<Fact>& selectedFact() const { return m_fact; }
    void selectFact(std::optional<Fact> fact);

    /// The facts whose counts the curves show. They are carried over to edited rules.
    const std::vector<Fact>& plottedFacts() const { return m_plotted; }
    void setPlotted(const Fact& fact, bool plotted);
    const std::vector<Fact>& pinnedFacts() const { return m_pinned; }
    void setPinned(const Fact& fact, bool pinned);

    /// Brings the editor into view at a rule of the timeline's rules, or at a range of their sources.
    void showSource(RuleId rule);
    void showSource(SourceRange range);
    /// Switches to the Simulate layout, and shows what the rule lacks at the cursor and in other stories.
    void askWhyNot(const RuleName& rule);
    /// Switches to the Simulate layout, and searches for any story in which the rule fires.
    void askWhetherPossible(const RuleName& rule);

    const StorySettings& settings() const { return m_settings; }
    /// Starts a new story and takes it through its set-up, or to its end if the cursor was at the end of the last.
    void restart(StorySettings settings);
    /// The story catches up with edits only while it is in view, so that typing stays light.
    void setInView(bool inView);
    /// False for a run that came with other rules than the project's. Edits then leave it alone.
    bool followsProject() const { return m_followsProject; }
    /// Replays the recorded choices on the project's rules, and follows them from then on.
    void replayOnProject();

    /// Goes forward from the cursor, over recorded events and then through new ones, until a breakpoint.
    void advance(Stride stride);
    /// These three act at the cursor, and start a branch if the story went on differently from there.
    void play(const Move& move, OutcomeId forced = {}, const std::string& input = {});
    void editFacts(std::vector<Copies> removed, std::vector<Copies> added);
    void closeInput();
    /// Tells the selected event again with another outcome.
    void forceOutcome(OutcomeId outcome);
    /// Shows the run that `tell` makes off the GUI thread, from this story's simulation and start. It starts a branch
    /// if none goes its way. With no event, it shows the run's end.
    void openBranch(std::function<Run()> tell, EventId selected = {});
    /// Returns at once, and keeps the events that have been shown.
    void stop();
    bool isBusy() const { return m_telling.isRunning(); }

    StoryBreakpoints& breakpoints() { return m_breakpoints; }

    /// Why the last command ended, until the cursor moves.
    const std::optional<Halt>& halt() const { return m_halt; }
    const std::optional<analysis::Mismatch>& mismatch() const { return m_mismatch; }
    /// Why the rules can't start a story, or why the last command could not be carried out.
    const Message& obstacle() const { return m_obstacle; }

    /// The laws, questions and clues that the branch does not keep, the earliest first. They are checked in the
    /// background once it has ended, and a story that was run to its end then goes back to the first.
    const std::vector<mystery::Breach>& breaches() const { return m_breaches; }
    void seekBreach(const mystery::Breach& breach) { seek(cursorAt(breach)); }
    bool isAt(const mystery::Breach& breach) const { return cursor() == cursorAt(breach); }

signals:
    /// Another story, or none, or the same one under other rules: forget all ids. The next three signals follow.
    void storyReplaced();
    /// The branch grew, a few times a second while running, or another is shown. `cursorChanged` follows.
    void timelineChanged();
    void cursorChanged();
    /// The person or the fact. The event goes with the cursor.
    void selectionChanged();
    void plottedFactsChanged();
    void pinnedFactsChanged();
    /// The halt, the mismatch, the obstacle or `followsProject`.
    void statusChanged();
    void breachesChanged();
    void busyChanged(bool busy);
    void whyNotAsked(const plotwright::RuleName& rule);
    void possibilityAsked(const plotwright::RuleName& rule);
    void saved(const QString& path);
    void failed(const QString& cause);

private:
    const SharedRuleSet& rulesForEditor() const;
    void forget();
    void catchUp();
    void begin(const SharedRuleSet& rules, Stride stride);
    void keepIfBranched();
    void adopt(SavedRun saved, Moment moment);
    void replaceStory(std::optional<History> history, BranchId branch, Moment moment);
    void intervene(std::size_t events, std::function<Message(Teller&)> change);
    void take(StoryUpdate update);
    bool hasBranch(BranchId branch) const;
    bool interrupt();
    void announceCursor();
    void checkLaws();
    std::size_t cursorAt(const mystery::Breach& breach) const;

    Project& m_project;
    StorySettings m_settings;
    std::optional<History> m_history;
    BranchId m_branch;
    SharedTimeline m_timeline;
    std::shared_ptr<Teller> m_spareTeller;
    Moment m_moment;
    PersonId m_person;
    std::optional<Fact> m_fact;
    std::vector<Fact> m_plotted;
    std::vector<Fact> m_pinned;
    std::optional<Halt> m_halt;
    std::optional<analysis::Mismatch> m_mismatch;
    Message m_obstacle;
    std::vector<mystery::Breach> m_breaches;
    QString m_openedFile;
    StoryBreakpoints m_breakpoints;

    bool m_followsProject = true;
    bool m_inView = false;
    bool m_awaitsStory = false;
    bool m_haltsAtBreach = false;  ///< The last command asked for the whole story.
    SharedRuleSet m_followedRules; ///< The project's, when the story last caught up.
    /// The story as the designer left it. Edits replay this, so that a slip which is put right loses nothing.
    std::optional<SavedRun> m_beforeEdits;
    std::optional<SavedRun> m_previous;

    LatestJob m_telling;
    LatestJob m_checkingLaws;
    LatestJob m_opening;
    LatestJob m_saving;
};

} // namespace plotwright::studio
