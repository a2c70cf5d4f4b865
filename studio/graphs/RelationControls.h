#pragma once

#include <QWidget>

#include "studio/diagrams/Graph.h"

class QComboBox;
class QToolButton;

namespace plotwright::studio {

/// The controls that only the graph of relationships has: which relation, and for a crowd which groups or how far
/// around a person.
class RelationControls : public QWidget {
    Q_OBJECT

public:
    explicit RelationControls(QWidget* parent = nullptr);

    /// They may be null. What was chosen is chosen again if the new rules have it too.
    void setRules(SharedRuleSet rules);
    void setAroundPerson(bool around);
    void setRelation(PredicateId relation);
    /// Goes into a group, which may lie within one that is open.
    void openGroup(PeopleGroup group);
    GraphOptions options() const;

signals:
    void changed();

private:
    void showWhatApplies();

    QComboBox* m_relation;
    QComboBox* m_grouping;
    QComboBox* m_reach;
    QToolButton* m_leave;
    SharedRuleSet m_rules;
    QString m_chosenRelation;
    QString m_chosenGrouping;
    std::vector<PeopleGroup> m_opened;
    bool m_aroundPerson = false;
};

} // namespace plotwright::studio
