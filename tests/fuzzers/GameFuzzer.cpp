#include "core/mystery/Reveal.h"
#include "core/mystery/SavedGame.h"
#include "tests/fuzzers/Fuzzer.h"

void plotwright::tests::fuzz(std::string_view bytes) {
    const mystery::ResumedGame resumed = mystery::resumeGame(bytes);
    require(resumed.investigation.has_value() == resumed.failure.empty(), "there is either a game or a cause");
    if (!resumed.investigation)
        return;
    resumed.investigation->briefing();
    mystery::reveal(resumed.investigation->mystery());
    require(mystery::resumeGame(mystery::saveGame(*resumed.investigation)).investigation.has_value(),
            "what was resumed can be saved and resumed again");
}
