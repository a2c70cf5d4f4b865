#include "studio/cli/ProgressBar.h"

#include <fmt/format.h>

#include <algorithm>
#include <unistd.h>

namespace plotwright::cli {

ProgressBar::ProgressBar(std::int64_t total, std::string unit)
    : m_total(total), m_unit(std::move(unit)), m_onTerminal(isatty(STDERR_FILENO) != 0) {}

void ProgressBar::show(std::int64_t done) {
    if (!m_onTerminal)
        return;
    const auto now = std::chrono::steady_clock::now();
    if (now - m_lastDrawn < std::chrono::milliseconds(100))
        return;
    constexpr std::int64_t width = 30;
    if (m_total > 0) {
        const std::string filled(static_cast<std::size_t>(std::min(done, m_total) * width / m_total), '#');
        fmt::print(stderr, "\r[{:<{}}] {} of {} {}", filled, width, done, m_total, m_unit);
    } else {
        fmt::print(stderr, "\r{} {}", done, m_unit);
    }
    m_lastDrawn = now;
    m_isDrawn = true;
}

void ProgressBar::wipe() {
    if (m_isDrawn)
        fmt::print(stderr, "\r\033[K");
    m_isDrawn = false;
}

} // namespace plotwright::cli
