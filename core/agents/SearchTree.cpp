#include "core/agents/SearchTree.h"

#include <bit>

namespace plotwright {
namespace {

/// ln n = k ln 2 + 2 artanh((m - 1) / (m + 1)), where n = m 2^k and m is from 1 up to 2.
constexpr double seriesLog(std::uint32_t count) {
    const int power = static_cast<int>(std::bit_width(count)) - 1;
    const double mantissa = count / static_cast<double>(std::uint32_t{1} << power);
    const double ratio = (mantissa - 1) / (mantissa + 1);
    double sum = 0;
    for (int odd = 33; odd > 0; odd -= 2)
        sum = sum * ratio * ratio + 1.0 / odd;
    return power * 0.6931471805599453 + 2 * ratio * sum;
}

constexpr auto smallLogs = [] {
    std::array<double, 1024> logs{};
    for (std::uint32_t count = 1; count < logs.size(); ++count)
        logs[count] = seriesLog(count);
    return logs;
}();

} // namespace

double portableLog(std::uint32_t count) {
    return count < smallLogs.size() ? smallLogs[count] : seriesLog(count);
}

} // namespace plotwright
