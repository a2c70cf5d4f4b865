#pragma once

#include "core/deduction/Proof.h"

namespace plotwright::deduction {

/// Puts the reason and the statements of a clearance into sentences that a player can follow.
std::string argue(const Evidence& evidence, const Clearance& clearance);

} // namespace plotwright::deduction
