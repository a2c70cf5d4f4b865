#include "studio/diagrams/CausalityGraph.h"

#include "core/story/history/Captions.h"
#include "studio/diagrams/EventChoice.h"
#include "studio/diagrams/Links.h"
#include "studio/diagrams/RunCaptions.h"
#include "studio/diagrams/people/Crowd.h"

#include <set>

namespace plotwright::studio {
namespace {

constexpr std::size_t foldsEachSide = 8;
constexpr std::size_t mostEventsInCrowd = 16;

QString timesOf(std::int64_t count) {
    return count > 1 ? QString("×%1").arg(count) : QString();
}

/// Builds one graph from events that come in the order of the story.
class CausalityBuilder {
    Q_DECLARE_TR_FUNCTIONS(CausalityBuilder)

public:
    CausalityBuilder(const Timeline& timeline, const RunCaptions& words, const GraphOptions& options)
        : m_timeline(timeline), m_words(words), m_options(options), m_nodeOf(timeline.size()) {}

    /// Every event, with the facts between them.
    Graph withFacts(std::span<const EventId> events) {
        for (const EventId id : events) {
            const Event& event = m_run[id];
            std::vector<std::pair<NodeId, const Use*>> inputs;
            for (const Use& use : event.uses)
                if (isShown(use))
                    inputs.emplace_back(factNode(use.maker, use.copies.fact), &use);
            const NodeId node = addEvent(id);
            for (const auto& [fact, use] : inputs)
                m_links.add(fact, node, timesOf(use->copies.count), {}, !use->consumed);
            if (m_options.scope != GraphOptions::Scope::Causes || id == m_options.event)
                for (const Copies& copies : event.made)
                    factNode(id, copies.fact);
        }
        return finish();
    }

    /// In a crowd, events that are close in time have nothing to do with each other, so it follows the links.
    Graph nearSelection(const std::vector<EventId>& events) {
        const std::vector<EventId> near = nearestEvents(m_run, events, m_options, mostEventsInCrowd);
        Graph graph = withoutFacts(near, near.size());
        graph.note = tr("Folded: of %Ln events, only those that are most closely linked to the selected one are shown.",
                        nullptr, int(events.size()));
        return graph;
    }

    /// `width` events around the chosen one, and folds for the others. Facts are marks on the edges.
    Graph withoutFacts(std::span<const EventId> events, std::size_t width) {
        const EventId centre = m_options.unfolded ? m_options.unfolded : m_options.event;
        const std::size_t middle = centre ? std::ranges::lower_bound(events, centre) - events.begin() : events.size();
        const std::size_t first = std::min(middle - std::min(middle, width / 2), events.size() - width);
        addFolds(events.first(first));
        for (const EventId id : events.subspan(first, width))
            addEvent(id);
        addFolds(events.subspan(first + width));
        for (const EventId id : events)
            linkToCauses(id);
        if (width < events.size())
            m_graph.note =
                tr("Folded: %L1 of %Ln events are shown one by one.", nullptr, int(events.size())).arg(width);
        else if (m_options.facts)
            m_graph.note = tr("Folded: the graph is large, so facts are shown on the arrows.");
        return finish();
    }

private:
    bool isShown(const Use& use) const {
        return m_options.background || use.consumed || use.copies.fact.predicate != m_alive;
    }

    qint64 stepOf(EventId id) const { return std::max<qint64>(0, stepNumber(m_timeline, id)); }

    QString amountOf(const Copies& copies) const {
        return (m_words.fact(copies.fact) + ' ' + timesOf(copies.count)).trimmed();
    }

    QString detailOf(EventId id) const {
        constexpr qsizetype mostLines = 16;
        QStringList lines{m_words.event(id)};
        for (const Use& use : m_run[id].uses)
            lines << (use.consumed ? tr("Uses up: %1") : tr("Needs: %1")).arg(amountOf(use.copies));
        for (const Copies& copies : m_run[id].made)
            lines << tr("Makes: %1").arg(amountOf(copies));
        return lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? "\n…" : "");
    }

    NodeId addEvent(EventId id) {
        const Event& event = m_run[id];
        GraphNode node{.caption = m_words.moment(id),
                       .text = m_words.event(id),
                       .detail = detailOf(id),
                       .person = event.actor,
                       .event = id,
                       .rule = event.move.rule};
        if (const Outcome* outcome = m_run.outcomeOf(id)) {
            const Rule& rule = m_run.rules().rules[event.move.rule];
            node.icon = QString::fromStdString(outcome->presentation.icon);
            node.fatal = outcome->isCrime;
            node.source = rule.nameRange.file ? rule.nameRange : rule.range;
            if (!rule.name.starts_with('`') && !node.text.startsWith(labelOf(rule)))
                node.caption += " · " + labelOf(rule);
        }
        return m_nodeOf[id] = m_graph.nodes.add(std::move(node));
    }

