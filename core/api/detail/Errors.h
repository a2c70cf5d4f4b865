#pragma once

#include "core/language/Diagnostic.h"

namespace plotwright::api {

// Both throw Error.
[[noreturn]] void fail(const Message& cause);
void failOnErrors(const Diagnostics& diagnostics, const Sources& sources);

} // namespace plotwright::api
