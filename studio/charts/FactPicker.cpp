#include "studio/charts/FactPicker.h"

#include "core/language/Compiler.h"
#include "studio/diagrams/RunCaptions.h"
#include "studio/widgets/Labels.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QStringListModel>
#include <QToolTip>

#include <set>

namespace plotwright::studio {
namespace {

std::map<QString, Fact> factsEverHeld(const Timeline& timeline, PersonId person) {
    constexpr std::size_t mostOffered = 10'000;
    std::set<Fact> facts;
    const auto add = [&](const std::vector<Copies>& list) {
        for (const Copies& copies : list)
            if (facts.size() < mostOffered &&
                (!person || std::ranges::count(copies.fact.arguments, timeline.rules().valueOf(person)) > 0))
                facts.insert(copies.fact);
    };
    add(timeline.run().start);
    for (const auto& event : timeline.run().events)
        add(event->made);
    const RunCaptions words(timeline);
    std::map<QString, Fact> byName;
    for (const Fact& fact : facts)
        byName.emplace(words.spelling(fact), fact);
    return byName;
}

} // namespace

FactPicker::FactPicker(QWidget* parent) : QLineEdit(parent), m_choices(new QStringListModel(this)) {
    setObjectName("plotFact");
    setAccessibleName(tr("Fact to plot"));
    setPlaceholderText(tr("Plot a fact…"));
    setCompleter(new QCompleter(m_choices, this));
    completer()->setFilterMode(Qt::MatchContains);
    completer()->setCaseSensitivity(Qt::CaseInsensitive);
    // Queued, so that it comes after the completer has filled the field in.
    const auto pickText = [this] { pick(text().simplified()); };
    connect(completer(), qOverload<const QString&>(&QCompleter::activated), this, pickText, Qt::QueuedConnection);
    connect(this, &QLineEdit::returnPressed, this, pickText, Qt::QueuedConnection);
}

void FactPicker::setTimeline(SharedTimeline timeline, PersonId person) {
    if (std::exchange(m_person, person) != person || !timeline || !m_timeline ||
        &timeline->rules() != &m_timeline->rules()) {
        m_listing.cancel();
        m_listed = nullptr;
        m_facts.clear();
        m_choices->setStringList({});
    }
    m_timeline = std::move(timeline);
    if (hasFocus() && !m_listed)
        listFacts();
}

void FactPicker::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    listFacts();
}

void FactPicker::listFacts() {
    if (std::exchange(m_listed, m_timeline) == m_timeline || !m_timeline)
        return;
    m_listing.start(
        [timeline = m_timeline, person = m_person](const JobControl&) { return factsEverHeld(*timeline, person); },
        [this](std::map<QString, Fact> facts) {
            m_facts = std::move(facts);
            QStringList names;
            for (const auto& [name, fact] : m_facts)
                names << name;
            m_choices->setStringList(names);
        });
}

void FactPicker::pick(const QString& words) {
    if (words.isEmpty() || !m_timeline)
        return;
    const ParsedFacts typed = parseFacts(m_timeline->rules(), words.toStdString());
    const auto known = m_facts.find(words);
    if (known == m_facts.end() && (typed.facts.empty() || hasErrors(typed.diagnostics))) {
        QToolTip::showText(mapToGlobal(rect().bottomLeft()),
                           plainToolTip(tr("“%1” is not a fact. Pick one from the list.").arg(words)), this);
        return;
    }
    clear();
    completer()->popup()->hide();
    emit factPicked(Fact(known != m_facts.end() ? known->second : typed.facts.front().fact));
}

} // namespace plotwright::studio
