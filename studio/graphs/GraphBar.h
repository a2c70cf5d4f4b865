#pragma once

#include <QWidget>

#include "studio/graphs/GraphRequest.h"
#include "studio/graphs/RelationControls.h"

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
    /// Offers the people, relations and groupings of this story, which may be null.
    void setStory(const SharedTimeline& timeline);
    /// Of a cast that is too large to list, the bar offers only this one, by `name`.
    void setPerson(PersonId person, const QString& name = {});
    void setRelation(PredicateId relation) { m_relations->setRelation(relation); }
    void openGroup(PeopleGroup group) { m_relations->openGroup(std::move(group)); }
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
    PersonId chosenPerson() const;

    QComboBox* m_kind;
    QComboBox* m_scope;
    QComboBox* m_person;
    RelationControls* m_relations;
    QLineEdit* m_search;
    QToolButton* m_more;
    QAction* m_facts;
    QAction* m_background;
    QAction* m_rotated;
    bool m_listsCast = true;
};

} // namespace plotwright::studio
