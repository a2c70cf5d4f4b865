#include "studio/graphs/GraphBar.h"

#include "studio/diagrams/RunCaptions.h"
#include "studio/drawing/Emoji.h"
#include "studio/graphs/GraphChoice.h"
#include "studio/widgets/Actions.h"
#include "studio/widgets/Icons.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLineEdit>
#include <QMenu>
#include <QToolButton>

namespace plotwright::studio {

GraphBar::GraphBar(QWidget* parent)
    : QWidget(parent),
      m_kind(makeGraphChoice("graphKind", tr("Kind of graph"),
                             {tr("Causality"), tr("Rules"), tr("Relationships"), tr("Chain")})),
      m_scope(makeGraphChoice("graphScope", tr("Part of the graph"), {{}, {}, {}})),
      m_person(makeGraphChoice("graphPerson", tr("Filter by person"), {tr("Everyone")})),
      m_relations(new RelationControls),
      m_search(new QLineEdit),
      m_more(new QToolButton),
      m_facts(addSwitch("graphFacts", tr("Show &Facts as Nodes"), true)),
      m_background(addSwitch("graphBackground", tr("Show Set-up and &Bookkeeping"), false)),
      m_rotated(addSwitch("graphRotated", tr("Swap Across and &Down"), false)) {
    m_search->setObjectName("graphSearch");
    m_search->setAccessibleName(tr("Search the graph"));
    m_search->setPlaceholderText(tr("Search"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(70);
    m_more->setIcon(icon(Icon::Options));
    m_more->setAccessibleName(tr("Graph options"));
    m_more->setToolTip(m_more->accessibleName());
    m_more->setPopupMode(QToolButton::InstantPopup);
    m_more->setMenu(new QMenu(this));
    m_more->menu()->addActions(switches());

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    for (QWidget* control : std::initializer_list<QWidget*>{m_kind, m_scope, m_person, m_relations, m_search, m_more})
        row->addWidget(control, control == m_search ? 1 : 0);
    fitToKind();

    connect(m_kind, &QComboBox::currentIndexChanged, this, &GraphBar::fitToKind);
    for (const QComboBox* choice : {m_kind, m_scope})
        connect(choice, &QComboBox::currentIndexChanged, this, &GraphBar::changed);
    connect(m_relations, &RelationControls::changed, this, &GraphBar::changed);
    connect(m_person, &QComboBox::activated, this, [this] { emit personChosen(options().person); });
    connect(m_search, &QLineEdit::textChanged, this, &GraphBar::searchChanged);
    connect(m_search, &QLineEdit::returnPressed, this, &GraphBar::nextMatchRequested);
}

QAction* GraphBar::addSwitch(const char* name, const QString& text, bool checked) {
    QAction* action = makeAction(this, name, text, {}, [this] { emit changed(); });
    action->setCheckable(true);
    action->setChecked(checked);
    return action;
}

void GraphBar::fitToKind() {
    const bool rules = kind() == GraphKind::Rules;
    m_scope->setItemText(0, rules ? tr("All rules") : tr("All events"));
    m_scope->setItemText(1, rules ? tr("What feeds the selection") : tr("Causes of the selection"));
    m_scope->setItemText(2, rules ? tr("What the selection feeds") : tr("Effects of the selection"));
    const bool chain = kind() == GraphKind::Chain;
    m_scope->setVisible(kind() != GraphKind::Relations && !chain);
    m_facts->setEnabled(!chain);
    m_background->setEnabled(!chain);
    m_more->setVisible(kind() != GraphKind::Relations);
    m_person->setVisible(!rules && !chain && m_person->count() > 1);
    m_relations->setVisible(kind() == GraphKind::Relations);
    m_relations->setAroundPerson(static_cast<bool>(chosenPerson()));
}

GraphKind GraphBar::kind() const {
    return static_cast<GraphKind>(m_kind->currentIndex());
}

void GraphBar::setKind(GraphKind kind) {
    m_kind->setCurrentIndex(static_cast<int>(kind));
}

void GraphBar::fixKind(GraphKind kind) {
    setKind(kind);
    m_kind->hide();
}

GraphOptions GraphBar::options() const {
    GraphOptions options = kind() == GraphKind::Relations ? m_relations->options() : GraphOptions();
    options.scope = static_cast<GraphOptions::Scope>(m_scope->currentIndex());
    options.person = kind() == GraphKind::Rules ? PersonId() : chosenPerson();
    options.facts = m_facts->isChecked();
    options.background = m_background->isChecked();
    options.rotated = m_rotated->isChecked();
    return options;
}

void GraphBar::setScope(GraphOptions::Scope scope) {
    m_scope->setCurrentIndex(static_cast<int>(scope));
}

void GraphBar::setStory(const SharedTimeline& timeline) {
    constexpr std::size_t mostListed = 100;
    m_relations->setRules(timeline ? timeline->run().simulation->sharedRules() : nullptr);
    m_listsCast = !timeline || timeline->rules().cast.size() <= mostListed;
    const int count = 1 + (timeline && m_listsCast ? int(timeline->rules().cast.size()) : 0);
    while (m_person->count() > count)
        m_person->removeItem(m_person->count() - 1);
    while (m_person->count() < count)
        m_person->addItem({}, m_person->count() - 1);
    if (count > 1) {
        const RunCaptions words(*timeline);
        for (const PersonId person : timeline->rules().cast.ids()) {
            m_person->setItemText(int(person.index()) + 1, words.name(person));
            m_person->setItemIcon(int(person.index()) + 1, emojiIcon(words.portrait(person)));
        }
    }
    fitToKind();
}

void GraphBar::setPerson(PersonId person, const QString& name) {
    if (person && !m_listsCast && person != chosenPerson()) {
        m_person->removeItem(1);
        m_person->addItem(name, int(person.index()));
    }
    m_person->setCurrentIndex(person ? std::max(0, m_person->findData(int(person.index()))) : 0);
    fitToKind();
}

PersonId GraphBar::chosenPerson() const {
    return m_person->currentIndex() > 0 ? PersonId(m_person->currentData().toInt()) : PersonId();
}

QString GraphBar::searchText() const {
    return m_search->text().trimmed();
}

} // namespace plotwright::studio
