#include "studio/debugger/StoryModel.h"

#include "core/story/Causality.h"
#include "studio/debugger/StoryWords.h"
#include "studio/widgets/Labels.h"

namespace plotwright::studio {
namespace {

bool hasSentence(const Rule& rule) {
    return std::ranges::any_of(rule.outcomes,
                               [](const Outcome& outcome) { return outcome.presentation.wordings.contains("say"); });
}

} // namespace

StoryModel::StoryModel(StorySession& session, QObject* parent) : QAbstractListModel(parent), m_session(session) {
    for (const auto change : {&StorySession::storyReplaced, &StorySession::cursorChanged})
        connect(&session, change, this, &StoryModel::follow);
    connect(&session, &StorySession::breachesChanged, this, [this] {
        if (!m_session.breaches().empty() && rowCount() > 0)
            emit dataChanged(index(0), index(rowCount() - 1));
    });
}

void StoryModel::setSetupShown(bool shown) {
    m_setupShown = shown;
    follow();
}

void StoryModel::setOnlyCauses(bool only) {
    beginResetModel();
    m_onlyCauses = only;
    m_causes.clear();
    endResetModel();
    findCauses();
}

void StoryModel::findCauses() {
    if (!m_onlyCauses || !m_timeline)
        return m_finding.cancel();
    m_finding.start([timeline = m_timeline](const JobControl&) { return eventsBehindEnding(timeline->run()); },
                    [this](std::vector<EventId> causes) {
                        beginResetModel();
                        m_causes = std::move(causes);
                        std::erase_if(m_causes, [this](EventId event) { return event.index() < m_first; });
                        endResetModel();
                    });
}

void StoryModel::follow() {
    const SharedTimeline& now = m_session.timeline();
    const std::size_t first = !now || m_setupShown || m_session.cursor() < now->setupLength() ? 0 : now->setupLength();
    if (now == m_timeline && first == m_first)
        return;
    const std::size_t had = m_timeline ? m_timeline->size() : 0;
    const bool grew = now && had > 0 && first == m_first && now->size() > had &&
                      now->run().events[EventId(had - 1)] == m_timeline->run().events.back();
    if (grew && m_onlyCauses) {
        m_timeline = now;
    } else if (grew) {
        beginInsertRows({}, rowCount(), static_cast<int>(now->size() - first));
        m_timeline = now;
        endInsertRows();
    } else {
        beginResetModel();
        m_timeline = now;
        m_first = first;
        m_causes.clear();
        m_terse = now && std::ranges::none_of(now->rules().rules, hasSentence);
        endResetModel();
    }
    findCauses();
}

std::size_t StoryModel::cursorAt(int row) const {
    return m_onlyCauses && row > 0 ? m_causes[row - 1].index() + 1 : m_first + row;
}

QModelIndex StoryModel::cursorIndex() const {
    if (m_onlyCauses)
        return index(
            static_cast<int>(std::ranges::lower_bound(m_causes, EventId(m_session.cursor())) - m_causes.begin()));
    return index(static_cast<int>(m_session.cursor() - m_first));
}

int StoryModel::rowCount(const QModelIndex& parent) const {
    if (!m_timeline || parent.isValid())
        return 0;
    return static_cast<int>(m_onlyCauses ? m_causes.size() : m_timeline->size() - m_first) + 1;
}

QVariant StoryModel::openingData(int role) const {
    if (role == ToneRole)
        return static_cast<int>(Tone::Aside);
    if (role != Qt::DisplayRole)
        return {};
    return m_first < m_timeline->setupLength() ? tr("The set-up begins.") : tr("The scene is set.");
}

QVariant StoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid())
        return {};
    if (index.row() == 0)
        return openingData(role);
    const EventId id(cursorAt(index.row()) - 1);
    const Event& event = m_timeline->run()[id];
    const StoryWords words(*m_timeline, m_session.moment().facts);
    const Outcome* outcome = m_timeline->run().outcomeOf(id);
    switch (role) {
    case Qt::DisplayRole:
        return words(event);
    case Qt::ToolTipRole:
        return plainToolTip(words(event));
    case NumberRole:
        return event.setup ? QString() : QString::number(stepNumber(*m_timeline, id));
    case DetailRole:
        return detailOf(id);
    case PortraitRole:
        if (event.actor)
            return words.portrait(event.actor).isEmpty() ? words.name(event.actor).left(2)
                                                         : words.portrait(event.actor);
        return outcome ? QString::fromStdString(outcome->presentation.icon) : QString();
    case ColourRole:
        return event.actor ? theme().personColour(event.actor) : QColor();
    case ToneRole:
        if ((outcome && outcome->isCrime) || !event.breaches.empty() ||
            std::ranges::count(m_session.breaches(), id, &mystery::Breach::event) > 0)
            return static_cast<int>(Tone::Grave);
        return static_cast<int>(event.text.empty() && outcome ? Tone::Aside : Tone::Plain);
    case FadedRole:
        return id.index() >= m_session.cursor() || !concernsSelectedPerson(event);
    default:
        return {};
    }
}

QString StoryModel::detailOf(EventId id) const {
    const Event& event = m_timeline->run()[id];
    const StoryWords words(*m_timeline, m_session.moment().facts);
    QStringList parts;
    if (!event.isEdit()) {
        const Rule& rule = m_timeline->rules().rules[event.move.rule];
        if (words(event) != words(event.move))
            parts << words.rule(event.move.rule);
        if (rule.outcomes.size() > 1)
            parts << words.outcome(event.move.rule, event.roll.outcome);
    }
    if (event.outcomeForced)
        parts << tr("forced");
    if (event.chosenBy == AgentKind::Designer)
        parts << tr("by hand");
    if (!event.breaches.empty())
        parts << tr("breaks an invariant");
    for (const mystery::Breach& breach : m_session.breaches())
        if (breach.event == id)
            parts << tr("breaks %1").arg(QString::fromStdString(breach.name));
    return parts.join(" · ");
}

bool StoryModel::concernsSelectedPerson(const Event& event) const {
    const PersonId person = m_session.selectedPerson();
    return !person || std::ranges::count(event.move.bindings, m_timeline->rules().valueOf(person)) > 0;
}

} // namespace plotwright::studio
