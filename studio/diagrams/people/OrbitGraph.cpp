#include "studio/diagrams/people/OrbitGraph.h"

#include "studio/diagrams/people/TieDrawing.h"

#include <set>

namespace plotwright::studio {
namespace {

constexpr std::size_t mostInFirstOrbit = 24;
constexpr std::size_t mostInSecondOrbit = 36;
/// More ties than this among the first orbit would hide those to the middle.
constexpr std::size_t mostTiesAcross = 60;

class OrbitBuilder {
    Q_DECLARE_TR_FUNCTIONS(OrbitBuilder)

public:
    OrbitBuilder(const RuleSet& rules, const Facts& facts, const Ties& ties, const GraphOptions& options)
        : m_options(options),
          m_drawing(rules, facts, Graph::Arrangement::Orbits, options.relation),
          m_middle(rules.valueOf(options.person)),
          m_ties(onlyOfRelation(ties, options.relation)),
          m_tally(tallyOf(m_ties)) {
        for (const Tie& tie : m_ties) {
            m_tiesOf[tie.from].push_back(&tie);
            m_tiesOf[tie.to].push_back(&tie);
        }
        for (const Tie& tie : ties)
            if (tie.joins(m_middle))
                addToTally(tie, m_key);
    }

    Graph build() {
        const NodeId middle = m_drawing.addPerson(m_middle, GraphNode::Kind::Person);
        const std::vector<Value> all = tiedTo(m_middle);
        const auto near = std::span(all).first(std::min(all.size(), mostInFirstOrbit));
        for (const Value& person : near)
            m_drawing.addPerson(person, GraphNode::Kind::Member, middle);
        if (near.size() < all.size())
            m_notes << tr("Folded: %L1 of the %Ln people tied to them are shown, the rarest ties first.", nullptr,
                          int(all.size()))
                           .arg(near.size());
        if (m_options.secondTies)
            addSecondOrbit(near, {all.begin(), all.end()});
        addEdges();
        m_drawing.addColourKey(m_key);
        m_drawing.graph().note = m_notes.join(' ');
        return std::move(m_drawing.graph());
    }

private:
    /// By the rarest relation first, and then the strongest.
    std::vector<Value> tiedTo(const Value& person) {
        std::vector<const Tie*> ties = m_tiesOf[person];
        std::ranges::stable_sort(ties, {}, [this](const Tie* tie) {
            const PredicateId relation = rarestRelation(*tie, m_tally);
            return std::tuple(m_tally.at(relation), relation, -tie->strength);
        });
        std::vector<Value> people;
        std::set<Value> seen;
        for (const Tie* tie : ties)
            if (seen.insert(tie->otherThan(person)).second)
                people.push_back(tie->otherThan(person));
        return people;
    }

    /// Each of the first orbit gets an equal share of the seats.
    void addSecondOrbit(std::span<const Value> near, std::set<Value> known) {
        struct Candidate {
            std::size_t rank;
            Value person;
            NodeId parent;
        };
        known.insert(m_middle);
        std::vector<Candidate> candidates;
        for (const Value& parent : near) {
            std::size_t rank = 0;
            for (const Value& person : tiedTo(parent))
                if (known.insert(person).second)
                    candidates.push_back({rank++, person, m_drawing.nodeOf(parent)});
        }
        if (candidates.size() > mostInSecondOrbit) {
            m_notes << tr("Folded: %L1 of the %Ln people two ties away are shown.", nullptr, int(candidates.size()))
                           .arg(mostInSecondOrbit);
            std::ranges::stable_sort(candidates, {}, &Candidate::rank);
            candidates.resize(mostInSecondOrbit);
        }
        for (const Candidate& candidate : candidates)
            m_drawing.addPerson(candidate.person, GraphNode::Kind::Member, candidate.parent);
    }

    void addEdges() {
        const auto& nodes = m_drawing.graph().nodes;
        const NodeId middle = m_drawing.nodeOf(m_middle);
        Ties own;
        Ties outward;
        Ties across;
        for (const Tie& tie : m_ties) {
            const NodeId from = m_drawing.nodeOf(tie.from);
            const NodeId to = m_drawing.nodeOf(tie.to);
            if (!from || !to)
                continue;
            if (tie.joins(m_middle))
                own.push_back(tie);
            else if (nodes[from].parent == to || nodes[to].parent == from)
                outward.push_back(tie);
            else if (nodes[from].parent == middle && nodes[to].parent == middle)
                across.push_back(tie);
        }
        if (across.size() > mostTiesAcross)
            m_notes << tr("The %Ln ties among them are left out.", nullptr, int(across.size()));
        else
            outward.insert(outward.end(), across.begin(), across.end());
        m_drawing.addColouredEdges(outward, m_tally, false);
        m_drawing.addColouredEdges(own, m_tally, true);
        // The key counts the ties of the one in the middle, but must explain every colour.
        for (const auto& [relation, count] : tallyOf(outward))
            m_key.try_emplace(relation, 0);
    }

    const GraphOptions& m_options;
    TieDrawing m_drawing;
    Value m_middle;
    Ties m_ties;
    RelationTally m_tally;
    RelationTally m_key;
    std::map<Value, std::vector<const Tie*>> m_tiesOf;
    QStringList m_notes;
};

} // namespace

Graph orbitGraph(const RuleSet& rules, const Facts& facts, const Ties& ties, const GraphOptions& options) {
    return OrbitBuilder(rules, facts, ties, options).build();
}

} // namespace plotwright::studio
