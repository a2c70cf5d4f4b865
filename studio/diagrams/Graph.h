#pragma once

#include <QPainterPath>
#include <QString>

#include "core/mystery/clues/Clue.h"
#include "core/story/Run.h"

namespace plotwright::studio {

using NodeId = Id<struct GraphNodeTag>;

struct PeopleGroup {
    QString name;
    std::vector<Value> members; ///< In order.

    bool operator==(const PeopleGroup&) const = default;
};

struct GraphNode {
    enum class Kind {
        Action, ///< An event or a rule.
        Fact,
        Person,
        Fold, ///< Stands for actions that there is no room for.
        Key,  ///< Says what the icons mean.
        Clue,
        Law,
        Step, ///< Of a chain.
        Answer,
        Group,  ///< A disc that holds people. Groups are the first nodes of their graph.
        Member, ///< A person in a crowd, with a small portrait.
        Dot,    ///< A person in a crowd that is too large for names.
        Swatch, ///< Says what a colour means.
    };
    Kind kind = Kind::Action;
    QString icon;
    QString caption;
    QString text;
    QString detail;     ///< For a tooltip.
    bool fatal = false; ///< The crime, or a dead person.
    PersonId person;
    EventId event; ///< For a fact, the event that made it. For a fold, one from its middle.
    RuleId rule;
    SourceRange source;
    std::optional<Fact> fact;
    mystery::StatementId clue;
    bool lapsed = false; ///< It is switched off, or rests on what is.
    QRectF box;          ///< Set by layOut.

    NodeId parent; ///< A person's group, or the one through whom they are tied to the middle.
    int ties = 0;  ///< Of a person in a group.
    std::vector<Value> members;
    PredicateId relation;                          ///< Of a swatch.
    std::vector<std::pair<std::size_t, int>> hues; ///< The ties of a group or swatch, counted by their colours.

    bool isGround() const { return kind == Kind::Clue || kind == Kind::Law; }
    bool hasPortrait() const { return kind == Kind::Person || kind == Kind::Member; }
    bool isSomebody() const { return hasPortrait() || kind == Kind::Dot; }
};

struct GraphEdge {
    NodeId from;
    NodeId to;
    QString label;
    QString detail;
    bool kept = false; ///< What it carries is needed, but not used up.
    QPainterPath path; ///< This and the next are set by layOut.
    QPointF labelCentre;

    std::optional<std::size_t> hue; ///< In a crowd, an edge has the colour of its relation.
    bool mutual = false;
    int bundled = 0; ///< How many ties between two groups it stands for. Bundles come first, from the thickest down.
};

/// What to draw. All of its text is plain.
struct Graph {
    enum class Arrangement {
        Rightwards,
        Downwards,
        Ring,
        Ladder, ///< A row for each step and answer, with the grounds that are listed just before it on its left.
        Groups,
        Orbits, ///< Around one person.
    };

    /// Past these, a graph is too slow to lay out and too large to read, so it folds.
    static constexpr std::size_t mostNodes = 500;
    static constexpr std::size_t mostEdges = 1000;

    Table<NodeId, GraphNode> nodes;
    std::vector<GraphEdge> edges;
    Arrangement arrangement = Arrangement::Rightwards;
    QString note;  ///< What was folded, if anything.
    QRectF bounds; ///< Set by layOut.

    bool showsCrowd() const { return arrangement == Arrangement::Groups || arrangement == Arrangement::Orbits; }
    bool fits() const { return nodes.size() <= mostNodes && edges.size() <= mostEdges; }
};

/// Which part of a graph to build. Each kind of graph reads what applies to it.
struct GraphOptions {
    enum class Scope { All, Causes, Effects };
    Scope scope = Scope::All;
    EventId event;    ///< Whose causes or effects to show, and around which a large graph stays unfolded.
    RuleId rule;      ///< The same for the graph of rules.
    EventId unfolded; ///< Around which it stays unfolded, if not `event`.
    PersonId person;
    bool facts = true;       ///< If not, they fold into the arrows.
    bool background = false; ///< Also set-up, bookkeeping, and the fact that someone is alive.
    bool rotated = false;

    PredicateId relation;    ///< The only one to show.
    PredicateId groupBy;     ///< With none, a crowd is grouped by its ties.
    PeopleGroup within;      ///< If it has members, the rest of the crowd is left out.
    bool secondTies = false; ///< Also those who are two ties away from `person`.

    bool operator==(const GraphOptions&) const = default;
};

} // namespace plotwright::studio
