#pragma once

// Every source of the web build starts with this. Emscripten wraps the iterators of arrays and string views, which the
// other libraries leave as pointers and which clang-tidy has us declare as pointers. No compiled library sees them.
#include <version>

#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

#include "SmallSort.h"
