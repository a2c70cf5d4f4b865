#include "core/story/saving/EventReader.h"

#include "core/language/Compiler.h"
#include "core/language/TextLimits.h"
#include "core/story/history/Counterparts.h"
#include "core/story/history/RunFileWords.h"

namespace plotwright::saving {
namespace {

/// "3 anger a0 a1", taken apart without the rules.
struct CountedSpelling {
    std::int64_t count = 1;
    std::string spelling;
};

CountedSpelling countedSpellingIn(const Json& json) {
    const std::string& text = textIn(json);
    const char* const end = text.data() + text.size();
    std::int64_t count = 0;
    const auto [rest, error] = std::from_chars(text.data(), end, count);
    if (error != std::errc() || *rest != ' ')
        return {1, text};
    require(count > 0 && count <= TextLimits::count, json);
    return {count, {rest + 1, end}};
}

Result<Copies> oneFact(const RuleSet& rules, const std::string& spelling) {
    const ParsedFacts parsed = parseFacts(rules, spelling);
    if (hasErrors(parsed.diagnostics))
        return std::ranges::find(parsed.diagnostics, Severity::Error, &Diagnostic::severity)->message;
    if (parsed.facts.size() != 1)
        return message("It is not one fact.");
    return parsed.facts.front();
}

bool isUnnamed(std::string_view rule) {
    return rule.starts_with('`');
}

/// Unnamed rules are numbered, and a patch may shift the numbers. An unnamed transition is then known by its stages.
RuleId ruleIn(const Json& json, const RuleSet& rules) {
    const std::string& name = textIn(member(json, "rule"));
    const RuleId named = findRule(rules, {name, static_cast<std::size_t>(optionalCount(json, "namesake"))});
    if (!isUnnamed(name))
        return named;
    const StageId from = rules.findStage(textIn(member(member(json, "before"), "stage")));
    const StageId to = rules.findStage(textIn(member(member(json, "after"), "stage")));
    const auto joinsThem = [&](RuleId rule) {
        return rules.rules[rule].stage == from && rules.rules[rule].nextStage == to;
    };
    if (!from || !to || from == to || (named && joinsThem(named)))
        return named;
    const auto found = std::ranges::find_if(rules.stages[from].rules, joinsThem);
    return found == rules.stages[from].rules.end() ? RuleId() : *found;
}

/// A named outcome is still found if it has moved.
OutcomeId outcomeIn(const Json& json, const Rule& rule) {
    const auto index = static_cast<std::size_t>(optionalCount(json, "outcome"));
    const std::string name = optionalText(json, "outcome_name");
    if (index < rule.outcomes.size() && rule.outcomes[OutcomeId(index)].name == name)
        return OutcomeId(index);
    if (const auto named = std::ranges::find(rule.outcomes, name, &Outcome::name);
        !name.empty() && named != rule.outcomes.end())
        return OutcomeId(named - rule.outcomes.begin());
    return index < rule.outcomes.size() ? OutcomeId(index) : OutcomeId();
}

} // namespace

EventReader::EventReader(const RuleSet& rules) : m_rules(rules) {
    for (const PersonId member : rules.cast.ids())
        m_people.push_back(member);
}

EventReader::EventReader(const RuleSet& rules, const Json& cast, Misfits& misfits)
    : m_rules(rules), m_misfits(&misfits), m_stage(rules.start ? rules.start->stage : StageId()) {
    require(cast.size() <= static_cast<std::size_t>(TextLimits::cast), cast);
    for (const Json& name : listIn(cast)) {
        const ConstructorId constant = rules.findConstructor(textIn(name));
        if (!m_people.emplace_back(constant ? rules.constructors[constant].person : PersonId()))
            misfits.add(message("“%1” is no longer in the cast.", textIn(name)));
    }
    std::vector<PersonId> saved = m_people;
    std::ranges::sort(saved);
    for (const PersonId member : rules.cast.ids())
        if (!std::ranges::binary_search(saved, member))
            misfits.add(message("“%1” is new in the cast, and gets no starting facts.",
                                rules.constructors[rules.cast[member]].name));
}

void EventReader::misfit(const Json& place, Message words) {
    require(m_misfits != nullptr, place);
    m_misfits->add(std::move(words));
}

std::optional<Copies> EventReader::copies(const Json& json, Change change) {
    const auto [count, spelling] = countedSpellingIn(json);
    auto known = m_facts.find(spelling);
    if (known == m_facts.end())
        known = m_facts.emplace(spelling, oneFact(m_rules, spelling)).first;
    if (const Result<Copies>& fact = known->second)
        return Copies{fact->fact, fact->persistent ? 1 : count, fact->persistent};
    require(m_misfits != nullptr, json);
    if (change != Change::None)
        m_misfits->count(spelling, change == Change::Gained ? count : -count, known->second.failure());
    return std::nullopt;
}

std::vector<Copies> EventReader::facts(const Json& list) {
    std::vector<Copies> read;
    for (const Json& item : listIn(list))
        if (std::optional<Copies> fitting = copies(item, Change::Gained))
            read.push_back(std::move(*fitting));
    return read;
}

PersonId EventReader::person(const Json& json) const {
    return m_people[indexIn(json, m_people.size())];
}

/// Gives whether the move fits the rules.
bool EventReader::readMove(const Json& json, Event& event) {
    const std::string& name = textIn(member(json, "rule"));
    const auto refuse = [&](const Json& place) {
        misfit(place, message("The rule “%1” is gone, or no longer fits what it did. Such events keep their text and "
                              "their changes to the facts.",
                              name));
        return false;
    };
    const auto readValue = [&](const Json& text, const Variable& variable, std::vector<Value>& into) {
        return static_cast<bool>(into.emplace_back(parseValue(m_rules, variable.type, textIn(text))));
    };
    Move move{ruleIn(json, m_rules)};
    if (!move.rule)
        return refuse(member(json, "rule"));
    const Rule& rule = m_rules.rules[move.rule];
    const Json& bindings = member(json, "bindings");
    if (listIn(bindings).size() != rule.moveVariables)
        return refuse(bindings);
    for (const Json& binding : bindings)
        if (!readValue(binding, rule.variables[VariableId(move.bindings.size())], move.bindings))
            return refuse(binding);
    for (const Json& spent : optionalList(json, "spent"))
        if (std::optional<Copies> fitting = copies(spent, Change::None))
            move.spentByProofs.push_back(std::move(fitting->fact));

    const Json& outcome = member(json, "outcome");
    Roll roll{outcomeIn(json, rule)};
    if (!roll.outcome || optionalList(json, "drawn").size() != rule.outcomes[roll.outcome].draws.size())
        return refuse(roll.outcome && json.contains("drawn") ? member(json, "drawn") : outcome);
    for (const Json& drawn : optionalList(json, "drawn"))
        if (!readValue(drawn, rule.variables[rule.outcomes[roll.outcome].draws[roll.drawn.size()].variable],
                       roll.drawn))
            return refuse(drawn);
    event.actor = actorOf(m_rules, move);
    event.move = std::move(move);
    event.roll = std::move(roll);
    return true;
}

void EventReader::readChanges(const Json& json, std::size_t earlier, Event& event) {
    for (const Json& item : listIn(member(json, "uses"))) {
        const Json::array_t& use = listIn(item, 3);
        const bool consumed = textIn(use[0]) == "consumed";
        require(consumed || textIn(use[0]) == "kept", use[0]);
        const EventId maker = use[2].is_null() ? EventId() : EventId(indexIn(use[2], earlier));
        std::optional<Copies> fitting = copies(use[1], consumed ? Change::Lost : Change::None);
        if (fitting && (consumed || !event.isEdit()))
            event.uses.push_back({std::move(*fitting), maker, consumed});
    }
    event.made = facts(member(json, "made"));
    event.payments = rewards(json);
}

std::vector<Payment> EventReader::rewards(const Json& json) {
    std::vector<Payment> payments;
    for (const Json& item : optionalList(json, "rewards")) {
        const Json::array_t& reward = listIn(item, 3);
        const PersonId receiver = reward[0].is_null() ? PersonId() : person(reward[0]);
        if (const auto need = std::ranges::find(m_rules.needs, textIn(reward[1])); need != m_rules.needs.end())
            payments.push_back({receiver, NeedId(need - m_rules.needs.begin()), numberIn(reward[2])});
        else
            misfit(reward[1], message("The need “%1” is gone.", textIn(reward[1])));
    }
    return payments;
}

/// The turn stays with its person, or passes to the next who is still in the cast.
std::int32_t EventReader::slotNow(std::size_t saved, StageId stage) const {
    if (m_rules.stages[stage].turns != Turns::Rounds)
        return 0;
    for (; saved < m_people.size(); ++saved)
        if (m_people[saved])
            return static_cast<std::int32_t>(m_people[saved].index());
    if (saved == 0)
        return 0;
    const std::size_t roundEnds = saved - std::max<std::size_t>(m_people.size(), 1);
    return static_cast<std::int32_t>(std::max<std::size_t>(m_rules.cast.size(), 1) + roundEnds);
}

Progress EventReader::progress(const Json& json, StageId otherwise) const {
    StageId stage = m_rules.findStage(textIn(member(json, "stage")));
    require(stage || m_misfits, member(json, "stage"));
    stage = stage ? stage : otherwise;
    return {stage,
            optionalCount(json, "round"),
            slotNow(static_cast<std::size_t>(optionalCount(json, "slot")), stage),
            optionalCount(json, "qui"),
            optionalCount(json, "events"),
            optionalCount(json, "steps"),
            optionalFlag(json, "stage_over"),
            optionalFlag(json, "input_closed"),
            json.contains("ended") ? wordIn<Ending>(member(json, "ended"), run_file::endings) : Ending::None};
}

Event EventReader::event(const Json& json, std::size_t earlier) {
    Event event;
    const Rule* const rule =
        !member(json, "rule").is_null() && readMove(json, event) ? &m_rules.rules[event.move.rule] : nullptr;
    readChanges(json, earlier, event);
    event.text = textIn(member(json, "text"));
    event.chosenBy = wordIn<AgentKind>(member(json, "chosen_by"), run_file::agents);
    event.outcomeForced = optionalFlag(json, "forced");
    event.setup = optionalFlag(json, "setup");
    event.clamped = optionalFlag(json, "clamped");
    // A stage that was renamed is known by its rules.
    event.before = progress(member(json, "before"), rule ? rule->stage : m_stage);
    event.after = progress(member(json, "after"), rule && rule->nextStage ? rule->nextStage : event.before.stage);
    m_stage = event.after.stage;
    for (const Json& witness : optionalList(json, "witnesses"))
        if (const PersonId present = person(witness))
            event.witnesses.push_back(present);
    for (const Json& breach : optionalList(json, "breaches"))
        if (!m_misfits || numberIn(breach) < static_cast<double>(m_rules.invariants.size()))
            event.breaches.emplace_back(indexIn(breach, m_rules.invariants.size()));
    return event;
}

Present EventReader::present(const Json& json) {
    Present present{.scores = Scores(m_rules.cast.size()), .progress = progress(member(json, "progress"), m_stage)};
    const Json::array_t& facts = listIn(member(json, "facts"));
    const Json::array_t& makers = listIn(member(json, "makers"), facts.size());
    const auto events = static_cast<std::size_t>(present.progress.events);
    for (std::size_t place = 0; place < facts.size(); ++place)
        if (std::optional<Copies> fitting = copies(facts[place], Change::Gained))
            present.holdings.push_back(
                {std::move(*fitting), makers[place].is_null() ? EventId() : EventId(indexIn(makers[place], events))});
    for (const Payment& score : rewards(json))
        if (score.receiver)
            present.scores[score.receiver][score.need.index()] = score.amount;
    for (const Json& told : listIn(member(json, "told"))) {
        const auto namesake = static_cast<std::size_t>(optionalCount(told, "namesake"));
        if (const RuleId rule = findRule(m_rules, {textIn(member(told, "rule")), namesake}))
            if (const OutcomeId outcome = outcomeIn(told, m_rules.rules[rule]))
                present.timesTold[{rule, outcome}] = whole<std::size_t>(told, "times");
    }
    for (const Json& dealt : listIn(member(json, "dealt"))) {
        require(dealt.is_object(), dealt);
        present.variety[whole<std::uint64_t>(dealt, "set")] = whole<std::size_t>(dealt, "times");
    }
    return present;
}

EventId firstUnsupplied(const Run& run) {
    Facts facts = factsAfter(run, 0);
    for (const EventId id : run.events.ids()) {
        for (const Use& use : run[id].uses) {
            const Holding held = facts.holding(use.copies.fact);
            if (use.copies.persistent ? !held.persistent : held.linear < use.copies.count)
                return id;
            if (use.consumed)
                facts.remove(use.copies);
        }
        for (const Copies& copies : run[id].made)
            facts.add(copies);
    }
    return {};
}

} // namespace plotwright::saving
