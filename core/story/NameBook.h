#pragma once

#include "core/language/RuleSet.h"

namespace plotwright {

/// Remembers people's names from one sentence to the next, since a derived name takes a proof each time.
class NameBook {
public:
    explicit NameBook(const RuleSet& rules);

    /// It must hear of every change to the facts.
    void noteChange(const Fact& fact) { m_edition += m_isRead[fact.predicate] ? 1 : 0; }

    template <typename LookUp>
    const Value& nameOf(PersonId person, const LookUp& lookUp) {
        Entry& entry = m_entries[person];
        if (entry.edition != m_edition)
            entry = {lookUp(), m_edition};
        return entry.name;
    }

private:
    struct Entry {
        Value name;
        std::uint64_t edition = 0;
    };

    Table<PredicateId, bool> m_isRead;
    Table<PersonId, Entry> m_entries;
    std::uint64_t m_edition = 1;
};

} // namespace plotwright
