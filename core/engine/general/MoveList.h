#pragma once

#include "core/engine/Move.h"
#include "core/engine/general/Join.h"
#include "core/engine/general/SortedRows.h"

namespace plotwright {

/// The moves of one rule, in canonical order, each as a row of its bindings. Finding them may throw RunError.
class MoveList {
public:
    /// Memory that all the lists of a matcher use while they work.
    struct Workshop {
        explicit Workshop(const RuleSet& rules) : join(rules) {}

        Join join;
        Rows found;
        Rows added;
        Rows removed;
        Rows scratch;
        std::vector<Value> row;
        std::vector<std::uint32_t> order;
    };

    explicit MoveList(const RulePlan& plan) : m_plan(&plan) {}

    const RulePlan& plan() const { return *m_plan; }
    const SortedRows& rows() const { return m_rows; }
    std::size_t size() const { return m_rows.size(); }
    bool empty() const { return size() == 0; }
    /// Reuses the memory of `move`.
    void read(Row row, Move& move) const;
    Move moveOf(Row row) const;
    Move operator[](std::size_t index) const { return moveOf(m_rows[index]); }

    // `known` has a place for each of the rule's variables.

    /// From now on it holds the moves that agree with `known`.
    void findAll(Workshop& workshop, const Facts& facts, Bindings& known);
    /// Finds those moves again that agree with `known`, and leaves the rest.
    void findAgain(Workshop& workshop, const Facts& facts, Bindings& known);

private:
    /// The same rows, sorted by other columns first.
    struct Index {
        std::vector<std::size_t> columns;
        SortedRows rows;
    };

    std::size_t width() const { return m_plan->rule->moveVariables + (m_plan->proofsSpend ? 1 : 0); }
    void solve(Workshop& workshop, const Facts& facts, Bindings& known) const;
    void findListed(Workshop& workshop, Row pattern);
    void addIndex(Workshop& workshop, std::vector<std::size_t> columns);

    const RulePlan* m_plan;
    SortedRows m_rows;
    std::vector<Index> m_indexes;
    std::size_t m_lookedAtInVain = 0;
};

} // namespace plotwright
