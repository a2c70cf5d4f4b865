#pragma once

#include "core/evidence/Evidence.h"

namespace plotwright::tests {

/// The twin of the proof: it tries every walk of every person and of the weapon, every moment for the killing and every
/// count up to `mostCopies` of every fact. It shares no code with the proof, not even the code of lies.
std::vector<evidence::PersonKey> suspectsByBruteForce(const evidence::Evidence& evidence);

constexpr int mostCopies = 3;

/// A world small enough for that, with statements that are mostly true of one course of events.
evidence::Evidence tinyWorld(unsigned seed, bool withPlaces);

} // namespace plotwright::tests
