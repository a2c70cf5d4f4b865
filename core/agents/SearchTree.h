#pragma once

#include "core/agents/Playout.h"

#include <algorithm>
#include <cmath>
#include <stop_token>

namespace plotwright {

/// The natural logarithm of a count, from arithmetic that rounds the same way everywhere.
double portableLog(std::uint32_t count);

/// The tree of a Monte Carlo search. It holds no states: a trial replays the moves from the root, and each outcome
/// again from the random numbers that first drew it.
template <Playout Future>
class SearchTree {
public:
    using BranchId = Id<struct BranchTag>;
    using LeafId = Id<struct LeafTag>;

    /// A move that was tried.
    struct Branch {
        ChoiceId choice;
        BranchId nextSibling;
        LeafId firstLeaf;
        std::uint32_t visits = 0;
        double total = 0;
        double mean = 0;
        double uncertainty = 0; ///< 1 / sqrt(visits)
    };

    /// Where a move led, with one of its outcomes.
    struct Leaf {
        Random chance{0};
        std::uint64_t outcomeKey = 0;
        LeafId nextSibling;
        BranchId firstBranch;
        bool listed = false;
        std::uint32_t firstUntried = 0;
        std::uint32_t endUntried = 0;
        std::uint32_t visits = 0;
        Gains gains;
    };

    static constexpr LeafId root{0};

    SearchTree(Future& future, PersonId decider, const SearchSettings& settings, std::size_t castSize,
               const NeedScores& weights)
        : m_future(future),
          m_decider(decider),
          m_settings(settings),
          m_others(settings.othersMove && decider ? castSize : 0),
          m_weights(weights) {
        const auto expected = static_cast<std::size_t>(std::clamp(settings.expansions, 1, 10'000));
        m_branches.reserve(expected);
        m_leaves.reserve(expected + 1);
        m_leaves.add({});
    }

    void grow(Random& random, const std::stop_token& stop) {
        int trials = 0;
        do
            runTrial(random);
        while (++trials < m_settings.expansions && !stop.stop_requested());
    }

    const Branch& operator[](BranchId branch) const { return m_branches[branch]; }
    const Leaf& operator[](LeafId leaf) const { return m_leaves[leaf]; }

    /// The most visited first; of those, the best paid.
    std::vector<BranchId> ranked(LeafId leaf) const {
        std::vector<BranchId> branches;
        for (BranchId branch = m_leaves[leaf].firstBranch; branch; branch = m_branches[branch].nextSibling)
            branches.push_back(branch);
        std::ranges::sort(branches, std::greater(), [this](BranchId branch) {
            return std::tuple(m_branches[branch].visits, m_branches[branch].mean, branch);
        });
        return branches;
    }

private:
    void runTrial(Random& random) {
        m_future.restart();
        m_path.clear();
        Gains gains;
        for (LeafId leaf = root; leaf == root || m_leaves[leaf].visits > 0;) {
            const BranchId branch = select(leaf, random);
            if (!branch)
                break;
            leaf = follow(branch, random, gains);
            m_path.emplace_back(branch, leaf);
        }
        playOut(m_future, m_decider, m_settings.playoutSteps, m_others, random, gains);

        const double reward = gains.weighedBy(m_weights);
        ++m_leaves[root].visits;
        m_leaves[root].gains += gains;
        for (const auto& [branchId, leaf] : m_path) {
            Branch& branch = m_branches[branchId];
            const double share = 1.0 / ++branch.visits;
            branch.total += reward;
            branch.mean = branch.total * share;
            branch.uncertainty = std::sqrt(share);
            ++m_leaves[leaf].visits;
            m_leaves[leaf].gains += gains;
        }
    }

    /// An untried move at random, or else the best by UCB1. None if there is no move.
    BranchId select(LeafId id, Random& random) {
        Leaf& leaf = m_leaves[id];
        if (!std::exchange(leaf.listed, true)) {
            leaf.firstUntried = static_cast<std::uint32_t>(m_untried.size());
            m_future.listChoices(m_untried);
            leaf.endUntried = static_cast<std::uint32_t>(m_untried.size());
        }
        if (leaf.firstUntried < leaf.endUntried) {
            ChoiceId& picked = m_untried[leaf.firstUntried + random.below(leaf.endUntried - leaf.firstUntried)];
            leaf.firstBranch = m_branches.add({picked, leaf.firstBranch});
            picked = m_untried[--leaf.endUntried];
            return leaf.firstBranch;
        }
        const double boldness = m_settings.exploration * std::sqrt(2 * portableLog(leaf.visits));
        BranchId best;
        double highest = -HUGE_VAL;
        for (BranchId branch = leaf.firstBranch; branch; branch = m_branches[branch].nextSibling) {
            const double bound = m_branches[branch].mean + boldness * m_branches[branch].uncertainty;
            best = bound > highest ? branch : best;
            highest = std::max(bound, highest);
        }
        return best;
    }

    /// Makes the branch's move: with the outcome that it keeps or, if outcomes are weighed, with a fresh one.
    LeafId follow(BranchId id, Random& random, Gains& gains) {
        Branch& branch = m_branches[id];
        const bool keeps = branch.firstLeaf && !m_settings.weighOutcomes;
        const Random chance = keeps ? m_leaves[branch.firstLeaf].chance : Random(random.next());
        Random drawing = chance;
        const std::uint64_t key = m_future.apply(branch.choice, drawing, gains);
        for (LeafId leaf = branch.firstLeaf; leaf; leaf = m_leaves[leaf].nextSibling)
            if (m_leaves[leaf].outcomeKey == key)
                return leaf;
        return branch.firstLeaf = m_leaves.add({chance, key, branch.firstLeaf});
    }

    Future& m_future;
    PersonId m_decider;
    SearchSettings m_settings;
    std::size_t m_others;
    NeedScores m_weights;
    Table<BranchId, Branch> m_branches;
    Table<LeafId, Leaf> m_leaves;
    std::vector<ChoiceId> m_untried;
    std::vector<std::pair<BranchId, LeafId>> m_path;
};

} // namespace plotwright
