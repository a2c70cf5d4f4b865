#include "core/engine/general/Mentions.h"

#include <algorithm>
#include <bit>
#include <limits>

namespace plotwright {

Mentions::Mentions(const RuleSet& rules, std::span<const RulePlan> plans)
    : m_rules(rules), m_kindsOf(rules.predicates.size()), m_known(rules.cast.size()) {
    for (const RulePlan& plan : plans) {
        Kinds& needed = m_needed.emplace_back();
        for (const Condition& premise : plan.rule->premises) {
            const auto* const fact = std::get_if<FactCondition>(&premise.test);
            const std::size_t places = fact ? std::min(fact->atom.arguments.size(), Facts::indexedArguments) : 0;
            for (std::size_t place = 0; place < places; ++place)
                if (const Term& term = fact->atom.arguments[place];
                    term.kind == Term::Kind::Variable && term.variable == plan.rule->actor)
                    needed |= bitOf({fact->atom.predicate, place});
        }
    }
}

/// None once the bits have run out.
Mentions::Kinds Mentions::bitOf(const Kind& kind) {
    const auto number = static_cast<std::size_t>(std::ranges::find(m_kinds, kind) - m_kinds.begin());
    if (number == std::numeric_limits<Kinds>::digits)
        return 0;
    if (number == m_kinds.size())
        m_kinds.push_back(kind);
    m_kindsOf[kind.predicate] |= Kinds{1} << number;
    return Kinds{1} << number;
}

void Mentions::noteChange(const Fact& fact) {
    for (Kinds left = m_kindsOf[fact.predicate]; left != 0; left &= left - 1) {
        const auto number = static_cast<std::size_t>(std::countr_zero(left));
        if (const PersonId person = m_rules.personOf(fact.arguments[m_kinds[number].argument])) {
            m_known[person].present &= ~(Kinds{1} << number);
            m_known[person].absent &= ~(Kinds{1} << number);
        }
    }
}

bool Mentions::lookUp(const Facts& facts, Kinds needed, PersonId person) {
    Known& known = m_known[person];
    for (Kinds left = needed & ~known.present; left != 0; left &= left - 1) {
        const auto number = static_cast<std::size_t>(std::countr_zero(left));
        const Kind& kind = m_kinds[number];
        m_pattern.assign(m_rules.predicates[kind.predicate].parameters.size(), Value());
        m_pattern[kind.argument] = m_rules.valueOf(person);
        const bool isAbsent = facts.forEachCandidate(kind.predicate, m_pattern, [&](const Facts::Entry& entry) {
            return !agrees(entry.arguments(), m_pattern);
        });
        (isAbsent ? known.absent : known.present) |= Kinds{1} << number;
        if (isAbsent)
            return false;
    }
    return true;
}

} // namespace plotwright
