#pragma once

#include "core/deduction/Reading.h"

namespace plotwright::deduction {

/// "Ada", "Ada and Basil", "Ada, Basil and Cora".
std::string listed(const std::vector<std::string>& words, std::string_view conjunction = "and");
std::string listed(const Evidence& evidence, const std::vector<PersonKey>& people,
                   std::string_view conjunction = "and");

/// "at 8:05", or "from 8:05 to 8:20".
std::string during(const Evidence& evidence, int first, int last);

/// "no anger", "anger ×3" or "anger ×3 or more".
std::string describe(const Evidence& evidence, const Amount& amount);

/// Each once, in order of first appearance. The detective is not among them.
std::vector<PersonKey> speakersOf(const Statements& statements);

/// Those of the keys that the evidence has.
Statements lookUp(const Evidence& evidence, const std::vector<StatementKey>& keys);

} // namespace plotwright::deduction
