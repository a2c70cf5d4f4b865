#include "core/language/RuleSet.h"

#include "core/language/Unicode.h"

#include <algorithm>

namespace plotwright {
namespace {

template <typename Key, typename Item>
Key findByName(const Table<Key, Item>& table, std::string_view name) {
    auto found = std::ranges::find(table, name, &Item::name);
    if (found == table.end())
        found = std::ranges::find_if(table, [name](const Item& item) { return isSameName(item.name, name); });
    return found == table.end() ? Key() : Key(found - table.begin());
}

} // namespace

PredicateId RuleSet::findPredicate(std::string_view name) const {
    return findByName(predicates, name);
}

ConstructorId RuleSet::findConstructor(std::string_view name) const {
    return findByName(constructors, name);
}

StageId RuleSet::findStage(std::string_view name) const {
    return findByName(stages, name);
}

const Role* RuleSet::findRole(std::string_view name) const {
    const auto found = std::ranges::find(roles, name, &Role::name);
    return found == roles.end() ? nullptr : &*found;
}

PersonId RuleSet::personOf(const Value& value) const {
    return value.isConstant() ? constructors[value.constructor()].person : PersonId();
}

std::vector<RuleId> RuleSet::findRules(std::string_view name) const {
    std::vector<RuleId> found;
    for (const RuleId rule : rules.ids()) {
        if (isInFamily(rules[rule].name, name))
            found.push_back(rule);
    }
    if (found.empty() && !isAscii(name)) {
        const std::string family = canonical(name);
        for (const RuleId rule : rules.ids()) {
            if (isInFamily(canonical(rules[rule].name), family))
                found.push_back(rule);
        }
    }
    return found;
}

std::optional<std::int64_t> RuleSet::countValues(TypeId id) const {
    if (!id)
        return std::nullopt;
    const Type& type = types[id];
    if (type.kind == Type::Kind::Bounded)
        return type.high - type.low + 1;
    if (id == personType && !cast.empty())
        return std::ssize(cast);
    const auto isConstant = [this](ConstructorId constructor) { return constructors[constructor].parameters.empty(); };
    if (type.kind == Type::Kind::Natural || !std::ranges::all_of(type.constructors, isConstant))
        return std::nullopt;
    return std::ssize(type.constructors);
}

Value RuleSet::valueAt(TypeId id, std::int64_t position) const {
    const Type& type = types[id];
    return type.kind == Type::Kind::Bounded ? Value::ofNumber(type.low + position)
                                            : Value::ofConstant(type.constructors[position]);
}

} // namespace plotwright
