#pragma once

#include "core/engine/Move.h"
#include "core/engine/Terms.h"
#include "core/language/RuleSet.h"

namespace plotwright {

/// Tells a rule from all others in a way that outlives edits, as its id does not.
struct RuleName {
    std::string name;
    std::size_t namesake = 0; ///< Which of the rules with this name it is, from 0.

    bool operator==(const RuleName&) const = default;
};

RuleName ruleNameOf(const RuleSet& rules, RuleId rule);
/// None if there is no such rule.
RuleId findRule(const RuleSet& rules, const RuleName& name);

/// Finds what the things of one rule set are in a later version of it, by their names. Each function gives nothing
/// where the later rules have no such thing. It keeps references to both.
class Counterparts {
public:
    Counterparts(const RuleSet& earlier, const RuleSet& later);

    /// A rule that was only renamed is still found.
    RuleId rule(RuleId earlier) const { return m_rules[earlier]; }
    OutcomeId outcome(RuleId earlierRule, OutcomeId earlier) const;
    Value value(const Value& earlier) const;
    std::optional<Copies> copies(const Copies& earlier) const;
    /// For all variables of the rule's counterpart. Those that it has gained are unbound.
    std::optional<Bindings> bindings(const Move& earlier) const;

private:
    const RuleSet& m_earlier;
    const RuleSet& m_later;
    Table<RuleId, RuleId> m_rules;
    Table<ConstructorId, ConstructorId> m_constructors;
};

} // namespace plotwright
