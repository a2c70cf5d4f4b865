#include "core/api/detail/StoryState.h"

#include "core/api/detail/Errors.h"

namespace plotwright::api {

void Story::State::failOnFault() const {
    if (const std::optional<RunError>& fault = teller.run().fault)
        fail(fault->rule ? message("In the rule %1: %2", rules().rules[fault->rule].name, fault->what())
                         : fault->message);
}

void Story::State::failWhileAsking() const {
    if (isAsking)
        fail(message("A condition that the game answers can't change the story."));
}

void Story::State::askGame() {
    failWhileAsking();
    isAsking = true;
    try {
        askHost(teller, answers);
    } catch (...) {
        isAsking = false;
        throw;
    }
    isAsking = false;
}

void Story::State::siftNewEvents() {
    for (std::size_t next = std::max(sifter.nextEvent().index(), teller.forgottenCount()); next < teller.eventCount();
         ++next)
        sifter.take(EventId(next), teller.event(EventId(next)));
}

std::vector<plotwright::Move> Story::State::moves() const {
    failOnFault();
    if (teller.status() == Teller::Status::NeedsInput)
        return {teller.pendingMove()};
    try {
        return teller.position().moves(teller.isWaiting() ? teller.seat().actor : PersonId());
    } catch (const RunError& error) {
        fail(error.message);
    }
}

void Story::State::play(const plotwright::Move& move, const std::string& input) {
    failWhileAsking();
    std::optional<plotwright::Move> chosen = move;
    try {
        if (move.needsInput())
            chosen = teller.position().withInput(move, input);
    } catch (const RunError& error) {
        fail(error.message);
    }
    if (!chosen)
        fail(message("The rules have no use for “%1” here.", input));
    teller.play(*chosen);
    failOnFault();
}

} // namespace plotwright::api
