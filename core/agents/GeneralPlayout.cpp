#include "core/agents/GeneralPlayout.h"

namespace plotwright {
namespace {

std::size_t countMoves(std::span<const MoveList* const> lists) {
    std::size_t count = 0;
    for (const MoveList* const list : lists)
        count += list->size();
    return count;
}

Move nthMove(std::span<const MoveList* const> lists, std::size_t skipped) {
    for (; skipped >= lists.front()->size(); lists = lists.subspan(1))
        skipped -= lists.front()->size();
    return (*lists.front())[skipped];
}

} // namespace

void GeneralPlayout::listChoices(std::vector<ChoiceId>& choices) {
    const std::size_t count = countMoves(m_rehearsal.mostUrgent(m_decider));
    for (std::size_t index = 0; index < count; ++index)
        choices.emplace_back(index);
}

Move GeneralPlayout::moveOf(ChoiceId choice) {
    return nthMove(m_rehearsal.mostUrgent(m_decider), choice.index());
}

bool GeneralPlayout::moveAtRandom(PersonId seat, Random& random, Gains& gains) {
    const std::span<const MoveList* const> lists = m_rehearsal.mostUrgent(seat);
    if (lists.empty())
        return false;
    play(nthMove(lists, random.below(countMoves(lists))), random, gains);
    return true;
}

std::uint64_t GeneralPlayout::play(const Move& move, Random& random, Gains& gains) {
    std::uint64_t key = fire(move, 1, random, gains);
    for (int fired = 0; fired < limits::reactionsInPlayout; ++fired) {
        const std::optional<Move> reaction = m_rehearsal.firstReaction();
        if (!reaction)
            break;
        key = fire(*reaction, key, random, gains);
    }
    return key;
}

std::uint64_t GeneralPlayout::fire(const Move& move, std::uint64_t key, Random& random, Gains& gains) {
    const Roll rolled = roll(m_rules, move, random);
    // Nobody can imagine what will be typed, so such a move changes nothing here.
    if (!move.needsInput()) {
        const Effect effect = effectOf(m_rules, move, rolled);
        m_rehearsal.apply(effect);
        gains += gainsOf(effect.payments, m_decider);
    }
    key = extendKey(key, rolled.outcome.index());
    for (const Value& value : rolled.drawn)
        key = extendKey(key, value.hash());
    return key;
}

} // namespace plotwright
