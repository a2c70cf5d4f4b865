#pragma once

#include "core/engine/Random.h"

#include <optional>
#include <set>

/// What a batch adds up. All of it is exact, so any grouping of the stories gives the same result.
namespace plotwright::analysis {

/// The stories in which something happened.
struct Tally {
    std::int64_t stories = 0;
    std::optional<Seed> example; ///< The lowest seed among them.

    void add(Seed seed) { *this += Tally{1, seed}; }
    Tally& operator+=(const Tally& other);
    bool operator==(const Tally&) const = default;
};

/// Enough about some whole numbers to give their mean and spread.
struct Moments {
    __extension__ using Wide = __int128;
    Wide sum = 0;
    Wide squares = 0;

    void add(std::int64_t value, std::int64_t times = 1);
    Moments& operator+=(const Moments& other);
    bool operator==(const Moments&) const = default;

    double mean(std::int64_t count) const;
    double deviation(std::int64_t count) const;
};

/// Counts different plots in constant memory, by keeping only the smallest of their hashes. The count is exact below
/// `capacity`, and from there an estimate with a standard error of 3%.
struct PlotSketch {
    static constexpr std::size_t capacity = 1024;
    std::set<std::uint64_t> smallest;

    void add(std::uint64_t plot);
    PlotSketch& operator+=(const PlotSketch& other);
    bool operator==(const PlotSketch&) const = default;

    bool isExact() const { return smallest.size() < capacity; }
    double count() const;

private:
    void keep(std::uint64_t hash);
};

} // namespace plotwright::analysis
