#pragma once

#include "core/engine/Query.h"
#include "core/story/Narrator.h"

namespace plotwright {

/// Tells when what was worked out from the predicate of a `#role` may be out of date.
class RoleWatch {
public:
    RoleWatch(const RuleSet& rules, std::string_view role) : m_isRead(rules.predicates.size(), false) {
        const PredicateId predicate = rolePredicate(rules, role);
        if (!predicate)
            return;
        m_isRead[predicate] = true;
        const Condition goal{Goal{{predicate, {}}}};
        for (const PredicateId read : predicatesRead(rules, {&goal, 1}))
            m_isRead[read] = true;
    }

    void noteChange(const Fact& fact) { m_edition += m_isRead[fact.predicate] ? 1 : 0; }
    /// Grows with each change that the role reads, and is never 0.
    std::uint64_t edition() const { return m_edition; }

private:
    Table<PredicateId, bool> m_isRead;
    std::uint64_t m_edition = 1;
};

} // namespace plotwright
