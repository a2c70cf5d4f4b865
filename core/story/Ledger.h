#pragma once

#include "core/story/Run.h"

#include <unordered_map>

namespace plotwright {

/// Knows which event made each copy of each fact.
class Ledger {
public:
    /// Who made the copies that a demand takes: the oldest are consumed, and the next oldest are kept.
    void trace(const Demand& demand, std::vector<Use>& uses) const;

    /// The same for an edit by hand, which may also take away a persistent fact. All of `uses` must be consumed ones.
    void traceRemoval(const Copies& copies, std::vector<Use>& uses) const;

    void add(const Copies& copies, EventId maker);
    void record(const Event& event, EventId id);

    /// All that is held, in canonical order and the oldest copies first. Adding these makes the same ledger.
    std::vector<Use> holdings() const;

private:
    struct Lot {
        EventId maker;
        std::int64_t count = 0;
    };
    struct Account {
        std::vector<Lot> lots; ///< Those before `oldest` are used up.
        std::size_t oldest = 0;
        std::optional<EventId> persistentMaker;
    };

    void remove(const Copies& copies);

    std::unordered_map<Fact, Account, FactHash> m_accounts;
};

} // namespace plotwright
