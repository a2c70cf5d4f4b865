#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"

#include <memory>

namespace plotwright {

struct Match {
    const Move* move = nullptr;
    /// How many matches Ceptre would list for it, copies and proofs told apart. Only turns that nobody is seated for,
    /// and transitions, go by it; for other moves it is 1.
    double ways = 1;
};

/// Finds the valid moves of one stage's rules. It is told of each change to the facts.
class Matcher {
public:
    virtual ~Matcher() = default;
    virtual std::unique_ptr<Matcher> clone() const = 0;

    virtual void noteChange(const Fact& fact, Holding now) = 0;
    /// From now on, rules that read input have no moves.
    virtual void closeInput() = 0;

    /// With no person, for any actor.
    virtual bool canFire(const Facts& facts, RuleId rule, PersonId actor) = 0;
    /// Appends the rule's moves in canonical order. They last until the next change.
    virtual void collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) = 0;
};

} // namespace plotwright
