#include "studio/diagrams/people/RelationGraph.h"

#include "studio/diagrams/people/Crowd.h"
#include "studio/diagrams/people/GroupGraph.h"
#include "studio/diagrams/people/OrbitGraph.h"
#include "studio/diagrams/people/TieDrawing.h"

#include <set>

namespace plotwright::studio {
namespace {

Graph ringGraph(const RuleSet& rules, const Facts& facts, const std::set<Value>& people, const Ties& ties) {
    // With no more than this, there is room for words beside the icons.
    constexpr std::size_t fewTies = 8;
    TieDrawing drawing(rules, facts, Graph::Arrangement::Ring);
    for (const Value& person : people)
        drawing.addPerson(person, GraphNode::Kind::Person);
    for (const Tie& tie : ties)
        drawing.graph().edges.push_back(drawing.labelledEdge(tie, ties.size() <= fewTies));
    QStringList key;
    for (const auto& [relation, count] : tallyOf(ties))
        if (ties.size() > fewTies && !rules.predicates[relation].presentation.icon.empty())
            key << drawing.titleOf(relation);
    if (!key.isEmpty())
        drawing.graph().nodes.add({.kind = GraphNode::Kind::Key, .text = key.join('\n')});
    return std::move(drawing.graph());
}

} // namespace

Graph relationGraph(const RuleSet& rules, const Facts& facts, const GraphOptions& options) {
    Ties ties = findTies(rules, facts);
    if (options.person && (isCrowd(rules) || options.secondTies))
        return orbitGraph(rules, facts, ties, options);
    std::set<Value> people;
    for (const PersonId person : rules.cast.ids())
        people.insert(rules.valueOf(person));
    for (const Tie& tie : ties)
        people.insert({tie.from, tie.to});
    if (!options.person && (people.size() > largestSmallCast || options.groupBy))
        return groupGraph(rules, facts, {people.begin(), people.end()}, std::move(ties), options);
    if (options.person)
        std::erase_if(ties, [&](const Tie& tie) { return !tie.joins(rules.valueOf(options.person)); });
    return ringGraph(rules, facts, people, onlyOfRelation(std::move(ties), options.relation));
}

} // namespace plotwright::studio
