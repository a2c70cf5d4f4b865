#include "core/analysis/batch/Sums.h"

#include <algorithm>
#include <cmath>

namespace plotwright::analysis {

Tally& Tally::operator+=(const Tally& other) {
    stories += other.stories;
    if (other.example)
        example = std::min(example.value_or(*other.example), *other.example);
    return *this;
}

void Moments::add(std::int64_t value, std::int64_t times) {
    sum += Wide{value} * times;
    squares += Wide{value} * value * times;
}

Moments& Moments::operator+=(const Moments& other) {
    sum += other.sum;
    squares += other.squares;
    return *this;
}

double Moments::mean(std::int64_t count) const {
    return count > 0 ? static_cast<double>(sum) / static_cast<double>(count) : 0;
}

double Moments::deviation(std::int64_t count) const {
    if (count < 2)
        return 0;
    const double aboutMean = static_cast<double>(squares) - mean(count) * static_cast<double>(sum);
    return std::sqrt(std::max(aboutMean, 0.0) / static_cast<double>(count - 1));
}

void PlotSketch::add(std::uint64_t plot) {
    // The estimate needs hashes that are spread evenly.
    keep(Random(plot).next());
}

PlotSketch& PlotSketch::operator+=(const PlotSketch& other) {
    for (const std::uint64_t hash : other.smallest)
        keep(hash);
    return *this;
}

double PlotSketch::count() const {
    if (isExact())
        return static_cast<double>(smallest.size());
    return std::round((capacity - 1) * 0x1p64 / static_cast<double>(*smallest.rbegin()));
}

void PlotSketch::keep(std::uint64_t hash) {
    if (!isExact() && hash >= *smallest.rbegin())
        return;
    smallest.insert(hash);
    if (smallest.size() > capacity)
        smallest.erase(std::prev(smallest.end()));
}

} // namespace plotwright::analysis
