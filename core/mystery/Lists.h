#pragma once

#include <algorithm>
#include <iterator>

namespace plotwright::mystery {

template <typename Range, typename Item>
bool has(const Range& range, const Item& item) {
    return std::find(std::begin(range), std::end(range), item) != std::end(range);
}

template <typename Range, typename Item>
void addOnce(Range& range, const Item& item) {
    if (!has(range, item))
        range.push_back(item);
}

} // namespace plotwright::mystery
