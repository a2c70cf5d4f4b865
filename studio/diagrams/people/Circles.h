#pragma once

#include "studio/diagrams/people/Ties.h"

namespace plotwright::studio {

/// Splits those who have ties into circles: groups with many ties inside them and few between them. It is the Louvain
/// method, in whole numbers, so the same ties always give the same circles.
std::vector<std::vector<Value>> findCircles(const Ties& ties);

} // namespace plotwright::studio
