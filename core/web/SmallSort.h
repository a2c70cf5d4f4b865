#pragma once

// Every source of the web build gets this from Iterators.h. libc++ makes a whole quicksort or merge sort, of about a
// kilobyte gzipped, for each kind of item and order, and the download has no room for that. Overload resolution prefers
// the ones below, since their iterators are more particular. Should libc++ rename its functions, this does nothing, and
// the test of the runtime's size says so.
#include <utility>

// NOLINTBEGIN(readability-identifier-naming)
#ifdef _LIBCPP_VERSION
#include <__iterator/wrap_iter.h>
#include <__memory/unique_ptr.h>

namespace plotwright::web {

/// Shell's sort, with gaps that shrink by 5/11. Most lists here are so short that this is one insertion sort.
/// `swapIfBefore(later, earlier)` says whether it swapped the items at those places.
template <typename SwapIfBefore>
void shellSort(std::ptrdiff_t count, const SwapIfBefore& swapIfBefore) {
    for (std::ptrdiff_t gap = count; gap > 1;) {
        gap = gap < 12 ? 1 : (gap / 11 * 5) | 1;
        for (std::ptrdiff_t next = gap; next < count; ++next)
            for (std::ptrdiff_t place = next; place >= gap && swapIfBefore(place, place - gap);)
                place -= gap;
    }
}

} // namespace plotwright::web

_LIBCPP_BEGIN_NAMESPACE_STD

template <typename Policy, typename Item, typename Less>
void __sort_dispatch(Item* first, Item* last, Less& less) {
    plotwright::web::shellSort(last - first, [&](ptrdiff_t later, ptrdiff_t earlier) {
        if (!less(first[later], first[earlier]))
            return false;
        swap(first[later], first[earlier]);
        return true;
    });
}

/// Equal items are ordered by where they came from.
template <typename Policy, typename Item, typename Less>
void __stable_sort_impl(__wrap_iter<Item*> first, __wrap_iter<Item*> last, Less& less) {
    const auto origins = make_unique<ptrdiff_t[]>(last - first);
    for (ptrdiff_t place = 0; place < last - first; ++place)
        origins[place] = place;
    plotwright::web::shellSort(last - first, [&](ptrdiff_t later, ptrdiff_t earlier) {
        const bool cameFirst = origins[later] < origins[earlier];
        if (less(first[cameFirst ? earlier : later], first[cameFirst ? later : earlier]) == cameFirst)
            return false;
        swap(first[later], first[earlier]);
        swap(origins[later], origins[earlier]);
        return true;
    });
}

_LIBCPP_END_NAMESPACE_STD
#endif
// NOLINTEND(readability-identifier-naming)
