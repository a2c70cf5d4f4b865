#pragma once

#include "core/deduction/Proof.h"

namespace plotwright::deduction {

struct Hint {
    enum class Step { WhomToAsk, WhatToCompare, WhatFollows };

    Step step = Step::WhomToAsk;
    std::string text;
    std::vector<PersonKey> people;        ///< Those to go and see.
    std::vector<StatementKey> statements; ///< Those to look at. The player has heard them all.
    std::vector<PersonKey> clears;        ///< Whom it rules out. Only a WhatFollows hint does.
};

/// Where one player stands.
struct Standpoint {
    Evidence learnt;                 ///< A part of the whole evidence, with the same keys.
    std::vector<PersonKey> silenced; ///< They will say no more.
    std::vector<PersonKey> ruledOut; ///< Those whom the player needs no more help with.
};

/// The steps, from the gentlest, towards ruling out the person who takes the least further asking. Never empty.
std::vector<Hint> nextHints(const Evidence& whole, const Standpoint& standpoint);

/// The silenced people who have kept back something without which an innocent can't be ruled out.
std::vector<PersonKey> lostWitnesses(const Evidence& whole, const Standpoint& standpoint);

} // namespace plotwright::deduction
