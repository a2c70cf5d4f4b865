#include "core/analysis/batch/Estimate.h"

#include <algorithm>
#include <cmath>

namespace plotwright::analysis {
namespace {

constexpr double errorsFor95Percent = 1.959964;

} // namespace

Estimate estimateShare(double hits, std::int64_t samples) {
    if (samples <= 0)
        return {};
    const double z = errorsFor95Percent;
    const auto count = static_cast<double>(samples);
    const double share = hits / count;
    const double widened = count + z * z;
    const double centre = (hits + z * z / 2) / widened;
    const double reach = z * std::sqrt(count * share * (1 - share) + z * z / 4) / widened;
    return {share, hits == 0 ? 0 : centre - reach, hits == count ? 1 : centre + reach,
            std::sqrt(centre * (1 - centre) / widened), samples};
}

Estimate estimateMean(const Moments& moments, std::int64_t samples, double unit) {
    if (samples <= 0)
        return {};
    const auto count = static_cast<double>(samples);
    const double mean = moments.mean(samples) * unit;
    const double error = moments.deviation(samples) * unit / std::sqrt(count);
    // A sample with no spread does not prove that there is none: the next story might differ by one.
    return {mean, mean - errorsFor95Percent * error, mean + errorsFor95Percent * error, std::max(error, unit / count),
            samples};
}

Estimate exactly(double value, std::int64_t samples) {
    return {value, value, value, 0, samples};
}

double chanceOfGap(const Estimate& one, const Estimate& other) {
    if (one.error == 0 || other.error == 0)
        return 1;
    return std::erfc(std::abs(one.value - other.value) / std::hypot(one.error, other.error) / std::sqrt(2.0));
}

} // namespace plotwright::analysis
