#include "core/analysis/why/Mismatch.h"

#include "core/analysis/why/WhyNot.h"
#include "core/story/history/Captions.h"

namespace plotwright::analysis {
namespace {

Message causeOf(const Divergence& divergence, const Timeline& replayed) {
    if (!divergence.cause.empty())
        return divergence.cause;
    try {
        return whyNot(replayed, divergence.event.index(), divergence.rule, divergence.bindings).reason;
    } catch (const RunError& error) {
        return error.message;
    }
}

} // namespace

std::optional<Mismatch> explainMismatch(const Timeline& recorded, const Replay& replay) {
    if (!replay.divergence)
        return std::nullopt;
    const EventId event = replay.divergence->event;
    const Moment before = recorded.momentAt(event.index());
    return Mismatch{stepName(recorded, event),
                    caption(recorded.rules(), Narrator(recorded.rules(), before.facts), recorded.run()[event]),
                    causeOf(*replay.divergence, *replay.history[replay.branch].timeline), replay.divergence->rule,
                    recorded.size() - event.index()};
}

} // namespace plotwright::analysis
