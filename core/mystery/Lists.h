#pragma once

#include <algorithm>

namespace plotwright::mystery {

template <typename Range, typename Item>
bool has(const Range& range, const Item& item) {
    return std::find(range.begin(), range.end(), item) != range.end();
}

template <typename Range, typename Item>
void addOnce(Range& range, const Item& item) {
    if (!has(range, item))
        range.push_back(item);
}

} // namespace plotwright::mystery
