#pragma once

#include <QWidget>

#include "studio/graphs/GraphRequest.h"

class QComboBox;
class QLineEdit;
class QToolButton;

namespace plotwright::studio {

/// The controls that say which graph to show, and how much of it.
class GraphBar : public QWidget {
    Q_OBJECT

public:
    explicit GraphBar(QWidget* parent = nullptr);

    GraphKind kind() const;
    void setKind(GraphKind kind);
    /// Leaves the choice of kind out.
    void fixKind(GraphKind kind);
    /// With no event or rule.
    GraphOptions options() const;
    void setScope(GraphOptions::Scope scope);
    /// Offers the cast of this story, which may be null.
    void setPeople(const SharedTimeline& timeline);
    void setPerson(PersonId person);
    QString searchText() const;

    /// The switches of the options menu.
    QList<QAction*> switches() const { return {m_facts, m_background, m_rotated}; }

signals:
    void changed();
    void personChosen(plotwright::PersonId person);
    void searchChanged();
    void nextMatchRequested();

private:
    QAction* addSwitch(const char* name, const QString& text, bool checked);
    void fitToKind();

    QComboBox* m_kind;
    QComboBox* m_scope;
    QComboBox* m_person;
    QLineEdit* m_search;
    QToolButton* m_more;
    QAction* m_facts;
    QAction* m_background;
    QAction* m_rotated;
};

} // namespace plotwright::studio
