#pragma once

#include "core/deduction/Proof.h"
#include "core/engine/Random.h"

#include <optional>
#include <string_view>

namespace plotwright::mystery {

using deduction::Difficulty;

inline constexpr Difficulty allDifficulties[] = {Difficulty::Easy, Difficulty::Medium, Difficulty::Hard};

/// "easy", "medium" or "hard", as rule files and the command line spell it.
std::string_view nameOf(Difficulty difficulty);
std::optional<Difficulty> findDifficulty(std::string_view name);

/// With the rule text and its options, this fixes a fair case.
struct CaseCode {
    Seed seed = 0;
    std::optional<Difficulty> difficulty; ///< Any, if left out.
    std::optional<int> castSize;          ///< What to compile the rules with, if not their own.

    /// Such as "M8-4TQ7ZK". A seed below 2^30 takes six letters at most.
    std::string text() const;
    /// Forgives small letters and blanks at the ends, and reads O as 0, and I and L as 1.
    static std::optional<CaseCode> parse(std::string_view text);

    bool operator==(const CaseCode&) const = default;
};

} // namespace plotwright::mystery