    NodeId factNode(EventId maker, const Fact& fact) {
        const bool makerIsShown = maker && m_nodeOf[maker];
        NodeId& node = m_facts[{makerIsShown || (maker && !m_run[maker].setup) ? maker : EventId(), fact}];
        if (node)
            return node;
        const Predicate& predicate = m_run.rules().predicates[fact.predicate];
        const QString text = m_words.fact(fact);
        const QString origin = maker ? m_words.moment(maker) + ": " + m_words.event(maker) : tr("There from the start");
        node = m_graph.nodes.add({.kind = GraphNode::Kind::Fact,
                                  .icon = QString::fromStdString(predicate.presentation.icon),
                                  .text = text,
                                  .detail = text + '\n' + origin,
                                  .event = maker,
                                  .source = predicate.range,
                                  .fact = fact});
        if (makerIsShown) {
            std::int64_t made = 0;
            for (const Copies& copies : m_run[maker].made)
                made += copies.fact == fact ? copies.count : 0;
            m_links.add(m_nodeOf[maker], node, timesOf(made), {}, false);
        }
        return node;
    }

    void addFolds(std::span<const EventId> events) {
        constexpr std::size_t leastInFold = 50;
        const std::size_t folds = std::min(foldsEachSide, (events.size() + leastInFold - 1) / leastInFold);
        for (std::size_t fold = 0; fold < folds; ++fold) {
            const std::size_t begin = events.size() * fold / folds;
            addFold(events.subspan(begin, events.size() * (fold + 1) / folds - begin));
        }
    }

    void addFold(std::span<const EventId> events) {
        if (events.size() == 1) {
            addEvent(events.front());
            return;
        }
        const NodeId node =
            m_graph.nodes.add({.kind = GraphNode::Kind::Fold,
                               .caption = tr("Steps %L1 to %L2").arg(stepOf(events.front())).arg(stepOf(events.back())),
                               .text = tr("%Ln events", nullptr, int(events.size())),
                               .detail = tr("Click to unfold this part of the story."),
                               .event = events[events.size() / 2]});
        for (const EventId id : events) {
            m_nodeOf[id] = node;
            if (const Outcome* outcome = m_run.outcomeOf(id); outcome && outcome->isCrime)
                m_graph.nodes[node].fatal = true;
        }
    }

    void linkToCauses(EventId id) {
        const NodeId node = m_nodeOf[id];
        const bool folded = m_graph.nodes[node].kind == GraphNode::Kind::Fold;
        for (const Use& use : m_run[id].uses) {
            if (!use.maker || !m_nodeOf[use.maker] || m_nodeOf[use.maker] == node || !isShown(use))
                continue;
            // Between the folds of a long story, the same few kinds of link come up again and again.
            const PredicateId predicate = use.copies.fact.predicate;
            if (folded && !m_foldLinks.insert({m_nodeOf[use.maker], node, predicate, use.consumed}).second)
                continue;
            const QString mark = markOf(m_run.rules().predicates[predicate]);
            m_links.add(m_nodeOf[use.maker], node, mark, folded ? QString() : amountOf(use.copies), !use.consumed);
        }
    }

    Graph finish() {
        m_graph.edges = m_links.edges();
        // Sentences make wide boxes, which stack best in columns. Bare moves are narrow, and read best as a list.
        const bool isBare = std::ranges::none_of(m_run.rules().rules, [](const Rule& rule) {
            return rule.outcomes.back().presentation.wordings.contains("say");
        });
        m_graph.arrangement =
            isBare != m_options.rotated ? Graph::Arrangement::Downwards : Graph::Arrangement::Rightwards;
        return std::move(m_graph);
    }

    const Timeline& m_timeline;
    const Run& m_run = m_timeline.run();
    const RunCaptions& m_words;
    const GraphOptions& m_options;
    const PredicateId m_alive = rolePredicate(m_run.rules(), "alive");
    Graph m_graph;
    Links m_links;
    std::set<std::tuple<NodeId, NodeId, PredicateId, bool>> m_foldLinks;
    Table<EventId, NodeId> m_nodeOf;
    std::map<std::pair<EventId, Fact>, NodeId> m_facts; ///< By maker. Hidden set-up counts as the start.
};

} // namespace

Graph causalityGraph(const Timeline& timeline, const GraphOptions& options) {
    const std::vector<EventId> events = chooseEvents(timeline.run(), options);
    const RunCaptions words(timeline);
    if (isCrowd(timeline.rules()) && options.event && !options.person && events.size() > Graph::mostNodes)
        return CausalityBuilder(timeline, words, options).nearSelection(events);
    if (options.facts && events.size() <= Graph::mostNodes)
        if (Graph graph = CausalityBuilder(timeline, words, options).withFacts(events); graph.fits())
            return graph;
    std::size_t width = events.size() <= Graph::mostNodes ? events.size() : Graph::mostNodes / 2;
    for (;; width /= 2)
        if (Graph graph = CausalityBuilder(timeline, words, options).withoutFacts(events, width);
            graph.fits() || width <= 1)
            return graph;
}

} // namespace plotwright::studio
