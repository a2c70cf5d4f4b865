#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"
#include "core/language/RuleSet.h"

namespace plotwright {

/// Puts values, facts and moves into words, with names and attributes as they stand in the given facts.
/// It keeps references to both of its arguments.
class Narrator {
public:
    Narrator(const RuleSet& rules, const Facts& facts);

    /// A person's `#role name`; else a constant's label; else the value as it is spelt.
    std::string name(const Value& value) const;
    std::string name(PersonId person) const { return name(m_rules.valueOf(person)); }

    /// A person's `#role portrait`; else a constant's icon. May be empty.
    std::string portrait(const Value& value) const;
    std::string portrait(PersonId person) const { return portrait(m_rules.valueOf(person)); }

    /// The name of the owner's value of an attribute. Empty if there is none.
    std::string attribute(PredicateId attribute, const Value& owner) const;

    /// Which of `[A:his|her|their]` fits, from 0, by `#role gender`. With no known gender it is 2.
    std::size_t genderForm(const Value& person) const;

    /// Fills a wording from values by VariableId, and starts it with a capital.
    std::string render(const Wording& wording, std::span<const Value> values) const;

    /// An outcome's wording for a purpose such as "say", "tell" or "saw". Any number picks one of the alternatives.
    /// Empty if it has none.
    std::string narrate(const Move& move, const Roll& roll, std::string_view purpose = "say",
                        std::size_t alternative = 0) const;

    /// A fact by its predicate's wording for the purpose. Empty if it has none.
    std::string describe(const Fact& fact, std::string_view purpose = "say", std::size_t alternative = 0) const;

    /// A move before its outcome is known: the rule's label or name, then the names of its values.
    std::string title(const Move& move) const;

private:
    std::string render(const Presentation& presentation, std::string_view purpose, std::size_t alternative,
                       std::span<const Value> values) const;

    const RuleSet& m_rules;
    const Facts& m_facts;
    PredicateId m_name;
    PredicateId m_portrait;
    const Role* m_gender;
};

/// The predicate that `#role NAME PREDICATE` names, or none.
PredicateId rolePredicate(const RuleSet& rules, std::string_view role);

} // namespace plotwright
