#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Move.h"
#include "core/language/RuleSet.h"
#include "core/story/wording/Filling.h"
#include "core/story/wording/Variety.h"

#include <functional>

namespace plotwright {

/// How a wording is to be filled in.
struct Delivery {
    Variety* variety = nullptr; ///< With none, each wording starts its alternatives afresh.
    bool isFragment = false;    ///< It will stand inside a sentence, so it gets no capital at its start.
    /// Another name for a constant, or nothing for its usual one. An inflected name is about to be made into a form,
    /// such as a possessive.
    std::function<std::string(const Value& constant, bool isInflected)> naming;
};

class NameBook;

/// Puts values, facts and moves into words, with names and attributes as they stand in the given facts.
/// It keeps references to its arguments. A name book must have followed these facts.
class Narrator {
public:
    Narrator(const RuleSet& rules, const Facts& facts, NameBook* names = nullptr);

    const RuleSet& rules() const { return m_rules; }
    const Facts& facts() const { return m_facts; }

    /// A person's `#role name`; else a value's label or wording; else the value as it is spelt.
    std::string name(const Value& value) const;
    std::string name(PersonId person) const { return name(m_rules.valueOf(person)); }
    /// The value of a person's `#role name`; else the value itself.
    Value ownName(const Value& value) const;

    /// A person's `#role portrait`; else a constant's icon. May be empty.
    std::string portrait(const Value& value) const;
    std::string portrait(PersonId person) const { return portrait(m_rules.valueOf(person)); }

    /// The name of the owner's value of an attribute. Empty if there is none.
    std::string attribute(PredicateId attribute, const Value& owner) const;
    Value attributeValue(PredicateId attribute, const Value& owner) const;

    /// A GenderForm, by `#role gender` or else by `@gender`. With no known gender it is the neutral one.
    std::size_t genderForm(const Value& value) const;

    /// Fills a wording from values by VariableId, and starts it with a capital.
    std::string render(const Wording& wording, std::span<const Value> values) const;
    std::string render(const Wording& wording, Fillings fillings, const Delivery& delivery) const;
    /// "a, b and c"
    std::string list(const std::vector<std::string>& items) const;

    /// An outcome's wording for a purpose such as "say", "tell" or "saw". Empty if it has none. Any number picks one of
    /// the alternatives, and a Variety picks one that it has not given yet.
    std::string narrate(const Move& move, const Roll& roll, std::string_view purpose = "say",
                        std::size_t alternative = 0) const;
    std::string narrate(const Move& move, const Roll& roll, std::string_view purpose, Variety& variety) const;

    /// A fact by its predicate's wording for the purpose. Empty if it has none.
    std::string describe(const Fact& fact, std::string_view purpose = "say", std::size_t alternative = 0) const;

    /// The label of a rule, an outcome or a declaration, with its placeholders filled. It gets no capital.
    std::string label(const Presentation& presentation, std::span<const Value> values) const;
    /// A move as a player is offered it. It shows what the rule's label says, and no other value. A rule with no label
    /// goes by its name, made readable.
    std::string choice(const Move& move) const;
    /// A move for its designer: its choice if the label has placeholders, and else the rule's label or name, then the
    /// names of its values.
    std::string title(const Move& move) const;

private:
    std::string render(const Presentation& presentation, std::string_view purpose, std::size_t alternative,
                       std::span<const Value> values) const;

    const RuleSet& m_rules;
    const Facts& m_facts;
    NameBook* m_names;
    PredicateId m_name;
    PredicateId m_portrait;
    const Role* m_gender;
};

/// A presentation's wordings for a purpose. May be empty.
std::span<const Wording> wordingsFor(const Presentation& presentation, std::string_view purpose);

/// The predicate that `#role NAME PREDICATE` names, or none.
PredicateId rolePredicate(const RuleSet& rules, std::string_view role);

} // namespace plotwright
