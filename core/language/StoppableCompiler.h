#pragma once

#include "core/language/Compiler.h"

#include <stop_token>

namespace plotwright {

/// For editors, whose text may change while it is being checked. A stop ends the work before the next file or the next
/// pass of the checker, and then the compilation is empty.
Compilation compile(SourceFile main, const SourceLoader& loader, const CompileOptions& options,
                    const std::stop_token& stop);

} // namespace plotwright
