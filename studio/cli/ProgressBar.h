#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace plotwright::cli {

/// A bar on standard error, if that is a terminal. It wipes itself away at the end.
class ProgressBar {
public:
    /// `unit` is what is counted, such as "stories". With a total of 0, it only counts.
    ProgressBar(std::int64_t total, std::string unit);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { wipe(); }

    /// Cheap enough for a loop. For one thread at a time.
    void show(std::int64_t done);
    void wipe();

private:
    std::int64_t m_total;
    std::string m_unit;
    bool m_onTerminal;
    bool m_isDrawn = false;
    std::chrono::steady_clock::time_point m_lastDrawn = std::chrono::steady_clock::now();
};

} // namespace plotwright::cli
