#include "studio/debugger/EventCard.h"

#include "studio/debugger/StoryWords.h"
#include "studio/project/StorySession.h"
#include "studio/widgets/Labels.h"

#include <QBoxLayout>
#include <QMenu>
#include <QPushButton>

namespace plotwright::studio {
namespace {

QStringList detailsOf(const Timeline& timeline, const Event& event, const StoryWords& words) {
    const RuleSet& rules = timeline.rules();
    std::map<PersonId, QStringList> rewards;
    for (const Payment& payment : event.payments)
        if (payment.receiver && payment.amount != 0)
            rewards[payment.receiver] << QString::fromStdString(rules.needs[payment.need]) + u'\u00A0' +
                                             StoryWords::withSign(payment.amount);
    QStringList details;
    for (const auto& [person, amounts] : rewards)
        details << EventCard::tr("%1: %2.").arg(words.name(person), amounts.join(", "));

    constexpr std::size_t mostNamed = 4;
    QStringList witnesses;
    if (event.witnesses.size() > mostNamed)
        witnesses << EventCard::tr("%n witness(es)", nullptr, static_cast<int>(event.witnesses.size()));
    else
        for (const PersonId witness : event.witnesses)
            witnesses << words.name(witness);
    if (!witnesses.isEmpty())
        details << EventCard::tr("Seen by %1.").arg(QLocale().createSeparatedList(witnesses));
    if (event.clamped)
        details << EventCard::tr("A number was held within its range.");
    for (const InvariantId breach : event.breaches)
        details << EventCard::tr("It breaks: %1").arg(StoryWords::clipped(rules.invariants[breach].label));
    return details;
}

} // namespace

EventCard::EventCard(StorySession& session, QAction* whyThisMove)
    : m_session(session),
      m_title(plainLabel({}, Look::Heading)),
      m_details(plainLabel({}, Look::Muted)),
      m_source(new QPushButton(tr("Show the rule"))),
      m_otherwise(new QPushButton),
      m_outcomes(new QMenu(this)) {
    setObjectName("eventCard");
    setLook(this, Look::Card);
    m_otherwise->setObjectName("otherOutcome");
    auto* why = new QPushButton(tr("Why this move?"));
    auto* links = new QHBoxLayout;
    links->setSpacing(0);
    for (QPushButton* link : {why, m_source, m_otherwise}) {
        setLook(link, Look::Link);
        links->addWidget(link);
    }
    m_otherwise->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    links->setStretchFactor(m_otherwise, 1000);
    links->addStretch(1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 8, 4, 4);
    column->setSpacing(3);
    for (QLabel* label : {m_title, m_details}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setContentsMargins(7, 0, 7, 0);
        column->addWidget(label);
    }
    column->addLayout(links);
    hide();

    connect(why, &QPushButton::clicked, whyThisMove, &QAction::trigger);
    connect(m_source, &QPushButton::clicked, this,
            [&session] { session.showSource(session.timeline()->run()[session.selectedEvent()].move.rule); });
    connect(m_otherwise, &QPushButton::clicked, this, [this] {
        if (m_outcomes->actions().size() == 1)
            m_outcomes->actions().constFirst()->trigger();
        else
            m_outcomes->popup(m_otherwise->mapToGlobal(m_otherwise->rect().bottomLeft()));
    });
    connect(&session, &StorySession::cursorChanged, this, &EventCard::showEventAtCursor);
}

void EventCard::showEventAtCursor() {
    const EventId id = m_session.selectedEvent();
    const bool hasEvent = id && m_session.cursor() != m_session.timeline()->setupLength();
    setVisible(hasEvent);
    if (!hasEvent)
        return;
    const Timeline& timeline = *m_session.timeline();
    const Event& event = timeline.run()[id];
    const StoryWords words(timeline, m_session.moment().facts);
    m_title->setText(tr("%1: %2").arg(words.step(id), event.isEdit() ? words(event) : words(event.move)));
    m_details->setText(detailsOf(timeline, event, words).join(' '));
    m_details->setVisible(!m_details->text().isEmpty());
    m_source->setVisible(!event.isEdit());
    if (!event.isEdit()) {
        const RuleSet& rules = timeline.rules();
        m_source->setToolTip(
            plainToolTip(StoryWords::clipped(std::string(textOf(rules.sources, rules.rules[event.move.rule].range)))));
    }
    offerOutcomes();
}

void EventCard::offerOutcomes() {
    const Timeline& timeline = *m_session.timeline();
    const Event& event = timeline.run()[m_session.selectedEvent()];
    const StoryWords words(timeline, m_session.moment().facts);
    m_outcomes->clear();
    if (!event.isEdit()) {
        for (const OutcomeId outcome : timeline.rules().rules[event.move.rule].outcomes.ids()) {
            if (outcome == event.roll.outcome)
                continue;
            const QString name = words.outcome(event.move.rule, outcome).replace('&', "&&");
            m_outcomes->addAction(tr("What if: %1 (%2)").arg(name, words.chance(event.move.rule, outcome)), this,
                                  [this, outcome] { m_session.forceOutcome(outcome); });
        }
    }
    const QList<QAction*> others = m_outcomes->actions();
    m_otherwise->setVisible(!others.isEmpty());
    m_otherwise->setText(others.size() == 1 ? others.front()->text() : tr("What if…"));
    m_otherwise->setToolTip(tr("Force another outcome, in a new branch"));
}

} // namespace plotwright::studio
