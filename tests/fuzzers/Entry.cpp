#include "tests/fuzzers/Fuzzer.h"

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    plotwright::tests::fuzz({bytes, size});
    return 0;
}
