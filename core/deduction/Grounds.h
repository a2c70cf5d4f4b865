#pragma once

#include "core/deduction/Sketch.h"

#include <functional>

namespace plotwright::deduction {

/// Must stay true when statements are added.
using Suffices = std::function<bool(const Statements&)>;

/// A part of the candidates that suffices and has none to spare. The candidates must suffice, and the earlier ones are
/// preferred.
Statements minimalPart(Statements candidates, const Suffices& suffices);

/// A short, minimal set of trusted statements by which the sketch rules the suspect out. It must do so by all of them.
Statements simplestGrounds(const Evidence& evidence, Sketch& sketch, PersonKey suspect);

} // namespace plotwright::deduction
