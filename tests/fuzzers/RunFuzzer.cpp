#include "core/story/Causality.h"
#include "core/story/history/RunFile.h"
#include "tests/fuzzers/Fuzzer.h"

void plotwright::tests::fuzz(std::string_view bytes) {
    const ReadRun read = readRunFile(bytes);
    require(read.saved.has_value() == read.failure.empty(), "there is either a run or a cause");
    if (!read.saved)
        return;
    const Run& run = read.saved->history[read.saved->branch].timeline->run();
    factsAfter(run, read.saved->cursor);
    if (!run.events.empty())
        allCauses(run, EventId(run.events.size() - 1));
    require(readRunFile(writeRunFile(*read.saved)).saved.has_value(), "what was opened can be saved and opened again");
}
