#pragma once

#include "core/mystery/Investigation.h"

namespace plotwright::mystery {

/// Versioned JSON with the run and its rule files, the case's seed, the actions and the notes.
std::string saveGame(const Investigation& investigation);

/// A game, or else why the text is not one.
struct ResumedGame {
    std::optional<Investigation> investigation;
    Message failure;
    bool isDamaged = false; ///< Not so for a sound file of another kind or version.
};

ResumedGame resumeGame(std::string_view json);

} // namespace plotwright::mystery
