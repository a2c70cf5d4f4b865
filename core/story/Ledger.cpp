#include "core/story/Ledger.h"

#include <algorithm>

namespace plotwright {

void Ledger::trace(const Demand& demand, std::vector<Use>& uses) const {
    const auto found = m_accounts.find(demand.fact);
    if (found == m_accounts.end())
        return;
    const Account& account = found->second;
    std::int64_t toConsume = demand.consumed;
    std::int64_t toKeep = demand.needed - demand.consumed;
    for (std::size_t index = account.oldest; index < account.lots.size() && toConsume + toKeep > 0; ++index) {
        const Lot& lot = account.lots[index];
        const std::int64_t consumed = std::min(toConsume, lot.count);
        const std::int64_t kept = std::min(toKeep, lot.count - consumed);
        if (consumed > 0)
            uses.push_back({{demand.fact, consumed}, lot.maker, true});
        if (kept > 0)
            uses.push_back({{demand.fact, kept}, lot.maker, false});
        toConsume -= consumed;
        toKeep -= kept;
    }
    if (toConsume + toKeep > 0 && account.persistentMaker)
        uses.push_back({{demand.fact, 1, true}, *account.persistentMaker, false});
}

void Ledger::traceRemoval(const Copies& copies, std::vector<Use>& uses) const {
    if (!copies.persistent) {
        trace({copies.fact, copies.count, copies.count}, uses);
        std::erase_if(uses, [](const Use& use) { return !use.consumed; });
    } else if (const auto found = m_accounts.find(copies.fact);
               found != m_accounts.end() && found->second.persistentMaker) {
        uses.push_back({{copies.fact, 1, true}, *found->second.persistentMaker, true});
    }
}

void Ledger::add(const Copies& copies, EventId maker) {
    Account& account = m_accounts[copies.fact];
    if (!copies.persistent)
        account.lots.push_back({maker, copies.count});
    else if (!account.persistentMaker)
        account.persistentMaker = maker;
}

void Ledger::record(const Event& event, EventId id) {
    for (const Use& use : event.uses)
        if (use.consumed)
            remove(use.copies);
    for (const Copies& copies : event.made)
        add(copies, id);
}

std::vector<Use> Ledger::holdings() const {
    std::vector<Use> held;
    for (const auto& [fact, account] : m_accounts) {
        for (const Lot& lot : std::span(account.lots).subspan(account.oldest))
            held.push_back({{fact, lot.count}, lot.maker});
        if (account.persistentMaker)
            held.push_back({{fact, 1, true}, *account.persistentMaker});
    }
    std::ranges::stable_sort(held, {}, [](const Use& use) -> const Fact& { return use.copies.fact; });
    return held;
}

void Ledger::remove(const Copies& copies) {
    const auto found = m_accounts.find(copies.fact);
    if (found == m_accounts.end())
        return;
    Account& account = found->second;
    if (copies.persistent)
        account.persistentMaker.reset();
    for (std::int64_t left = copies.persistent ? 0 : copies.count; left > 0 && account.oldest < account.lots.size();) {
        Lot& lot = account.lots[account.oldest];
        const std::int64_t taken = std::min(left, lot.count);
        left -= taken;
        lot.count -= taken;
        account.oldest += lot.count == 0 ? 1 : 0;
    }
    if (2 * account.oldest >= account.lots.size())
        account.lots.erase(account.lots.begin(),
                           account.lots.begin() + static_cast<std::ptrdiff_t>(std::exchange(account.oldest, 0)));
    if (account.lots.empty() && !account.persistentMaker)
        m_accounts.erase(found);
}

} // namespace plotwright
