#include "core/agents/GeneralPlayout.h"

namespace plotwright {

void GeneralPlayout::listChoices(std::vector<ChoiceId>& choices) {
    const std::size_t count = offersTo(m_decider).size();
    for (std::size_t index = 0; index < count; ++index)
        choices.emplace_back(index);
}

bool GeneralPlayout::moveAtRandom(PersonId seat, Random& random, Gains& gains) {
    const std::span<const Match> offers = offersTo(seat);
    if (!offers.empty())
        play(*offers[random.below(offers.size())].move, random, gains);
    return !offers.empty();
}

std::span<const Match> GeneralPlayout::offersTo(PersonId seat) {
    m_offers.clear();
    m_world.collectMostUrgent(seat, m_offers);
    return m_offers;
}

std::uint64_t GeneralPlayout::play(const Move& move, Random& random, Gains& gains) {
    std::uint64_t key = fire(move, 1, random, gains);
    for (int fired = 0; fired < limits::reactionsInPlayout; ++fired) {
        const RuleId reaction = m_world.firstReaction();
        if (!reaction)
            break;
        m_offers.clear();
        m_world.collect(reaction, {}, m_offers);
        key = fire(*m_offers.front().move, key, random, gains);
    }
    return key;
}

std::uint64_t GeneralPlayout::fire(const Move& move, std::uint64_t key, Random& random, Gains& gains) {
    const Roll rolled = roll(m_position.rules(), move, random);
    // Nobody can imagine what will be typed, so such a move changes nothing here.
    if (!move.needsInput()) {
        const Effect effect = effectOf(m_position.rules(), move, rolled);
        m_world.apply(effect);
        gains += gainsOf(effect.payments, m_decider);
    }
    key = extendKey(key, rolled.outcome.index());
    for (const Value& value : rolled.drawn)
        key = extendKey(key, value.hash());
    return key;
}

} // namespace plotwright
