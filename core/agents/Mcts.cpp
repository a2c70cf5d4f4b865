#include "core/agents/Mcts.h"

#include "core/agents/GeneralPlayout.h"
#include "core/agents/GroundedPlayout.h"
#include "core/agents/SearchTree.h"

namespace plotwright {
namespace {

/// Searches on whichever playout suits the stage, and hands the playout and the tree to `read`.
template <typename Read>
auto withSearch(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop, const Read& read) {
    const NeedScores weights = needWeights(position, seat.actor);
    const auto searchOn = [&](auto future) {
        SearchTree tree(future, seat.actor, seat.agent.search, position.rules().cast.size(), weights);
        Random random(seed, Stream::Agents, position.progress().events);
        tree.grow(random, stop);
        future.restart();
        return read(future, tree);
    };
    if (position.simulation().matcher(position.progress().stage) == MatcherKind::Grounded)
        return searchOn(GroundedPlayout(position, seat.actor, seat.agent.search.othersMove));
    return searchOn(GeneralPlayout(position, seat.actor));
}

/// Copies a tree out for people to read, replaying it to learn what each choice and roll was.
template <typename Future>
class TreeReader {
public:
    using Tree = SearchTree<Future>;

    TreeReader(const RuleSet& rules, Future& future, const Tree& tree, const NeedScores& weights)
        : m_rules(rules), m_future(future), m_tree(tree), m_weights(weights) {}

    SearchNode read(typename Tree::LeafId id) {
        const auto& leaf = m_tree[id];
        SearchNode node{.visits = static_cast<int>(leaf.visits),
                        .meanReward = leaf.gains.weighedBy(m_weights) / leaf.visits};
        for (std::size_t need = 0; need < node.meanByNeed.size(); ++need)
            node.meanByNeed[need] = static_cast<double>(leaf.gains.byNeed[need]) / leaf.visits;
        if (m_path.size() < deepestShown)
            for (const auto branch : m_tree.ranked(id))
                readBranch(m_tree[branch], node.children);
        return node;
    }

private:
    static constexpr std::size_t deepestShown = 200;

    void readBranch(const typename Tree::Branch& branch, std::vector<SearchNode>& nodes) {
        m_future.restart();
        Gains unused;
        for (auto [choice, chance] : m_path)
            m_future.apply(choice, chance, unused);
        const Move move = m_future.moveOf(branch.choice);

        const std::ptrdiff_t first = std::ssize(nodes);
        for (auto leaf = branch.firstLeaf; leaf; leaf = m_tree[leaf].nextSibling) {
            Random chance = m_tree[leaf].chance;
            m_path.emplace_back(branch.choice, chance);
            SearchNode& node = nodes.emplace_back(read(leaf));
            m_path.pop_back();
            node.move = move;
            node.roll = roll(m_rules, move, chance);
        }
        std::ranges::stable_sort(nodes.begin() + first, nodes.end(), std::greater(), &SearchNode::visits);
    }

    const RuleSet& m_rules;
    Future& m_future;
    const Tree& m_tree;
    NeedScores m_weights;
    std::vector<std::pair<ChoiceId, Random>> m_path;
};

} // namespace

Move search(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop) {
    return withSearch(position, seed, seat, stop, [](auto& future, const auto& tree) -> Move {
        return future.moveOf(tree[tree.ranked(tree.root).front()].choice);
    });
}

SearchNode explainSearch(const Position& position, Seed seed, const Seat& seat, const std::stop_token& stop) {
    return withSearch(position, seed, seat, stop, [&](auto& future, const auto& tree) {
        return TreeReader(position.rules(), future, tree, needWeights(position, seat.actor)).read(tree.root);
    });
}

} // namespace plotwright
