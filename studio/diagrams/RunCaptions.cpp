#include "studio/diagrams/RunCaptions.h"

#include "core/story/history/Captions.h"
#include "studio/diagrams/people/Crowd.h"

#include <QTime>

namespace plotwright::studio {

RunCaptions::RunCaptions(const Timeline& timeline)
    : m_timeline(timeline),
      m_facts(timeline.momentAt(timeline.setupLength()).facts),
      m_narrator(timeline.rules(), m_facts) {}

QString RunCaptions::name(PersonId person) const {
    return fullName(m_narrator, m_timeline.rules().valueOf(person));
}

QString RunCaptions::portrait(PersonId person) const {
    return QString::fromStdString(m_narrator.portrait(person));
}

QString RunCaptions::moment(EventId event) const {
    const qint64 number = stepNumber(m_timeline, event);
    if (number <= 0)
        return tr("Set-up");
    QString step = tr("Step %L1").arg(number);
    const Progress& before = m_timeline.run()[event].before;
    const auto timeAt = [](int minute) { return QTime(0, 0).addSecs(minute * 60).toString("HH:mm"); };
    if (const std::optional<int> minute = clockMinute(m_timeline.rules(), before))
        return step + ", " + timeAt(*minute) + "–" +
               timeAt(*minute + m_timeline.rules().stages[before.stage].minutesPerRound);
    return step;
}

QString RunCaptions::event(EventId id) const {
    const Event& event = m_timeline.run()[id];
    // The story leaves set-up untold, even where it has a wording.
    const std::string untold = event.setup && !event.isEdit() ? m_narrator.narrate(event.move, event.roll) : "";
    return QString::fromStdString(untold.empty() ? caption(m_timeline.rules(), m_narrator, event) : untold);
}

QString RunCaptions::spelling(const Fact& fact) const {
    return QString::fromStdString(caption(m_timeline.rules(), m_narrator, fact));
}

QString RunCaptions::fact(const Fact& fact) const {
    const std::string sentence = m_narrator.describe(fact);
    return sentence.empty() ? spelling(fact) : QString::fromStdString(sentence);
}

} // namespace plotwright::studio
