#pragma once

#include <QListView>

namespace plotwright::studio {

class CastModel;
class StorySession;

/// The cast in a row. Selecting a person narrows every view to them, and a second click lets go.
class CastStrip : public QListView {
    Q_OBJECT

public:
    CastStrip(StorySession& session, CastModel& cast);

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

private:
    void fitToCast();
    void followSelection();

    StorySession& m_session;
    const CastModel& m_cast;
    bool m_following = false;
};

} // namespace plotwright::studio
