#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace plotwright::tests {

/// Each NameFuzzer.cpp defines this. It may neither crash, throw nor hang, whatever the bytes.
void fuzz(std::string_view bytes);

inline void require(bool holds, const char* promise) {
    if (holds)
        return;
    std::fprintf(stderr, "Broken: %s\n", promise);
    std::abort();
}

} // namespace plotwright::tests
