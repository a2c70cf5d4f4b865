#pragma once

#include "core/engine/Progress.h"
#include "core/engine/Simulation.h"

#include <array>

namespace plotwright::run_file {

inline constexpr std::string_view kind = "plotwright-run";

// The values of enumerations, in their order.
inline constexpr std::array<std::string_view, 5> endings{"none", "stop", "quiescent", "bound", "fault"};
inline constexpr std::array<std::string_view, 5> agents{"random", "greedy", "mcts", "designer", "plugin"};
inline constexpr std::array<std::string_view, 2> matchers{"general", "grounded"};

/// The words of a JSON library's error, without the bracketed code that opens them.
inline std::string_view causeOf(const std::exception& error) {
    const std::string_view cause = error.what();
    return cause.substr(cause.find(']') + 2);
}

} // namespace plotwright::run_file
