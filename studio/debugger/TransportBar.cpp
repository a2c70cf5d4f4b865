#include "studio/debugger/TransportBar.h"

#include "studio/debugger/TimelineSlider.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/BusyBar.h"
#include "studio/widgets/Icons.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTime>
#include <QToolButton>

namespace plotwright::studio {

TransportBar::TransportBar(StorySession& session)
    : m_session(session),
      m_runOrStop(new QPushButton),
      m_place(plainLabel({}, Look::Muted)),
      m_progress(new BusyBar(this)) {
    makeActions();
    setLook(m_runOrStop, Look::Primary);
    m_runOrStop->setObjectName("runOrStop");
    m_runOrStop->setMinimumWidth(84);
    m_place->setObjectName("storyPlace");
    m_place->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_place->setFixedWidth(fontMetrics().horizontalAdvance(tr("Step %L1 of %L2").arg(100'000).arg(100'000)));

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(2);
    row->addWidget(m_runOrStop);
    row->addSpacing(6);
    for (QAction* action : {m_first, m_back, m_step, m_round, m_stage, m_last}) {
        QToolButton* button = buttonFor(action, action == m_first || action == m_last ? Qt::ToolButtonIconOnly
                                                                                      : Qt::ToolButtonTextBesideIcon);
        button->setAccessibleName(action->iconText());
        row->addWidget(button);
    }
    row->addSpacing(10);
    row->addWidget(new TimelineSlider(session), 1);
    row->addWidget(m_place);
    showState();

    connect(m_runOrStop, &QPushButton::clicked, this, [this] { (m_session.isBusy() ? m_stop : m_run)->trigger(); });
    connect(&session, &StorySession::cursorChanged, this, &TransportBar::showState);
    connect(&session, &StorySession::busyChanged, this, &TransportBar::showState);
    connect(&session, &StorySession::busyChanged, m_progress, &BusyBar::setBusy);
    connect(&session, &StorySession::busyChanged, this, &TransportBar::runWhenFree);
}

void TransportBar::makeActions() {
    const auto add = [this](const char* name, const QString& text, const QString& keys, Icon shape,
                            std::function<void()> run) {
        QAction* action = makeAction(this, name, text, keys, std::move(run));
        action->setIcon(icon(shape));
        addAction(action);
        return action;
    };
    const auto goOn = [this](Stride stride) { return [this, stride] { m_session.advance(stride); }; };
    m_run = add("runStory", tr("&Run"), tr("F5"), Icon::Play, [this] {
        m_runsNext = m_session.isBusy();
        m_session.advance(Stride::Story);
    });
    m_stop = add("stopStory", tr("St&op"), tr("Shift+F5"), Icon::Stop, [this] { m_session.stop(); });
    m_step = add("step", tr("&Step"), tr("F7"), Icon::Next, goOn(Stride::Move));
    m_back = add("stepBack", tr("&Back"), tr("Shift+F7"), Icon::Previous,
                 [this] { m_session.seek(m_session.cursor() - 1); });
    m_round = add("stepRound", tr("Step a Rou&nd"), tr("F10"), Icon::Forward, goOn(Stride::Round));
    m_stage = add("stepStage", tr("Step a St&age"), tr("F11"), Icon::Stage, goOn(Stride::Stage));
    m_first = add("firstStep", tr("Go to the S&tart"), tr("Alt+Home"), Icon::First,
                  [this] { m_session.seek(m_session.timeline()->setupLength()); });
    m_last = add("lastStep", tr("Go to the &Last Step"), tr("Alt+End"), Icon::Last,
                 [this] { m_session.seek(m_session.timeline()->size()); });
    m_round->setIconText(tr("Round"));
    m_stage->setIconText(tr("Stage"));
}

void TransportBar::runWhenFree() {
    if (m_session.isBusy() || !std::exchange(m_runsNext, false))
        return;
    if (const auto& halt = m_session.halt(); halt && halt->reason == Halt::Reason::Arrived)
        m_session.advance(Stride::Story);
}

QString TransportBar::placeText() const {
    const Timeline& timeline = *m_session.timeline();
    const std::size_t setup = timeline.setupLength();
    if (m_session.isBusy() && setup > 0 && setup == timeline.size() &&
        timeline.rules().stages[timeline.run().events.back()->after.stage].setup)
        return tr("Set-up %L1").arg(setup);
    if (m_session.cursor() < setup)
        return tr("Set-up %L1 of %L2").arg(m_session.cursor()).arg(setup);
    const QString step = tr("Step %L1 of %L2").arg(m_session.cursor() - setup).arg(timeline.size() - setup);
    const EventId event = m_session.selectedEvent();
    const auto minute = event ? clockMinute(timeline.rules(), timeline.run()[event].before) : std::nullopt;
    return minute ? QTime(0, 0).addSecs(60 * *minute).toString("HH:mm") + " · " + step : step;
}

void TransportBar::showState() {
    const SharedTimeline& timeline = m_session.timeline();
    const bool busy = m_session.isBusy();
    const bool atLast = !timeline || m_session.cursor() == timeline->size();
    const bool canGoOn = timeline && (!atLast || timeline->run().ending == Ending::None);
    for (QAction* action : {m_run, m_step, m_round, m_stage})
        action->setEnabled(canGoOn);
    for (QAction* action : {m_first, m_back})
        action->setEnabled(timeline && m_session.cursor() > 0 && m_session.cursor() != timeline->setupLength());
    m_last->setEnabled(!atLast);
    m_stop->setEnabled(busy);

    const QAction* offered = busy ? m_stop : m_run;
    m_runOrStop->setText(offered->iconText());
    m_runOrStop->setToolTip(offered->toolTip());
    m_runOrStop->setIcon(
        icon(busy ? Icon::Stop : Icon::Play, offered->isEnabled() ? Colour::OnAccent : Colour::MutedText));
    m_runOrStop->setEnabled(offered->isEnabled());
    m_place->setText(timeline ? placeText() : QString());
    showProgress();
}

/// Only a story with a bound on its steps can say how far it has got.
void TransportBar::showProgress() {
    constexpr int whole = 1000;
    const SharedTimeline& timeline = m_session.timeline();
    const EventId event = m_session.selectedEvent();
    const bool isGrowing = event && timeline->run().ending == Ending::None;
    const std::int64_t bound = isGrowing ? timeline->run().simulation->stepBound().value_or(0) : 0;
    m_progress->setMaximum(bound > 0 ? whole : 0);
    if (bound > 0)
        m_progress->setValue(static_cast<int>(whole * timeline->run()[event].after.steps / bound));
}

} // namespace plotwright::studio
