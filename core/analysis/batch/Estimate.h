#pragma once

#include "core/analysis/batch/Sums.h"

namespace plotwright::analysis {

/// What a sample says of all possible stories, with a 95% confidence interval.
struct Estimate {
    double value = 0;
    double low = 0;
    double high = 0;
    double error = 0;         ///< The standard error. Zero for a figure whose changes are not tested.
    std::int64_t samples = 0; ///< With none, the rest means nothing.

    bool operator==(const Estimate&) const = default;
};

/// With Wilson's interval, which stays sound near 0 and 1.
Estimate estimateShare(double hits, std::int64_t samples);
Estimate estimateMean(const Moments& moments, std::int64_t samples, double unit = 1);
/// A number that describes the sample itself.
Estimate exactly(double value, std::int64_t samples);

/// The chance that noise alone sets two estimates this far apart.
double chanceOfGap(const Estimate& one, const Estimate& other);

} // namespace plotwright::analysis
