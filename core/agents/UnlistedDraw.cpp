#include "core/agents/UnlistedDraw.h"

#include "core/engine/general/GeneralMatcher.h"

namespace plotwright {
namespace {

/// What the chances of a rule's moves are divided by: unless ways count, the rule as a whole has their mean.
double divisorOf(const MoveList& list) {
    return list.plan().countsWays ? 1 : static_cast<double>(list.size());
}

std::optional<Move> drawFrom(std::span<const MoveList* const> lists, Random& random) {
    double total = 0;
    std::size_t moves = 0;
    for (const MoveList* const list : lists) {
        total += list->rows().chance() / divisorOf(*list);
        moves += list->size();
    }
    if (total <= 0)
        return std::nullopt;
    double rest = random.unit() * total;
    for (; lists.size() > 1 && rest >= lists.front()->rows().chance() / divisorOf(*lists.front());
         lists = lists.subspan(1))
        rest -= lists.front()->rows().chance() / divisorOf(*lists.front());
    const MoveList& list = *lists.front();
    const SortedRows::Hit hit = list.rows().atChance(rest * divisorOf(list));

    // pickAtRandom adds the same chances up in another order. Ways are whole, so their sums are exact. For other
    // chances, this is more than both sums can be off by.
    const bool isExact = list.plan().countsWays && total < 0x1p53;
    const double doubt = isExact ? 0 : total * static_cast<double>(moves + 16) * 0x1p-50 * divisorOf(list);
    if (hit.into < doubt || hit.into >= hit.share.chance - doubt)
        return std::nullopt;
    return list.moveOf(hit.row);
}

} // namespace

std::optional<Move> drawUnlisted(const Position& position, PersonId actor, Random random) {
    GeneralMatcher* const matcher = position.world().generalMatcher();
    const Turn& turn = position.turn();
    if (!matcher || turn.kind == Turn::Kind::Transition)
        return std::nullopt;
    if (turn.kind == Turn::Kind::Reaction)
        return matcher->listOf(position.facts(), turn.rule, {})[0];
    std::vector<const MoveList*> lists;
    if (turn.kind == Turn::Kind::EndOfRound)
        lists.push_back(&matcher->listOf(position.facts(), turn.rule, turn.person));
    else
        matcher->findMostUrgent(position.facts(), actor, lists);
    return drawFrom(lists, random);
}

} // namespace plotwright
