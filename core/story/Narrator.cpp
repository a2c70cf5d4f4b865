#include "core/story/Narrator.h"

#include "core/engine/Limits.h"
#include "core/engine/Query.h"
#include "core/language/wording/Capitals.h"
#include "core/story/NameBook.h"
#include "core/story/wording/Composer.h"

#include <algorithm>

namespace plotwright {

PredicateId rolePredicate(const RuleSet& rules, std::string_view name) {
    const Role* role = rules.findRole(name);
    return role && !role->arguments.empty() ? role->arguments.front().predicate : PredicateId();
}

std::span<const Wording> wordingsFor(const Presentation& presentation, std::string_view purpose) {
    const auto found = presentation.wordings.find(purpose);
    return found == presentation.wordings.end() ? std::span<const Wording>() : found->second;
}

Narrator::Narrator(const RuleSet& rules, const Facts& facts, NameBook* names)
    : m_rules(rules),
      m_facts(facts),
      m_names(names),
      m_name(rolePredicate(rules, "name")),
      m_portrait(rolePredicate(rules, "portrait")),
      m_gender(rules.findRole("gender")) {}

std::string Narrator::name(const Value& value) const {
    return value ? Composer(*this, {}).name(value) : "_";
}

Value Narrator::ownName(const Value& value) const {
    const PersonId person = m_name ? m_rules.personOf(value) : PersonId();
    if (!person)
        return value;
    const auto lookUp = [&] {
        const Value own = attributeValue(m_name, value);
        return own && !m_rules.personOf(own) ? own : value;
    };
    return m_names ? m_names->nameOf(person, lookUp) : lookUp();
}

std::string Narrator::portrait(const Value& value) const {
    if (m_portrait && m_rules.personOf(value)) {
        if (const Value own = m_facts.attribute(m_portrait, value); own.isConstant()) {
            const Presentation& presentation = m_rules.constructors[own.constructor()].presentation;
            return presentation.icon.empty() ? presentation.label : presentation.icon;
        }
    }
    return value.isConstant() ? m_rules.constructors[value.constructor()].presentation.icon : std::string();
}

std::string Narrator::attribute(PredicateId attribute, const Value& owner) const {
    const Value value = attributeValue(attribute, owner);
    return value ? name(value) : std::string();
}

Value Narrator::attributeValue(PredicateId attribute, const Value& owner) const {
    if (!attribute || !owner)
        return {};
    if (!m_rules.predicates[attribute].derived)
        return m_facts.attribute(attribute, owner);
    try {
        const std::vector<Fact> answers = ask(m_rules, m_facts, {attribute, {owner, Value()}});
        return answers.empty() ? Value() : answers.front().arguments[1];
    } catch (const RunError&) {
        // A gap in a sentence must not end the story.
        return {};
    }
}

std::size_t Narrator::genderForm(const Value& value) const {
    if (value && m_gender && !m_gender->arguments.empty() && m_gender->arguments.front().predicate) {
        const ConstructorId gender = m_facts.attribute(m_gender->arguments.front().predicate, value).constructor();
        const auto forms = std::span(m_gender->arguments).subspan(1);
        if (const auto found = std::ranges::find(forms, gender, &Argument::constant); gender && found != forms.end())
            return static_cast<std::size_t>(found - forms.begin());
    }
    for (const ConstructorId constructor : {value.constructor(), ownName(value).constructor()}) {
        if (constructor && m_rules.constructors[constructor].presentation.gender)
            return m_rules.constructors[constructor].presentation.gender.value_or(0);
    }
    return GenderForm::neutral;
}

std::string Narrator::render(const Wording& wording, std::span<const Value> values) const {
    return render(wording, fillingsFor(values), {});
}

std::string Narrator::render(const Wording& wording, Fillings fillings, const Delivery& delivery) const {
    return Composer(*this, delivery).compose(wording, std::move(fillings));
}

std::string Narrator::list(const std::vector<std::string>& items) const {
    return Composer(*this, {}).list(items);
}

std::string Narrator::narrate(const Move& move, const Roll& roll, std::string_view purpose,
                              std::size_t alternative) const {
    return render(m_rules.rules[move.rule].outcomes[roll.outcome].presentation, purpose, alternative,
                  allBindings(m_rules, move, roll));
}

std::string Narrator::narrate(const Move& move, const Roll& roll, std::string_view purpose, Variety& variety) const {
    const auto wordings = wordingsFor(m_rules.rules[move.rule].outcomes[roll.outcome].presentation, purpose);
    return wordings.empty() ? ""
                            : render(variety.next(wordings), fillingsFor(allBindings(m_rules, move, roll)), {&variety});
}

std::string Narrator::describe(const Fact& fact, std::string_view purpose, std::size_t alternative) const {
    return render(m_rules.predicates[fact.predicate].presentation, purpose, alternative, fact.arguments);
}

std::string Narrator::label(const Presentation& presentation, std::span<const Value> values) const {
    if (!presentation.labelWording)
        return presentation.label;
    // What an outcome draws is not known when its move is offered.
    std::vector<Value> all(values.begin(), values.end());
    all.resize(presentation.labelWording->given);
    return render(*presentation.labelWording, fillingsFor(all, "…"), {.isFragment = true});
}

std::string Narrator::choice(const Move& move) const {
    const Rule& rule = m_rules.rules[move.rule];
    if (!rule.presentation.label.empty())
        return withCapital(label(rule.presentation, move.bindings));
    std::string name = rule.name;
    std::ranges::replace_if(name, [](char letter) { return letter == '_' || letter == '/'; }, ' ');
    return withCapital(name);
}

std::string Narrator::title(const Move& move) const {
    const Rule& rule = m_rules.rules[move.rule];
    if (rule.presentation.labelWording)
        return choice(move);
    std::string text = rule.presentation.label.empty() ? rule.name : rule.presentation.label;
    for (std::size_t place = 0; place < move.bindings.size(); ++place)
        text += (rule.presentation.label.empty() ? " " : place == 0 ? ": " : ", ") + name(move.bindings[place]);
    return text;
}

std::string Narrator::render(const Presentation& presentation, std::string_view purpose, std::size_t alternative,
                             std::span<const Value> values) const {
    const std::span<const Wording> wordings = wordingsFor(presentation, purpose);
    Variety variety(alternative);
    return wordings.empty() ? "" : render(wordings[alternative % wordings.size()], fillingsFor(values), {&variety});
}

} // namespace plotwright
