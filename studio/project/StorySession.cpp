#include "studio/project/StorySession.h"

#include "studio/files/RunFiles.h"
#include "studio/plugins/AgentPlugins.h"
#include "studio/project/Project.h"
#include "studio/project/StoryWork.h"
#include "studio/translation/Translation.h"

#include <QThreadPool>

namespace plotwright::studio {
namespace {

/// Paths don't count, as a saved run may come from another folder.
bool areSameRules(const SharedRuleSet& left, const SharedRuleSet& right) {
    return left && right &&
           std::ranges::equal(left->sources, right->sources, {}, &SourceFile::text, &SourceFile::text) &&
           left->compileOptions == right->compileOptions;
}

std::vector<Fact> carryOver(const std::vector<Fact>& facts, const SharedTimeline& from, const SharedTimeline& to) {
    std::vector<Fact> carried;
    if (facts.empty() || !from || !to)
        return carried;
    const Counterparts counterparts(from->rules(), to->rules());
    for (const Fact& fact : facts)
        if (auto later = counterparts.copies({fact}))
            carried.push_back(std::move(later->fact));
    return carried;
}

/// Gives whether the list changed.
bool setListed(std::vector<Fact>& facts, const Fact& fact, bool listed) {
    if (!listed)
        return std::erase(facts, fact) > 0;
    if (std::ranges::count(facts, fact) > 0)
        return false;
    facts.push_back(fact);
    return true;
}

/// Freeing a long run, or the facts of a crowd, takes longer than the window may wait.
template <typename Large>
void freeElsewhere(Large large) {
    QThreadPool::globalInstance()->start([large = std::make_shared<Large>(std::move(large))] {});
}

UpdateSink sinkFor(const JobControl& control, const UpdateSink& take) {
    return [control, take](StoryUpdate update) {
        control.post([take, shared = std::make_shared<StoryUpdate>(std::move(update))] { take(std::move(*shared)); });
    };
}

} // namespace

StorySession::StorySession(Project& project, QObject* parent)
    : QObject(parent), m_project(project), m_breakpoints(project) {
    connect(&project, &Project::rulesChanged, this, &StorySession::catchUp);
    connect(&project, &Project::opened, this, &StorySession::forget);
    connect(&project, &Project::closed, this, &StorySession::forget);
    connect(&m_telling, &LatestJob::runningChanged, this, &StorySession::busyChanged);
    connect(this, &StorySession::timelineChanged, this, &StorySession::checkLaws);
    for (const LatestJob* job : {&m_telling, &m_checkingLaws, &m_opening, &m_saving})
        connect(job, &LatestJob::failed, this, &StorySession::failed);
}

void StorySession::forget() {
    m_telling.cancel();
    m_opening.cancel();
    m_settings = {};
    m_followsProject = true;
    m_followedRules = nullptr;
    m_beforeEdits.reset();
    m_previous.reset();
    replaceStory({}, {}, {});
}

void StorySession::openSeed(Seed seed, SimulationOptions options) {
    m_settings = {seed, std::move(options)};
    m_followsProject = true;
    if (m_project.rules())
        begin(m_project.rules(), Stride::Story);
    m_project.showLayout(Layout::Simulate);
}

void StorySession::openRun(Run run, EventId selected) {
    const auto timeline = std::make_shared<const Timeline>(std::move(run));
    const std::size_t cursor = selected ? std::min(selected.index() + 1, timeline->size()) : timeline->size();
    adopt({History(timeline), History::trunk, cursor}, timeline->momentAt(cursor));
    m_haltsAtBreach = !selected;
}

void StorySession::openFile(const QString& path) {
    m_openedFile = path;
    m_opening.start(
        [path, choosers = withAgentPlugins({}).choosers](const JobControl&) { return loadStory(path, choosers); },
        [this](PreparedStory loaded) {
            if (loaded.story)
                adopt(std::move(*loaded.story), std::move(loaded.moment));
            else
                emit failed(translated(loaded.failure));
        });
}

void StorySession::saveFile(const QString& path) {
    if (!m_history)
        return;
    m_saving.start([output = m_project.outputTo(path), story = SavedRun{*m_history, m_branch, cursor()}](
                       const JobControl&) { return saveRunFile(output, story); },
                   [this, path](const Message& failure) {
                       if (failure.empty())
                           emit saved(path);
                       else
                           emit failed(translated(failure));
                   });
}

Output StorySession::outputTo(const QString& path) const {
    const Output output = m_project.outputTo(path).sparing(m_openedFile);
    return m_timeline ? output.sparing(m_timeline->rules().sources) : output;
}

/// Branches are made by hand, so no seed can tell them again.
void StorySession::keepIfBranched() {
    if (!m_history || m_history->branches().size() < 2)
        return;
    m_previous = {*m_history, m_branch, cursor()};
    m_project.showStatus(tr("The last story had branches. The Story menu can bring it back."));
}

void StorySession::bringBackPrevious() {
    if (std::optional<SavedRun> previous = std::exchange(m_previous, {})) {
        Moment moment = previous->history[previous->branch].timeline->momentAt(previous->cursor);
        adopt(std::move(*previous), std::move(moment));
    }
}

void StorySession::adopt(SavedRun saved, Moment moment) {
    m_telling.cancel();
    m_haltsAtBreach = false;
    keepIfBranched();
    const Run& run = saved.history[saved.branch].timeline->run();
    m_settings = {run.seed, run.simulation->options()};
    m_followedRules = m_project.rules();
    m_followsProject = areSameRules(m_followedRules, run.simulation->sharedRules());
    m_beforeEdits.reset();
    replaceStory(std::move(saved.history), saved.branch, std::move(moment));
    m_project.showLayout(Layout::Simulate);
}

void StorySession::replaceStory(std::optional<History> history, BranchId branch, Moment moment) {
    SharedTimeline old = std::exchange(m_timeline, history ? (*history)[branch].timeline : nullptr);
    std::swap(m_history, history);
    m_branch = branch;
    std::swap(m_moment, moment);
    m_pinned = carryOver(m_pinned, old, m_timeline);
    m_plotted = carryOver(m_plotted, old, m_timeline);
    m_awaitsStory = false;
    m_person = {};
    m_fact.reset();
    m_mismatch.reset();
    m_breaches.clear();

    emit storyReplaced();
    emit timelineChanged();
    announceCursor();
    emit selectionChanged();
    emit pinnedFactsChanged();
    emit plottedFactsChanged();
    // Only now have the views let go of it.
    freeElsewhere(std::tuple(std::move(old), std::move(history), std::move(moment)));
}

bool StorySession::hasBranch(BranchId branch) const {
    return m_history && branch.index() < m_history->branches().size();
}

/// Moving about stops a story that is being told, but must wait for one that is to replace it.
bool StorySession::interrupt() {
    if (isBusy() && m_awaitsStory)
        return false;
    m_telling.cancel();
    return true;
}

void StorySession::showBranch(BranchId branch) {
    if (!hasBranch(branch) || branch == m_branch || !interrupt())
        return;
    const SharedTimeline left = std::exchange(m_timeline, (*m_history)[branch].timeline);
    m_branch = branch;
    m_beforeEdits.reset();
    // The first event that differs is the one to look at.
    m_moment = m_timeline->momentAt(std::min(commonLength(left->run(), m_timeline->run()) + 1, m_timeline->size()));
    emit timelineChanged();
    announceCursor();
}

void StorySession::removeBranch(BranchId branch) {
    if (!hasBranch(branch) || branch == History::trunk || !interrupt())
        return;
    showBranch((*m_history)[branch].parent);
    m_history->remove(branch);
    m_beforeEdits.reset();
    emit timelineChanged();
    emit cursorChanged();
}

void StorySession::seek(std::size_t events) {
    if (!m_timeline || std::min(events, m_timeline->size()) == cursor() || !interrupt())
        return;
    if (events == cursor() + 1) {
        // The timeline would start from a checkpoint, which in a crowd lies far back.
        const Event& next = m_timeline->run()[EventId(m_moment.events++)];
        applyChanges(next, m_moment.facts);
        addPayments(next, m_moment.scores);
    } else {
        freeElsewhere(std::exchange(m_moment, m_timeline->momentAt(std::min(events, m_timeline->size()))));
    }
    announceCursor();
}

void StorySession::announceCursor() {
    m_halt.reset();
    m_obstacle = {};
    if (const EventId event = selectedEvent())
        m_project.highlightRule(rulesForEditor(), m_timeline->run()[event].move.rule);
    else
        m_project.highlightRule(m_project.rules(), {});
    emit cursorChanged();
    emit statusChanged();
}

void StorySession::checkLaws() {
    m_checkingLaws.cancel();
    m_breaches.clear();
    emit breachesChanged();
    if (!m_timeline || !m_timeline->rules().casebook.isInUse() || m_timeline->run().ending == Ending::None ||
        m_timeline->run().fault)
        return;
    m_checkingLaws.start([timeline = m_timeline](const JobControl&) { return mystery::breachesOf(timeline->run()); },
                         [this](std::vector<mystery::Breach> breaches) {
                             m_breaches = std::move(breaches);
                             std::ranges::stable_sort(m_breaches, {}, &mystery::Breach::round);
                             if (std::exchange(m_haltsAtBreach, false) && !m_breaches.empty() && !isBusy() &&
                                 cursor() == m_timeline->size())
                                 seekBreach(m_breaches.front());
                             emit breachesChanged();
                         });
}

std::size_t StorySession::cursorAt(const mystery::Breach& breach) const {
    return breach.event ? breach.event.index() + 1 : m_timeline->setupLength();
}

void StorySession::selectPerson(PersonId person) {
    if (std::exchange(m_person, person) != person)
        emit selectionChanged();
}

void StorySession::selectFact(std::optional<Fact> fact) {
    if (fact == m_fact)
        return;
    m_fact = std::move(fact);
    emit selectionChanged();
}

void StorySession::setPlotted(const Fact& fact, bool plotted) {
    if (setListed(m_plotted, fact, plotted))
        emit plottedFactsChanged();
}

void StorySession::setPinned(const Fact& fact, bool pinned) {
    if (setListed(m_pinned, fact, pinned))
        emit pinnedFactsChanged();
}

void StorySession::showSource(RuleId rule) {
    if (!m_timeline || !rule)
        return;
    const Rule& shown = m_timeline->rules().rules[rule];
    showSource(shown.nameRange.file ? shown.nameRange : shown.range);
}

void StorySession::showSource(SourceRange range) {
    if (!m_project.isOpen())
        m_project.showStatus(tr("No rule file is open."));
    else if (m_timeline && range.file)
        m_project.showSource(rulesForEditor()->sources, range);
}

const SharedRuleSet& StorySession::rulesForEditor() const {
    const SharedRuleSet& own = m_timeline->run().simulation->sharedRules();
    return areSameRules(own, m_project.rules()) ? m_project.rules() : own;
}

void StorySession::askWhyNot(const RuleName& rule) {
    emit whyNotAsked(rule);
    m_project.showLayout(Layout::Simulate);
}

void StorySession::askWhetherPossible(const RuleName& rule) {
    emit possibilityAsked(rule);
    m_project.showLayout(Layout::Simulate);
}

void StorySession::restart(StorySettings settings) {
    const SharedRuleSet rules =
        m_followsProject || !m_timeline ? m_project.rules() : m_timeline->run().simulation->sharedRules();
    const bool wasTold = m_timeline && m_timeline->run().ending != Ending::None &&
                         (cursor() == m_timeline->size() || (!m_breaches.empty() && isAt(m_breaches.front())));
    m_settings = std::move(settings);
    if (rules)
        begin(rules, wasTold ? Stride::Story : Stride::Setup);
}

void StorySession::setInView(bool inView) {
    m_inView = inView;
    catchUp();
}

void StorySession::catchUp() {
    const SharedRuleSet& rules = m_project.rules();
    if (!m_inView || !m_followsProject || !rules || areSameRules(rules, m_followedRules))
        return;
    const bool hasChoices =
        m_beforeEdits ||
        (m_history && (m_history->branches().size() > 1 || m_timeline->size() > m_timeline->setupLength()));
    if (hasChoices && m_followedRules && rules->compileOptions == m_followedRules->compileOptions) {
        replayOnProject();
    } else {
        m_settings.options.start.reset(); // Its ids belong to the earlier rules.
        restart(m_settings);
    }
}

void StorySession::begin(const SharedRuleSet& rules, Stride stride) {
    m_followedRules = m_project.rules();
    m_beforeEdits.reset();
    m_awaitsStory = true;
    m_haltsAtBreach = stride == Stride::Story;
    m_settings.options = withAgentPlugins(std::move(m_settings.options));
    const UpdateSink receive = std::bind_front(&StorySession::take, this);
    m_telling.start(
        [rules, settings = m_settings, stride, receive](const JobControl& control) {
            return tellFromStart(rules, settings.options, settings.seed, stride, sinkFor(control, receive),
                                 control.stopToken());
        },
        receive);
}

void StorySession::replayOnProject() {
    if (!m_project.rules() || !(m_history || m_beforeEdits))
        return;
    m_followsProject = true;
    m_followedRules = m_project.rules();
    m_awaitsStory = true;
    if (!m_beforeEdits)
        m_beforeEdits = {*m_history, m_branch, cursor()};
    m_telling.start([recorded = *m_beforeEdits, rules = m_followedRules](
                        const JobControl& control) { return retell(recorded, rules, control.stopToken()); },
                    [this](PreparedStory retold) {
                        if (retold.story) {
                            replaceStory(std::move(retold.story->history), retold.story->branch,
                                         std::move(retold.moment));
                            m_settings.options = m_timeline->run().simulation->options();
                        } else {
                            replaceStory({}, {}, {});
                        }
                        m_mismatch = std::move(retold.mismatch);
                        m_obstacle = std::move(retold.failure);
                        emit statusChanged();
                    });
}

void StorySession::advance(Stride stride) {
    if (!m_timeline || isBusy())
        return;
    m_haltsAtBreach = stride == Stride::Story;
    if (stride == Stride::Move && cursor() < m_timeline->size())
        return seek(cursor() + 1);
    const UpdateSink receive = std::bind_front(&StorySession::take, this);
    m_telling.start(
        [timeline = m_timeline, spare = std::exchange(m_spareTeller, {}), events = cursor(), stride,
         breakpoints = m_breakpoints.all(), receive](const JobControl& control) {
            return tellOnward(timeline, spare, events, stride, breakpoints, sinkFor(control, receive),
                              control.stopToken());
        },
        receive);
}

void StorySession::play(const Move& move, OutcomeId forced, const std::string& input) {
    intervene(cursor(), [move, forced, input](Teller& teller) { return playByHand(teller, move, forced, input); });
}

void StorySession::editFacts(std::vector<Copies> removed, std::vector<Copies> added) {
    intervene(cursor(), [removed = std::move(removed), added = std::move(added)](Teller& teller) {
        teller.edit(removed, added);
        return Message();
    });
}

void StorySession::closeInput() {
    intervene(cursor(), [](Teller& teller) {
        teller.closeInput();
        teller.step(); // Only an event can record that the input is closed.
        return Message();
    });
}

void StorySession::forceOutcome(OutcomeId outcome) {
    if (!selectedEvent() || m_timeline->run()[selectedEvent()].isEdit())
        return;
    intervene(cursor() - 1, [event = m_timeline->run()[selectedEvent()], outcome](Teller& teller) {
        const Roll roll = rollFor(teller.position(), teller.run().seed, event.move, outcome);
        teller.play(event.move, roll, event.chosenBy, true);
        return Message();
    });
}

void StorySession::openBranch(std::function<Run()> tell, EventId selected) {
    if (!m_timeline || !interrupt())
        return;
    m_haltsAtBreach = false;
    m_telling.start(
        [relative = m_timeline, tell = std::move(tell), selected](const JobControl&) {
            const auto told = std::make_shared<const Timeline>(tell(), relative.get());
            return StoryUpdate{told, told->momentAt(selected ? selected.index() + 1 : told->size())};
        },
        std::bind_front(&StorySession::take, this));
}

void StorySession::intervene(std::size_t events, std::function<Message(Teller&)> change) {
    if (!m_timeline || isBusy())
        return;
    m_telling.start([timeline = m_timeline, events, change = std::move(change)](
                        const JobControl&) { return tellOtherwise(*timeline, events, change); },
                    std::bind_front(&StorySession::take, this));
}

void StorySession::take(StoryUpdate update) {
    m_spareTeller = std::move(update.teller);
    if (update.opensStory) {
        keepIfBranched();
        replaceStory(update.timeline ? std::optional(History(update.timeline)) : std::nullopt, History::trunk,
                     std::move(update.moment));
    } else if (update.timeline == m_timeline) {
        m_moment = std::move(update.moment);
        announceCursor();
    } else if (update.timeline) {
        m_beforeEdits.reset();
        m_mismatch.reset();
        m_branch = m_history->record(m_branch, std::move(update.timeline));
        std::pair old(std::exchange(m_timeline, (*m_history)[m_branch].timeline),
                      std::exchange(m_moment, std::move(update.moment)));
        emit timelineChanged();
        announceCursor();
        freeElsewhere(std::move(old));
    }
    m_halt = std::move(update.halt);
    m_obstacle = std::move(update.refusal);
    emit statusChanged();
}

void StorySession::stop() {
    if (!isBusy())
        return;
    m_telling.cancel();
    if (std::exchange(m_awaitsStory, false) && m_timeline)
        m_followsProject = areSameRules(m_project.rules(), m_timeline->run().simulation->sharedRules());
    m_halt = {Halt::Reason::Stopped, cursor()};
    emit statusChanged();
}

} // namespace plotwright::studio
