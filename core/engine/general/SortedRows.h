#pragma once

#include "core/engine/general/Rows.h"

namespace plotwright {

/// A long table of different rows in order. It is kept in short blocks under a tree of sums, so that changing a few
/// rows, or finding one by its number or by chance, costs little however many there are.
class SortedRows {
public:
    /// A row that chance fell on, and how far into the row's own chance it fell.
    struct Hit {
        Row row;
        Share share;
        double into = 0;
    };

    std::size_t size() const { return m_blocks.empty() ? 0 : m_sums[1].count; }
    double chance() const { return m_blocks.empty() ? 0 : m_sums[1].chance; }
    std::span<const Rows> blocks() const { return m_blocks; }
    Row operator[](std::size_t index) const;
    /// The first row at which the chances add up to more than `skipped`, or else the last. There must be one.
    Hit atChance(double skipped) const;

    /// Appends the rows that agree with the bound values of the pattern, and gives how many it looked at. Those are
    /// the ones that agree with it up to its first unbound value.
    std::size_t find(Row pattern, Rows& found) const;

    /// It may trade memory with `sorted`.
    void assign(Rows& sorted);
    /// Both are sorted, and all of `removed` is there.
    void replace(const Rows& removed, const Rows& added, Rows& scratch);

private:
    struct Sum {
        std::size_t count = 0;
        double chance = 0;
    };

    std::size_t leafCount() const { return m_sums.size() / 2; }
    std::size_t blockFor(Row row) const;
    void store(std::size_t block, Rows& rows);
    void sumAll();
    void sumAbove(std::size_t node);

    std::vector<Rows> m_blocks; ///< None is empty, unless it is the only one.
    std::vector<Sum> m_sums;    ///< Node n has the children 2n and 2n + 1. The second half has a leaf for each block.
};

} // namespace plotwright
