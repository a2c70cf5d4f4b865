#include "studio/diagrams/people/GroupGraph.h"

#include "studio/diagrams/people/Groups.h"
#include "studio/diagrams/people/TieDrawing.h"

namespace plotwright::studio {
namespace {

constexpr std::size_t mostNamedPeople = 100;
constexpr std::size_t mostDots = 2000;
constexpr std::size_t mostGroups = 300;
constexpr std::size_t mostBundles = 150;

/// How many ties can be drawn one by one.
struct RoomForTies {
    std::size_t between = 0;
    std::size_t within = 0;
    int rare = 0; ///< If those within groups are too many.
};

RoomForTies roomAmong(std::size_t people) {
    return people <= mostNamedPeople ? RoomForTies{60, 300, 150}
           : people <= mostDots      ? RoomForTies{150, 1000, 150}
                                     : RoomForTies();
}

/// The ties of as many of the rarest relations as there is room for.
Ties rarestTies(Ties ties, int room) {
    const RelationTally tally = tallyOf(ties);
    auto relations = ranked(tally);
    while (!relations.empty() && relations.back().second <= room) {
        room -= relations.back().second;
        relations.pop_back();
    }
    const RelationTally common(relations.begin(), relations.end());
    std::erase_if(ties, [&](const Tie& tie) { return common.contains(rarestRelation(tie, tally)); });
    return ties;
}

class GroupBuilder {
    Q_DECLARE_TR_FUNCTIONS(GroupBuilder)

public:
    GroupBuilder(const RuleSet& rules, const Facts& facts, const GraphOptions& options)
        : m_options(options), m_drawing(rules, facts, Graph::Arrangement::Groups, options.relation) {}

    Graph build(std::vector<Value> people, Ties ties) {
        if (const std::vector<Value>& within = m_options.within.members; !within.empty()) {
            people = within;
            std::erase_if(ties, [&](const Tie& tie) {
                return !std::ranges::binary_search(within, tie.from) || !std::ranges::binary_search(within, tie.to);
            });
        }
        m_tally = tallyOf(ties);
        ties = onlyOfRelation(std::move(ties), m_options.relation);
        addGroups(chooseGroups(people, ties));
        if (m_groupOf.empty())
            return {};
        addMembers(ties);
        addTies(ties);
        m_drawing.addColourKey(m_tally);
        m_graph.note = m_notes.join(' ');
        return std::move(m_graph);
    }

private:
    struct Bundle {
        std::pair<NodeId, NodeId> groups;
        RelationTally relations;
        int ties = 0;
    };

    std::vector<PeopleGroup> chooseGroups(const std::vector<Value>& people, const Ties& ties) const {
        std::vector<PeopleGroup> groups;
        if (m_options.groupBy)
            groups = groupsByAttribute(m_drawing.narrator(), people, m_options.groupBy);
        // A group that has been opened shares the attribute, and only its ties can split it further.
        if (groups.empty() || (groups.size() == 1 && !m_options.within.members.empty()))
            groups = groupsByTies(m_drawing.narrator(), m_options.relation ? std::vector<Value>() : people, ties);
        if (groups.size() > mostGroups) {
            PeopleGroup rest{tr("%Ln smaller groups", nullptr, int(groups.size() - mostGroups + 1))};
            for (const PeopleGroup& group : std::span(groups).subspan(mostGroups - 1))
                rest.members.insert(rest.members.end(), group.members.begin(), group.members.end());
            std::ranges::sort(rest.members);
            groups.resize(mostGroups - 1);
            groups.push_back(std::move(rest));
        }
        return groups;
    }

    void addGroups(std::vector<PeopleGroup> groups) {
        for (PeopleGroup& group : groups) {
            const int size = int(group.members.size());
            const NodeId node = m_graph.nodes.add({.kind = GraphNode::Kind::Group,
                                                   .caption = QLocale().toString(size),
                                                   .text = group.name,
                                                   .detail = tr("%1: %Ln person(s)", nullptr, size).arg(group.name),
                                                   .members = std::move(group.members)});
            for (const Value& person : m_graph.nodes[node].members)
                m_groupOf[person] = node;
        }
    }

