#pragma once

#include <QCoreApplication>

#include "core/story/Narrator.h"
#include "studio/diagrams/Graph.h"
#include "studio/diagrams/people/Ties.h"

namespace plotwright::studio {

/// How many ties there are of each relation.
using RelationTally = std::map<PredicateId, int>;

void addToTally(const Tie& tie, RelationTally& tally);
RelationTally tallyOf(const Ties& ties);
/// The commonest first.
std::vector<std::pair<PredicateId, int>> ranked(const RelationTally& tally);
/// The one among the tie's relations of which there are fewest, and which therefore says most.
PredicateId rarestRelation(const Tie& tie, const RelationTally& tally);

/// Turns people and ties into nodes and edges, for each of the graphs of relations. It keeps references to its
/// arguments.
class TieDrawing {
    Q_DECLARE_TR_FUNCTIONS(TieDrawing)

public:
    /// `chosen` is the only relation on show, if there is one.
    TieDrawing(const RuleSet& rules, const Facts& facts, Graph::Arrangement arrangement, PredicateId chosen = {});

    Graph& graph() { return m_graph; }
    const Narrator& narrator() const { return m_narrator; }

    NodeId addPerson(const Value& person, GraphNode::Kind kind, NodeId parent = {});
    /// None if they have not been added.
    NodeId nodeOf(const Value& person) const;

    /// With the icons of its facts as its label, and with `words` their names too.
    GraphEdge labelledEdge(const Tie& tie, bool words) const;
    /// Each in the colour of its rarest relation. Two ties that mirror each other become one edge.
    void addColouredEdges(const Ties& ties, const RelationTally& tally, bool labelled);
    /// A row for each of the commonest relations, with its colour and its count. All but the chosen one are faded.
    void addColourKey(const RelationTally& tally);

    std::size_t hueOf(PredicateId relation) const;
    /// Its icon and its label.
    QString titleOf(PredicateId relation) const;

private:
    QString nameOf(const Value& value) const { return QString::fromStdString(m_narrator.name(value)); }

    const RuleSet& m_rules;
    PredicateId m_chosen;
    Narrator m_narrator;
    std::vector<PredicateId> m_relations;
    Graph m_graph;
    std::map<Value, NodeId> m_nodes;
};

} // namespace plotwright::studio
