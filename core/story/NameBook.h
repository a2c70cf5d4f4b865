#pragma once

#include "core/story/RoleWatch.h"

namespace plotwright {

/// Remembers people's names from one sentence to the next, since a derived name takes a proof each time.
class NameBook {
public:
    explicit NameBook(const RuleSet& rules) : m_watch(rules, "name"), m_entries(rules.cast.size()) {}

    /// It must hear of every change to the facts.
    void noteChange(const Fact& fact) { m_watch.noteChange(fact); }

    template <typename LookUp>
    const Value& nameOf(PersonId person, const LookUp& lookUp) {
        Entry& entry = m_entries[person];
        if (entry.edition != m_watch.edition())
            entry = {lookUp(), m_watch.edition()};
        return entry.name;
    }

private:
    struct Entry {
        Value name;
        std::uint64_t edition = 0;
    };

    RoleWatch m_watch;
    Table<PersonId, Entry> m_entries;
};

} // namespace plotwright
