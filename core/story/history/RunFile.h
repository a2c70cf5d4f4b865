#pragma once

#include "core/story/history/History.h"

namespace plotwright {

inline constexpr int runFileFormat = 2; ///< The newest.
inline constexpr std::int64_t largestRunFile = std::int64_t{256} << 20;

/// A story with its branches, and the place where the designer stood.
struct SavedRun {
    History history;
    BranchId branch = History::trunk;
    std::size_t cursor = 0;
};

/// JSON that holds the rule files too, so it needs no other file.
std::string writeRunFile(const SavedRun& saved);
std::string writeRunFile(const Run& run);

struct ReadRun {
    std::optional<SavedRun> saved;
    Message failure;
    bool isDamaged = false; ///< Not so for a sound file of another kind or version.
};

/// Takes the events as they were recorded, and makes no move again. The choosers are for going on from there.
ReadRun readRunFile(std::string_view text, const std::map<std::string, Chooser>& choosers = {});

} // namespace plotwright
