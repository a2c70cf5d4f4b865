#include "studio/graphs/RelationControls.h"

#include "studio/diagrams/RunCaptions.h"
#include "studio/diagrams/people/Crowd.h"
#include "studio/diagrams/people/Ties.h"
#include "studio/drawing/Emoji.h"
#include "studio/graphs/GraphChoice.h"
#include "studio/widgets/Icons.h"

#include <QHBoxLayout>
#include <QToolButton>

namespace plotwright::studio {
namespace {

PredicateId predicateIn(const QComboBox& choice) {
    return choice.currentIndex() > 0 ? PredicateId(choice.currentData().toInt()) : PredicateId();
}

/// Replaces all items but the first. `wording` has a %1 for the predicate's label.
void offerPredicates(QComboBox& choice, const RuleSet* rules, const std::vector<PredicateId>& predicates,
                     const QString& wording, const QString& chosen) {
    const QSignalBlocker quiet(choice);
    while (choice.count() > 1)
        choice.removeItem(1);
    for (const PredicateId id : predicates) {
        const Predicate& predicate = rules->predicates[id];
        choice.addItem(emojiIcon(QString::fromStdString(predicate.presentation.icon)), wording.arg(labelOf(predicate)),
                       int(id.index()));
    }
    choice.setCurrentIndex(std::max(0, choice.findText(chosen)));
}

} // namespace

RelationControls::RelationControls(QWidget* parent)
    : QWidget(parent),
      m_relation(makeGraphChoice("graphRelation", tr("Filter by relation"), {tr("All relations")})),
      m_grouping(makeGraphChoice("graphGrouping", tr("How to group people"), {tr("Group by ties")})),
      m_reach(makeGraphChoice("graphReach", tr("How far to look"), {tr("One tie away"), tr("Two ties away")})),
      m_leave(new QToolButton) {
    m_leave->setObjectName("leaveGroup");
    m_leave->setIcon(icon(Icon::Close));
    m_leave->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_leave->setToolTip(tr("Leave this group"));
    m_leave->setAccessibleName(m_leave->toolTip());
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_relation, m_grouping, m_reach, m_leave})
        row->addWidget(control);
    showWhatApplies();

    connect(m_relation, &QComboBox::currentTextChanged, this, [this](const QString& text) { m_chosenRelation = text; });
    connect(m_grouping, &QComboBox::currentTextChanged, this, [this](const QString& text) { m_chosenGrouping = text; });
    for (const QComboBox* choice : {m_relation, m_grouping, m_reach})
        connect(choice, &QComboBox::currentIndexChanged, this, &RelationControls::changed);
    connect(m_leave, &QToolButton::clicked, this, [this] {
        m_opened.pop_back();
        showWhatApplies();
        emit changed();
    });
}

void RelationControls::setRules(SharedRuleSet rules) {
    if (rules == m_rules)
        return;
    m_rules = std::move(rules);
    m_opened.clear();
    const std::vector<PredicateId> none;
    offerPredicates(*m_relation, m_rules.get(), m_rules ? relationsOf(*m_rules) : none, "%1", m_chosenRelation);
    offerPredicates(*m_grouping, m_rules.get(), m_rules && isCrowd(*m_rules) ? groupingsOf(*m_rules) : none,
                    tr("Group by %1"), m_chosenGrouping);
    showWhatApplies();
}

void RelationControls::setAroundPerson(bool around) {
    m_aroundPerson = around;
    showWhatApplies();
}

void RelationControls::setRelation(PredicateId relation) {
    m_relation->setCurrentIndex(relation ? std::max(0, m_relation->findData(int(relation.index()))) : 0);
}

void RelationControls::openGroup(PeopleGroup group) {
    if (!m_opened.empty() && m_opened.back().members == group.members)
        return;
    m_opened.push_back(std::move(group));
    showWhatApplies();
    emit changed();
}

GraphOptions RelationControls::options() const {
    return {.relation = predicateIn(*m_relation),
            .groupBy = predicateIn(*m_grouping),
            .within = m_opened.empty() ? PeopleGroup() : m_opened.back(),
            .secondTies = !m_reach->isHidden() && m_reach->currentIndex() > 0};
}

void RelationControls::showWhatApplies() {
    constexpr int widestName = 130;
    m_relation->setVisible(m_relation->count() > 2);
    m_grouping->setVisible(m_grouping->count() > 1 && !m_aroundPerson);
    m_reach->setVisible(m_rules && isCrowd(*m_rules) && m_aroundPerson);
    m_leave->setVisible(!m_opened.empty() && !m_aroundPerson);
    const QString name = m_opened.empty() ? QString() : m_opened.back().name;
    m_leave->setText(fontMetrics().elidedText(name, Qt::ElideRight, widestName).replace('&', "&&"));
}

} // namespace plotwright::studio
