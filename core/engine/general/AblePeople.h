#pragma once

#include "core/engine/PersonSet.h"
#include "core/engine/general/Join.h"
#include "core/engine/general/Watches.h"

namespace plotwright {

/// Who has a move by some rules. For each person it watches what one move rests on or, if they have none, what the
/// search for one looked at. Nobody is looked at again until one of those facts changes.
class AblePeople {
public:
    /// Each of the rules has an actor.
    AblePeople(const RuleSet& rules, std::vector<const RulePlan*> plans);

    void noteChange(const Fact& fact);
    /// May throw RunError.
    const PersonSet& current(Join& join, const Facts& facts);

private:
    bool findMove(Join& join, const Facts& facts, PersonId person);

    const RuleSet& m_rules;
    std::vector<const RulePlan*> m_plans;
    Watches m_watches;
    PersonSet m_able;
    PersonSet m_isInDoubt;
    std::vector<PersonId> m_inDoubt;
    Bindings m_bindings;
    std::vector<Probe> m_grounds;
};

} // namespace plotwright
