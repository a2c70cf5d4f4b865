#pragma once

#include "core/language/Id.h"

namespace plotwright {

/// One use of a module. The project's own text, and a module that is checked alone, are in none.
using UseId = Id<struct UseTag>;

} // namespace plotwright
