#pragma once

#include <QListWidget>

namespace plotwright::studio {

class StorySession;

/// The cast in a row. Selecting a person narrows every view to them, and a second click lets go.
class CastStrip : public QListWidget {
    Q_OBJECT

public:
    explicit CastStrip(StorySession& session);

protected:
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index, const QEvent* event) const override;

private:
    void fill();

    StorySession& m_session;
};

} // namespace plotwright::studio
