#include "studio/debugger/people/CastModel.h"

#include "core/language/Spelling.h"
#include "studio/debugger/StoryWords.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/widgets/Labels.h"

namespace plotwright::studio {

CastModel::CastModel(StorySession& session, QObject* parent) : QAbstractListModel(parent), m_session(session) {
    connect(&session, &StorySession::storyReplaced, this, &CastModel::showEveryone);
}

void CastModel::setPeople(std::vector<PersonId> people) {
    if (people == m_people)
        return;
    beginResetModel();
    m_people = std::move(people);
    endResetModel();
}

void CastModel::showEveryone() {
    std::vector<PersonId> everyone;
    if (const SharedTimeline& timeline = m_session.timeline())
        for (const PersonId person : timeline->rules().cast.ids())
            everyone.push_back(person);
    setPeople(std::move(everyone));
}

QModelIndex CastModel::indexOf(PersonId person) const {
    return index(static_cast<int>(std::ranges::find(m_people, person) - m_people.begin()));
}

int CastModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_people.size());
}

QVariant CastModel::data(const QModelIndex& index, int role) const {
    const SharedTimeline& timeline = m_session.timeline();
    // Others may hear of a new story before this model does.
    if (!index.isValid() || !timeline || personAt(index).index() >= timeline->rules().cast.size())
        return {};
    const StoryWords words(*timeline, m_session.moment().facts);
    const PersonId person = personAt(index);
    const Value value = timeline->rules().valueOf(person);
    switch (role) {
    case Qt::DisplayRole:

        return words.name(person);
    case Qt::ToolTipRole:
        return plainToolTip(tr("%1 is %2 in the rules. Click to see only what concerns them, or double-click for "
                               "their page.")
                                .arg(words.name(person), QString::fromStdString(spell(timeline->rules(), value))));

    case PortraitRole:
        return words.portrait(person);
    case DeadRole:
        return m_session.cursor() >= timeline->setupLength() && isDead(words.narrator(), value);
    default:
        return {};
    }
}

} // namespace plotwright::studio
