#pragma once

#include "core/story/Teller.h"

namespace plotwright::cli {

// Both ask on standard error and read standard input.

/// Offers the designer's moves as a numbered menu, and plays the one chosen. False if the user quits.
bool askForMove(Teller& teller);

/// Reads the line that a move waits for, and plays it. At the end of input, such moves are no longer offered.
void askForInput(Teller& teller, const Move& move);

} // namespace plotwright::cli
