#pragma once

#include "core/mystery/Case.h"
#include "tests/core/mystery/Diary.h"

namespace plotwright::tests::mysteries {

struct TestimonyTally {
    std::size_t guiltyLies = 0;
    std::size_t innocentLies = 0;
    std::size_t omissions = 0;
    std::size_t unnamedItems = 0;
};

/// Holds the statements of a case in the mansion against its run. Gives the first that is wrong, and why.
std::string checkTestimony(const mystery::Case& mystery, const Diary& diary, TestimonyTally& tally);

} // namespace plotwright::tests::mysteries
