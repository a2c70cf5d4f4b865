#include "core/engine/general/SortedRows.h"

#include "core/engine/Terms.h"

#include <algorithm>
#include <bit>

namespace plotwright {
namespace {

constexpr std::size_t usualBlock = 48;
constexpr std::size_t largestBlock = 2 * usualBlock;

Row lastOf(const Rows& rows) {
    return rows[rows.size() - 1];
}

/// The index of the first of the rows that does not come before `row`.
std::size_t lowerBound(const Rows& rows, Row row) {
    std::size_t first = 0;
    for (std::size_t end = rows.size(); first < end;) {
        const std::size_t middle = (first + end) / 2;
        if (compareRows(rows[middle], row) < 0)
            first = middle + 1;
        else
            end = middle;
    }
    return first;
}

/// Reads through some sorted rows.
struct RowReader {
    const Rows& rows;
    std::size_t next = 0;

    bool atEnd() const { return next == rows.size(); }
    Row row() const { return rows[next]; }
    void copyTo(Rows& target) {
        target.add(rows[next], rows.share(next));
        ++next;
    }
};

/// Takes from `removed` and `added` what falls within the block, or all that is left if the block is the last.
void mergeBlock(const Rows& block, bool isLast, RowReader& removed, RowReader& added, Rows& merged) {
    merged.clear(block.width());
    for (RowReader kept{block}; !kept.atEnd();) {
        while (!added.atEnd() && compareRows(added.row(), kept.row()) <= 0)
            added.copyTo(merged);
        if (!removed.atEnd() && std::ranges::equal(removed.row(), kept.row())) {
            ++removed.next;
            ++kept.next;
        } else {
            kept.copyTo(merged);
        }
    }
    while (isLast && !added.atEnd())
        added.copyTo(merged);
}

} // namespace

Row SortedRows::operator[](std::size_t index) const {
    std::size_t node = 1;
    while (node < leafCount()) {
        node *= 2;
        if (index >= m_sums[node].count)
            index -= m_sums[node++].count;
    }
    return m_blocks[node - leafCount()][index];
}

SortedRows::Hit SortedRows::atChance(double skipped) const {
    std::size_t node = 1;
    while (node < leafCount()) {
        node *= 2;
        if (skipped >= m_sums[node].chance && m_sums[node + 1].count > 0)
            skipped -= m_sums[node++].chance;
    }
    const Rows& block = m_blocks[node - leafCount()];
    std::size_t index = 0;
    for (; index + 1 < block.size() && skipped >= block.share(index).chance; ++index)
        skipped -= block.share(index).chance;
    return {block[index], block.share(index), skipped};
}

std::size_t SortedRows::find(Row pattern, Rows& found) const {
    const Row prefix(pattern.begin(), std::ranges::find(pattern, Value()));
    std::size_t lookedAt = 0;
    for (std::size_t number = blockFor(prefix); number < m_blocks.size(); ++number) {
        const Rows& block = m_blocks[number];
        for (std::size_t index = lookedAt == 0 ? lowerBound(block, prefix) : 0; index < block.size(); ++index) {
            if (!agrees(block[index], prefix))
                return lookedAt;
            ++lookedAt;
            if (agrees(block[index], pattern))
                found.add(block[index], block.share(index));
        }
    }
    return lookedAt;
}

void SortedRows::assign(Rows& sorted) {
    m_blocks.resize(1);
    store(0, sorted);
    sumAll();
}

void SortedRows::replace(const Rows& removed, const Rows& added, Rows& scratch) {
    RowReader toRemove{removed};
    RowReader toAdd{added};
    bool isReshaped = false;
    while (!toRemove.atEnd() || !toAdd.atEnd()) {
        const bool removesFirst = toAdd.atEnd() || (!toRemove.atEnd() && compareRows(toRemove.row(), toAdd.row()) < 0);
        const std::size_t block = blockFor(removesFirst ? toRemove.row() : toAdd.row());
        const std::size_t blocksBefore = m_blocks.size();
        mergeBlock(m_blocks[block], block + 1 == m_blocks.size(), toRemove, toAdd, scratch);
        store(block, scratch);
        isReshaped = isReshaped || m_blocks.size() != blocksBefore;
        if (isReshaped)
            continue;
        m_sums[leafCount() + block] = {m_blocks[block].size(), m_blocks[block].chance()};
        for (std::size_t node = (leafCount() + block) / 2; node > 0; node /= 2)
            sumAbove(node);
    }
    if (isReshaped)
        sumAll();
}

/// The first block that ends at or after the row, or else the last.
std::size_t SortedRows::blockFor(Row row) const {
    const auto endsBefore = [row](const Rows& block) { return compareRows(lastOf(block), row) < 0; };
    return static_cast<std::size_t>(std::partition_point(m_blocks.begin(), m_blocks.end() - 1, endsBefore) -
                                    m_blocks.begin());
}

/// Puts the rows in the place of a block, as none, one or several blocks.
void SortedRows::store(std::size_t block, Rows& rows) {
    const auto place = m_blocks.begin() + static_cast<std::ptrdiff_t>(block);
    if (rows.empty() && m_blocks.size() > 1) {
        m_blocks.erase(place);
    } else if (rows.size() <= largestBlock) {
        std::swap(*place, rows);
    } else {
        place->clear(rows.width());
        m_blocks.insert(place, (rows.size() - 1) / usualBlock, Rows(rows.width()));
        for (std::size_t index = 0; index < rows.size(); ++index)
            m_blocks[block + index / usualBlock].add(rows[index], rows.share(index));
    }
}

void SortedRows::sumAll() {
    m_sums.resize(2 * std::bit_ceil(m_blocks.size()));
    for (std::size_t block = 0; block < leafCount(); ++block)
        m_sums[leafCount() + block] =
            block < m_blocks.size() ? Sum{m_blocks[block].size(), m_blocks[block].chance()} : Sum();
    for (std::size_t node = leafCount() - 1; node > 0; --node)
        sumAbove(node);
}

void SortedRows::sumAbove(std::size_t node) {
    m_sums[node] = {m_sums[2 * node].count + m_sums[2 * node + 1].count,
                    m_sums[2 * node].chance + m_sums[2 * node + 1].chance};
}

} // namespace plotwright
