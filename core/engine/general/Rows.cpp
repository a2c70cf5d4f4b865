#include "core/engine/general/Rows.h"

#include <algorithm>
#include <numeric>

namespace plotwright {

std::strong_ordering compareRows(Row left, Row right) {
    for (std::size_t column = 0; column < left.size() && column < right.size(); ++column) {
        const Value& one = left[column];
        const Value& other = right[column];
        const bool areAlike = (one.isConstant() && other.isConstant()) || (one.isNumber() && other.isNumber());
        if (const auto order = areAlike ? one.number() <=> other.number() : one <=> other; order != 0)
            return order;
    }
    return std::strong_ordering::equal;
}

void Rows::clear(std::size_t width) {
    m_width = width;
    m_cells.clear();
    m_shares.clear();
    m_chance = 0;
}

void Rows::add(Row row, const Share& share) {
    for (std::size_t column = 0; column < m_width; ++column)
        m_cells.push_back(row[column]);
    m_shares.push_back(share);
    m_chance += share.chance;
}

void Rows::sortInto(Rows& sorted, std::vector<std::uint32_t>& scratch) const {
    if (size() < 2) {
        sorted = *this;
        return;
    }
    // The newest facts are tried first, so the rows often come in just the reverse of their order.
    scratch.resize(size());
    std::iota(scratch.rbegin(), scratch.rend(), 0);
    std::ranges::sort(scratch, [this](std::uint32_t left, std::uint32_t right) {
        return compareRows((*this)[left], (*this)[right]) < 0;
    });
    sorted.clear(m_width);
    for (const std::uint32_t index : scratch) {
        if (sorted.empty() || !std::ranges::equal(sorted[sorted.size() - 1], (*this)[index])) {
            sorted.add((*this)[index], m_shares[index]);
        } else {
            sorted.m_shares.back().ways += m_shares[index].ways;
            sorted.m_shares.back().chance += m_shares[index].chance;
            sorted.m_chance += m_shares[index].chance;
        }
    }
}

} // namespace plotwright
