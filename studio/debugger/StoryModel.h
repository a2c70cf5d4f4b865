#pragma once

#include "studio/project/StorySession.h"

#include <QAbstractListModel>

namespace plotwright::studio {

/// The current branch, a row for each place that the cursor can take: the opening, then each event.
class StoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        NumberRole = Qt::UserRole,
        DetailRole,   ///< The rule, its outcome, and what was done by hand.
        PortraitRole, ///< An emoji, or else an initial.
        ColourRole,   ///< The actor's.
        ToneRole,
        FadedRole, ///< It lies past the cursor, or does not concern the selected person.
    };
    enum class Tone { Plain, Aside, Grave };

    StoryModel(StorySession& session, QObject* parent);

    void setSetupShown(bool shown);
    /// Leaves out the events that did not lead to the last one.
    void setOnlyCauses(bool only);
    std::size_t cursorAt(int row) const;
    /// The row of the last event shown that has happened.
    QModelIndex cursorIndex() const;
    /// The rules have no sentences, so every row is a short spelt move.
    bool isTerse() const { return m_terse; }
    bool isUntold() const {
        return rowCount() == 1 && !m_finding.isRunning() && m_timeline->run().ending == Ending::None;
    }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();
    void findCauses();
    QVariant openingData(int role) const;
    QString detailOf(EventId id) const;
    bool concernsSelectedPerson(const Event& event) const;

    StorySession& m_session;
    SharedTimeline m_timeline;
    std::size_t m_first = 0;       ///< Events before this one are left out.
    std::vector<EventId> m_causes; ///< The events that have rows, while only causes are shown.
    bool m_onlyCauses = false;
    bool m_setupShown = false;
    bool m_terse = false;
    LatestJob m_finding;
};

} // namespace plotwright::studio
