#include "core/story/saving/EventWriter.h"

#include "core/language/Spelling.h"
#include "core/story/history/Counterparts.h"
#include "core/story/history/RunFileWords.h"

namespace plotwright::saving {
namespace {

template <typename Key>
OrderedJson indexOrNull(Key id) {
    return id ? OrderedJson(id.index()) : OrderedJson();
}

void putUnlessEmpty(OrderedJson& json, const char* key, OrderedJson list) {
    if (!list.empty())
        json[key] = std::move(list);
}

std::string speltWithCount(const RuleSet& rules, const Copies& copies) {
    const std::string spelt = spell(rules, copies.fact, copies.persistent);
    return copies.count == 1 ? spelt : std::to_string(copies.count) + ' ' + spelt;
}

OrderedJson valuesAsJson(const RuleSet& rules, const std::vector<Value>& values) {
    return each(values, [&](const Value& value) { return spell(rules, value); });
}

OrderedJson progressAsJson(const RuleSet& rules, const Progress& at) {
    OrderedJson json{{"stage", rules.stages[at.stage].name}, {"events", at.events}, {"steps", at.steps}};
    putUnlessDefault(json, "round", at.round);
    putUnlessDefault(json, "slot", at.slot);
    putUnlessDefault(json, "qui", at.strayQui);
    putUnlessDefault(json, "stage_over", at.stageOver);
    putUnlessDefault(json, "input_closed", at.inputClosed);
    if (at.ending != Ending::None)
        json["ended"] = run_file::endings[static_cast<std::size_t>(at.ending)];
    return json;
}

void putMove(OrderedJson& json, const RuleSet& rules, const Event& event) {
    json["rule"] = rules.rules[event.move.rule].name;
    putUnlessDefault(json, "namesake", ruleNameOf(rules, event.move.rule).namesake);
    json["bindings"] = valuesAsJson(rules, event.move.bindings);
    putUnlessEmpty(json, "spent", each(event.move.spentByProofs, [&](const Fact& fact) { return spell(rules, fact); }));
    json["outcome"] = event.roll.outcome.index();
    putUnlessEmpty(json, "drawn", valuesAsJson(rules, event.roll.drawn));
}

OrderedJson rewardsAsJson(const RuleSet& rules, const std::vector<Payment>& payments) {
    return each(payments, [&](const Payment& payment) {
        return OrderedJson::array({indexOrNull(payment.receiver), rules.needs[payment.need], payment.amount});
    });
}

void putChanges(OrderedJson& json, const RuleSet& rules, const Event& event) {
    json["uses"] = each(event.uses, [&](const Use& use) {
        return OrderedJson::array(
            {use.consumed ? "consumed" : "kept", speltWithCount(rules, use.copies), indexOrNull(use.maker)});
    });
    json["made"] = factsAsJson(rules, event.made);
    putUnlessEmpty(json, "rewards", rewardsAsJson(rules, event.payments));
}

} // namespace

OrderedJson castAsJson(const RuleSet& rules) {
    return each(rules.cast, [&](ConstructorId person) { return rules.constructors[person].name; });
}

OrderedJson factsAsJson(const RuleSet& rules, const std::vector<Copies>& facts) {
    return each(facts, [&](const Copies& copies) { return speltWithCount(rules, copies); });
}

OrderedJson eventAsJson(const RuleSet& rules, const Event& event, OrderedJson json) {
    json["rule"] = nullptr;
    if (!event.isEdit())
        putMove(json, rules, event);
    json["text"] = event.text;
    json["chosen_by"] = run_file::agents[static_cast<std::size_t>(event.chosenBy)];
    putUnlessDefault(json, "forced", event.outcomeForced);
    putUnlessDefault(json, "setup", event.setup);
    putUnlessDefault(json, "clamped", event.clamped);
    putChanges(json, rules, event);
    putUnlessEmpty(json, "witnesses", each(event.witnesses, indexOrNull<PersonId>));
    putUnlessEmpty(json, "breaches", each(event.breaches, indexOrNull<InvariantId>));
    json["before"] = progressAsJson(rules, event.before);
    json["after"] = progressAsJson(rules, event.after);
    return json;
}

OrderedJson presentAsJson(const RuleSet& rules, const Present& present) {
    OrderedJson json;
    json["progress"] = progressAsJson(rules, present.progress);
    json["facts"] = each(present.holdings, [&](const Use& held) { return speltWithCount(rules, held.copies); });
    json["makers"] = each(present.holdings, [](const Use& held) { return indexOrNull(held.maker); });
    std::vector<Payment> scores;
    for (const PersonId person : present.scores.ids())
        for (const NeedId need : rules.needs.ids())
            if (const double score = present.scores[person][need.index()]; score != 0)
                scores.push_back({person, need, score});
    json["rewards"] = rewardsAsJson(rules, scores);
    json["told"] = each(present.timesTold, [&](const auto& entry) {
        const auto& [rule, outcome] = entry.first;
        OrderedJson told{{"rule", rules.rules[rule].name}, {"outcome", outcome.index()}, {"times", entry.second}};
        putUnlessDefault(told, "namesake", ruleNameOf(rules, rule).namesake);
        putUnlessDefault(told, "outcome_name", rules.rules[rule].outcomes[outcome].name);
        return told;
    });
    json["dealt"] = each(present.variety, [](const auto& entry) {
        OrderedJson dealt{{"times", entry.second}};
        putWhole(dealt, "set", entry.first);
        return dealt;
    });
    return json;
}

} // namespace plotwright::saving
