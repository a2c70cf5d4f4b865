#pragma once

#include "core/engine/Position.h"

namespace plotwright {

/// Rewards by need, as a search adds them up.
struct Gains {
    std::array<float, RuleSet::mostNeeds> byNeed{};

    Gains& operator+=(const Gains& other) {
        for (std::size_t need = 0; need < byNeed.size(); ++need)
            byNeed[need] += other.byNeed[need];
        return *this;
    }

    double weighedBy(const NeedScores& weights) const {
        double total = 0;
        for (std::size_t need = 0; need < byNeed.size(); ++need)
            total += weights[need] * byNeed[need];
        return total;
    }
};

/// What the decider gets of some payments. With no decider, everything counts.
inline Gains gainsOf(std::span<const Payment> payments, PersonId decider) {
    Gains gains;
    for (const Payment& payment : payments)
        if (!decider || !payment.receiver || payment.receiver == decider)
            gains.byNeed[payment.need.index()] += static_cast<float>(payment.amount);
    return gains;
}

/// A key for all that chance decided about a move. The tree takes equal keys for equal states, and combineHashes is
/// too weak for that: it maps runs of small numbers onto each other.
inline std::uint64_t extendKey(std::uint64_t key, std::uint64_t decided) {
    return Random(key).next() + decided;
}

/// One of the moves that a playout offers in its present state.
using ChoiceId = Id<struct ChoiceTag>;

/// An imagined future, which starts from a position and can start again. A seat is a person, or none for everybody.
/// Every kind takes the same random numbers to the same ends.
template <typename Type>
concept Playout = requires(Type playout, std::vector<ChoiceId> choices, ChoiceId choice, Random random, Gains gains) {
    playout.restart();
    // Appends the decider's most urgent moves, in canonical order.
    playout.listChoices(choices);
    { playout.moveOf(choice) } -> std::convertible_to<Move>;
    // Makes a move and its reactions, and gives a key that is the same just when the roll is.
    { playout.apply(choice, random, gains) } -> std::convertible_to<std::uint64_t>;
    // Makes any one of the seat's most urgent moves, all equally likely. False if it has none.
    { playout.moveAtRandom(PersonId(), random, gains) } -> std::same_as<bool>;
};

/// The random part of a trial. It gives the number of moves that the decider made.
/// `others` is the size of the cast if they move too, each once before each of the decider's moves, and else 0.
template <Playout Future>
int playOut(Future& future, PersonId decider, int steps, std::size_t others, Random& random, Gains& gains) {
    int made = 0;
    for (int step = 0; step < steps; ++step) {
        bool anyMoved = false;
        for (std::size_t offset = 1; offset < others; ++offset)
            anyMoved = future.moveAtRandom(PersonId((decider.index() + offset) % others), random, gains) || anyMoved;
        if (future.moveAtRandom(decider, random, gains))
            ++made;
        else if (!anyMoved)
            break;
    }
    return made;
}

} // namespace plotwright
