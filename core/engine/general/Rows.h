#pragma once

#include "core/language/Value.h"

namespace plotwright {

/// How much one move counts for when chance picks.
struct Share {
    double ways = 1;   ///< As in Match.
    double chance = 1; ///< Its ways times its weight.

    bool operator==(const Share&) const = default;
};

using Row = std::span<const Value>;

/// The order of values, over the columns that both rows have.
std::strong_ordering compareRows(Row left, Row right);

/// Rows of values in one block of memory, each with a share.
class Rows {
public:
    explicit Rows(std::size_t width = 0) : m_width(width) {}

    std::size_t size() const { return m_shares.size(); }
    bool empty() const { return m_shares.empty(); }
    std::size_t width() const { return m_width; }
    Row operator[](std::size_t index) const { return {m_cells.data() + index * m_width, m_width}; }
    const Share& share(std::size_t index) const { return m_shares[index]; }
    double chance() const { return m_chance; }

    /// Keeps the memory.
    void clear(std::size_t width);
    /// Takes as many of the values as a row has.
    void add(Row row, const Share& share);
    /// Replaces `sorted` with these rows in order. Equal ones become one, with the sum of their shares.
    void sortInto(Rows& sorted, std::vector<std::uint32_t>& scratch) const;

    bool operator==(const Rows&) const = default;

private:
    std::size_t m_width;
    std::vector<Value> m_cells;
    std::vector<Share> m_shares;
    double m_chance = 0; ///< Of all rows.
};

} // namespace plotwright
