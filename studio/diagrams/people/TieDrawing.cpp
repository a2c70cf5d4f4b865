#include "studio/diagrams/people/TieDrawing.h"

#include "studio/diagrams/GraphPainter.h"
#include "studio/diagrams/Links.h"
#include "studio/diagrams/RunCaptions.h"
#include "studio/diagrams/people/Crowd.h"

namespace plotwright::studio {
namespace {

bool mirrors(const Tie& one, const Tie& other) {
    return std::ranges::equal(one.facts, other.facts, [](const Copies& left, const Copies& right) {
        return left.fact.predicate == right.fact.predicate && left.count == right.count &&
               std::ranges::is_permutation(left.fact.arguments, right.fact.arguments);
    });
}

} // namespace

void addToTally(const Tie& tie, RelationTally& tally) {
    PredicateId last;
    for (const Copies& copies : tie.facts)
        if (std::exchange(last, copies.fact.predicate) != copies.fact.predicate)
            ++tally[last];
}

RelationTally tallyOf(const Ties& ties) {
    RelationTally tally;
    for (const Tie& tie : ties)
        addToTally(tie, tally);
    return tally;
}

std::vector<std::pair<PredicateId, int>> ranked(const RelationTally& tally) {
    std::vector<std::pair<PredicateId, int>> counts(tally.begin(), tally.end());
    std::ranges::stable_sort(counts, std::greater(), &std::pair<PredicateId, int>::second);
    return counts;
}

PredicateId rarestRelation(const Tie& tie, const RelationTally& tally) {
    const auto countOf = [&](const Copies& copies) { return tally.at(copies.fact.predicate); };
    return std::ranges::min_element(tie.facts, {}, countOf)->fact.predicate;
}

TieDrawing::TieDrawing(const RuleSet& rules, const Facts& facts, Graph::Arrangement arrangement, PredicateId chosen)
    : m_rules(rules), m_chosen(chosen), m_narrator(rules, facts), m_relations(relationsOf(rules)) {
    m_graph.arrangement = arrangement;
}

NodeId TieDrawing::addPerson(const Value& person, GraphNode::Kind kind, NodeId parent) {
    // Where nobody is alive, the set-up has yet to wake them.
    const bool dead =
        isDead(m_narrator, person) && m_narrator.facts().candidates(rolePredicate(m_rules, "alive"), {}).next();

    const QString name = fullName(m_narrator, person);
    return m_nodes[person] = m_graph.nodes.add({.kind = kind,
                                                .icon = QString::fromStdString(m_narrator.portrait(person)),

                                                .text = name,
                                                .detail = dead ? tr("%1 (dead)").arg(name) : name,
                                                .fatal = dead,
                                                .person = m_rules.personOf(person),
                                                .source = m_rules.constructors[person.constructor()].range,
                                                .parent = parent});
}

NodeId TieDrawing::nodeOf(const Value& person) const {
    const auto found = m_nodes.find(person);
    return found == m_nodes.end() ? NodeId() : found->second;
}

GraphEdge TieDrawing::labelledEdge(const Tie& tie, bool words) const {
    QStringList marks;
    QStringList details;
    for (const Copies& copies : tie.facts) {
        const Predicate& predicate = m_rules.predicates[copies.fact.predicate];
        QString rest;
        for (const Value& argument : copies.fact.arguments)
            if (argument != tie.from && argument != tie.to)
                rest += ' ' + nameOf(argument);
        const QString times = copies.count > 1 ? QString("×%1").arg(copies.count) : QString();
        marks << (words ? titleOf(copies.fact.predicate) : markOf(predicate)) + rest + times;
        const QString sentence = QString::fromStdString(m_narrator.describe(copies.fact));
        const QString plain = QString("%1 %2 %3%4").arg(labelOf(predicate), nameOf(tie.from), nameOf(tie.to), rest);
        details << ((sentence.isEmpty() ? plain : sentence) + ' ' + times).trimmed();
    }
    return {nodeOf(tie.from), nodeOf(tie.to), words ? marks.join('\n') : joinMarks(marks), details.join('\n')};
}

void TieDrawing::addColouredEdges(const Ties& ties, const RelationTally& tally, bool labelled) {
    std::map<std::pair<Value, Value>, std::pair<const Tie*, std::size_t>> drawn;
    for (const Tie& tie : ties) {
        GraphEdge edge = labelled ? labelledEdge(tie, false) : GraphEdge{nodeOf(tie.from), nodeOf(tie.to)};
        if (const auto back = drawn.find({tie.to, tie.from});
            back != drawn.end() && mirrors(tie, *back->second.first)) {
            GraphEdge& shared = m_graph.edges[back->second.second];
            shared.mutual = true;
            shared.detail = (shared.detail + '\n' + edge.detail).trimmed();
            continue;
        }
        edge.hue = hueOf(rarestRelation(tie, tally));
        drawn[{tie.from, tie.to}] = {&tie, m_graph.edges.size()};
        m_graph.edges.push_back(std::move(edge));
    }
}

void TieDrawing::addColourKey(const RelationTally& tally) {
    constexpr std::size_t mostRows = 20;
    const auto counts = ranked(tally);
    for (const auto& [relation, count] : std::span(counts).first(std::min(counts.size(), mostRows)))
        m_graph.nodes.add({.kind = GraphNode::Kind::Swatch,
                           .caption = count > 0 ? QLocale().toString(count) : QString(),
                           .text = titleOf(relation),
                           .detail = relation == m_chosen ? tr("Click to see all relations again.")
                                                          : tr("Click to see only this relation."),
                           .source = m_rules.predicates[relation].range,
                           .lapsed = m_chosen && relation != m_chosen,
                           .relation = relation,
                           .hues = {{hueOf(relation), count}}});
}

std::size_t TieDrawing::hueOf(PredicateId relation) const {
    const std::size_t place = std::ranges::lower_bound(m_relations, relation) - m_relations.begin();
    // Alone, it needs no dashes.
    return relation == m_chosen ? place % relationHues : place;
}

QString TieDrawing::titleOf(PredicateId relation) const {
    const Predicate& predicate = m_rules.predicates[relation];
    return (QString::fromStdString(predicate.presentation.icon) + ' ' + labelOf(predicate)).trimmed();
}

} // namespace plotwright::studio
