#pragma once

// Every source of the web build gets this from Iterators.h. libc++ makes a whole quicksort, of about a kilobyte
// gzipped, for each kind of item and order, and the download has room for none of that. Overload resolution prefers the
// one below, since it takes pointers. Should libc++ rename its function, this does nothing, and the test of the
// runtime's size says so.
#include <utility>

// NOLINTBEGIN(readability-identifier-naming)
#ifdef _LIBCPP_VERSION
_LIBCPP_BEGIN_NAMESPACE_STD

/// Shell's sort, with gaps that shrink by 5/11. Most lists here are so short that this is one insertion sort.
template <typename Policy, typename Item, typename Less>
void __sort_dispatch(Item* first, Item* last, Less& less) {
    for (ptrdiff_t gap = last - first; gap > 1;) {
        gap = gap < 12 ? 1 : (gap / 11 * 5) | 1;
        for (Item* next = first + gap; next < last; ++next)
            for (Item* item = next; item - first >= gap && less(*item, *(item - gap)); item -= gap)
                swap(*item, *(item - gap));
    }
}

_LIBCPP_END_NAMESPACE_STD
#endif
// NOLINTEND(readability-identifier-naming)
