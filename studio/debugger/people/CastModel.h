#pragma once

#include <QAbstractListModel>

#include "studio/project/StorySession.h"

namespace plotwright::studio {

/// A row for each person, or for each one whom a search found. It looks a person up only when their row is shown.
class CastModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        PortraitRole = Qt::UserRole,
        DeadRole,
    };

    CastModel(StorySession& session, QObject* parent);

    void setPeople(std::vector<PersonId> people);
    void showEveryone();
    PersonId personAt(const QModelIndex& index) const { return m_people[index.row()]; }
    /// Invalid if they have no row.
    QModelIndex indexOf(PersonId person) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    StorySession& m_session;
    std::vector<PersonId> m_people;
};

} // namespace plotwright::studio
