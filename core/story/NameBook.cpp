#include "core/story/NameBook.h"

#include "core/engine/Query.h"
#include "core/story/Narrator.h"

namespace plotwright {

NameBook::NameBook(const RuleSet& rules) : m_isRead(rules.predicates.size(), false), m_entries(rules.cast.size()) {
    const PredicateId name = rolePredicate(rules, "name");
    if (!name)
        return;
    m_isRead[name] = true;
    const Condition goal{Goal{{name, {}}}};
    for (const PredicateId read : predicatesRead(rules, {&goal, 1}))
        m_isRead[read] = true;
}

} // namespace plotwright
