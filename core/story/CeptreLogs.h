#pragma once

#include "core/story/Run.h"

namespace plotwright {

/// The three files that Ceptre writes, in its formats. As there, `stage` and `qui` are atoms, and a kept atom is
/// removed and added again.
struct CeptreLogs {
    std::string log;      ///< log.txt: every step.
    std::string lastStep; ///< ceptre.json. Empty if no step was taken.
    std::string trace;    ///< trace.dot
};

/// Throws RunError if the run has too many copies to name one by one.
CeptreLogs ceptreLogs(const Run& run);

} // namespace plotwright
