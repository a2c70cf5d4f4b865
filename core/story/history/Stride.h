#pragma once

#include "core/story/Teller.h"
#include "core/story/history/Breakpoints.h"

namespace plotwright {

/// How far to go in one command.
enum class Stride {
    Move,
    Round, ///< Where turns don't go by rounds, as many steps as there are people.
    Stage,
    Setup, ///< To the first moment of the story proper.
    Story,
};

/// Where a stride ended, and why.
struct Halt {
    enum class Reason { Arrived, Breakpoint, Stopped, NeedsChoice, NeedsInput, Ended };
    Reason reason = Reason::Arrived;
    std::size_t events = 0;
    Message breakpoint;
};

/// Goes forward from the first `events` events of the teller's run: over those that it has recorded, then through new
/// ones. The watch must stand at the same place. `passed` is told each new place.
Halt takeStride(Teller& teller, std::size_t events, Stride stride, Watch& watch, const std::stop_token& stop = {},
                const std::function<void(std::size_t)>& passed = {});

} // namespace plotwright