    void addMembers(const Ties& ties) {
        if (m_groupOf.size() > mostDots)
            return;
        const bool named = m_groupOf.size() <= mostNamedPeople;
        std::map<Value, int> counts = countTiesOfEach(ties);
        for (const auto& [person, group] : m_groupOf) {
            const NodeId id =
                m_drawing.addPerson(person, named ? GraphNode::Kind::Member : GraphNode::Kind::Dot, group);
            GraphNode& node = m_graph.nodes[id];
            node.ties = counts[person];
            node.detail += '\n' + tr("%Ln tie(s)", nullptr, node.ties);
        }
    }

    void addTies(const Ties& ties) {
        Ties within;
        Ties between;
        std::map<NodeId, RelationTally> ofGroup;
        for (const Tie& tie : ties) {
            const NodeId from = m_groupOf.at(tie.from);
            const NodeId to = m_groupOf.at(tie.to);
            (from == to ? within : between).push_back(tie);
            addToTally(tie, ofGroup[from]);
            if (from != to)
                addToTally(tie, ofGroup[to]);
        }
        const RoomForTies room = roomAmong(m_groupOf.size());
        const bool drawsWithin = within.size() <= room.within;
        for (const auto& [group, tally] : ofGroup)
            describeGroup(m_graph.nodes[group], tally, !drawsWithin);

        if (between.size() <= room.between)
            m_drawing.addColouredEdges(between, m_tally, false);
        else
            addBundles(between);
        if (!drawsWithin) {
            const int count = int(within.size());
            within = rarestTies(std::move(within), room.rare);
            m_notes << (within.empty()
                            ? tr("The %Ln ties within groups show only in their rims.", nullptr, count)
                            : tr("Of the %Ln ties within groups, only the rarest kinds are drawn.", nullptr, count));
        }
        m_drawing.addColouredEdges(within, m_tally, false);
    }

    void describeGroup(GraphNode& group, const RelationTally& tally, bool withRim) const {
        for (const auto& [relation, count] : ranked(tally))
            group.detail += QString("\n%1: %L2").arg(m_drawing.titleOf(relation)).arg(count);
        for (const auto& [relation, count] : tally)
            if (withRim)
                group.hues.emplace_back(m_drawing.hueOf(relation), count);
    }

    void addBundles(const Ties& ties) {
        std::map<std::pair<NodeId, NodeId>, Bundle> byGroups;
        for (const Tie& tie : ties) {
            const std::pair<NodeId, NodeId> groups = std::minmax(m_groupOf.at(tie.from), m_groupOf.at(tie.to));
            Bundle& bundle = byGroups.try_emplace(groups, Bundle{groups}).first->second;
            addToTally(tie, bundle.relations);
            ++bundle.ties;
        }
        std::vector<Bundle> bundles;
        bundles.reserve(byGroups.size());
        for (auto& [groups, bundle] : byGroups)
            bundles.push_back(std::move(bundle));
        std::ranges::stable_sort(bundles, std::greater(), &Bundle::ties);

        const std::size_t groups = std::ranges::count(m_graph.nodes, GraphNode::Kind::Group, &GraphNode::kind);
        const std::size_t shown = std::min({bundles.size(), 2 * groups, mostBundles});
        for (const Bundle& bundle : std::span(bundles).first(shown)) {
            const auto [one, other] = bundle.groups;
            m_graph.edges.push_back({.from = one,
                                     .to = other,
                                     .hue = m_drawing.hueOf(ranked(bundle.relations).front().first),
                                     .bundled = bundle.ties});
            for (const auto& [own, far] : {bundle.groups, std::pair(other, one)})
                m_graph.nodes[own].detail +=
                    '\n' + tr("%Ln tie(s) with %1", nullptr, bundle.ties).arg(m_graph.nodes[far].text);
        }
        if (shown < bundles.size())
            m_notes << tr("The thickest %L1 of %Ln bundles of ties between groups are shown.", nullptr,
                          int(bundles.size()))
                           .arg(shown);
    }

    const GraphOptions& m_options;
    TieDrawing m_drawing;
    Graph& m_graph = m_drawing.graph();
    RelationTally m_tally;
    std::map<Value, NodeId> m_groupOf;
    QStringList m_notes;
};

} // namespace

Graph groupGraph(const RuleSet& rules, const Facts& facts, std::vector<Value> people, Ties ties,
                 const GraphOptions& options) {
    return GroupBuilder(rules, facts, options).build(std::move(people), std::move(ties));
}

} // namespace plotwright::studio
