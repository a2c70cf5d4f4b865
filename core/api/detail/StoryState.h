#pragma once

#include "core/api/Story.h"
#include "core/story/HostAnswers.h"
#include "core/story/Narrator.h"
#include "core/story/sifting/Sifter.h"

namespace plotwright::api {

/// Each function may throw Error.
struct Story::State {
    Teller teller;
    std::vector<std::string> misfits;
    HostAnswers answers;
    bool isAsking = false; ///< One of the game's conditions is running.
    Sifter sifter{rules()};

    const RuleSet& rules() const { return teller.run().rules(); }
    Narrator narrator() const { return {rules(), teller.position().facts()}; }

    void failOnFault() const;
    void failWhileAsking() const;
    void askGame();
    void siftNewEvents();
    std::vector<plotwright::Move> moves() const;
    void play(const plotwright::Move& move, const std::string& input);
};

} // namespace plotwright::api
