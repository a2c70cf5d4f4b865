#include "studio/diagrams/people/Ties.h"

#include "core/story/Narrator.h"

namespace plotwright::studio {

std::vector<PredicateId> relationsOf(const RuleSet& rules) {
    const auto takesPeople = [&](TypeId type) {
        return !type ||
               (rules.personType ? type == rules.personType : rules.types[type].kind == Type::Kind::Constructed);
    };
    std::vector<PredicateId> relations;
    for (const PredicateId id : rules.predicates.ids())
        if (!rules.predicates[id].derived && std::ranges::count_if(rules.predicates[id].parameters, takesPeople) >= 2)
            relations.push_back(id);
    return relations;
}

std::vector<PredicateId> groupingsOf(const RuleSet& rules) {
    std::vector<PredicateId> groupings;
    for (const PredicateId id : rules.predicates.ids()) {
        const std::vector<TypeId>& types = rules.predicates[id].parameters;
        const bool isAttribute = types.size() == 2 && types[0] == rules.personType && types[1] != rules.personType;
        const bool isPersonal = id == rolePredicate(rules, "name") || id == rolePredicate(rules, "portrait");
        if (isAttribute && !isPersonal && !rules.predicates[id].derived)
            groupings.push_back(id);
    }
    return groupings;
}

Ties findTies(const RuleSet& rules, const Facts& facts) {
    const auto isPerson = [&](const Value& value) {
        return rules.personType ? static_cast<bool>(rules.personOf(value)) : value.isConstant();
    };
    std::map<std::pair<Value, Value>, Tie> byEnds;
    for (const PredicateId relation : relationsOf(rules)) {
        for (Copies& copies : facts.list(relation)) {
            std::vector<Value> ends = copies.fact.arguments;
            std::erase_if(ends, std::not_fn(isPerson));
            if (ends.size() < 2 || ends[0] == ends[1])
                continue;
            Tie& tie = byEnds.try_emplace({ends[0], ends[1]}, Tie{ends[0], ends[1]}).first->second;
            tie.strength += copies.count;
            tie.facts.push_back(std::move(copies));
        }
    }
    Ties ties;
    ties.reserve(byEnds.size());
    for (auto& [ends, tie] : byEnds)
        ties.push_back(std::move(tie));
    return ties;
}

Ties onlyOfRelation(Ties ties, PredicateId relation) {
    if (!relation)
        return ties;
    for (Tie& tie : ties) {
        std::erase_if(tie.facts, [&](const Copies& copies) { return copies.fact.predicate != relation; });
        tie.strength = 0;
        for (const Copies& copies : tie.facts)
            tie.strength += copies.count;
    }
    std::erase_if(ties, [](const Tie& tie) { return tie.facts.empty(); });
    return ties;
}

} // namespace plotwright::studio
