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
    std::size_t cursorAt(int row) const { return m_first + row; }
    QModelIndex cursorIndex() const;
    /// The rules have no sentences, so every row is a short spelt move.
    bool isTerse() const { return m_terse; }
    bool isUntold() const { return rowCount() == 1 && m_timeline->run().ending == Ending::None; }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void follow();
    QVariant openingData(int role) const;
    QString detailOf(const Event& event) const;
    bool concernsSelectedPerson(const Event& event) const;

    StorySession& m_session;
    SharedTimeline m_timeline;
    std::size_t m_first = 0; ///< Events before this one are left out.
    bool m_setupShown = false;
    bool m_terse = false;
};

} // namespace plotwright::studio
