#pragma once

#include "core/engine/Progress.h"
#include "core/engine/Simulation.h"

#include <array>

/// How run files spell the values of enumerations, in their order.
namespace plotwright::run_file {

inline constexpr std::string_view kind = "plotwright-run";
inline constexpr std::array<std::string_view, 5> endings{"none", "stop", "quiescent", "bound", "fault"};
inline constexpr std::array<std::string_view, 5> agents{"random", "greedy", "mcts", "designer", "plugin"};
inline constexpr std::array<std::string_view, 2> matchers{"general", "grounded"};

} // namespace plotwright::run_file
