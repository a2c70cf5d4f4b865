#include "core/story/history/Replay.h"

#include "core/language/Spelling.h"
#include "core/story/Teller.h"
#include "core/story/history/Captions.h"
#include "core/story/history/Counterparts.h"

#include <algorithm>

namespace plotwright {
namespace {

bool agreesWith(const Move& offered, const Bindings& wanted) {
    for (std::size_t index = 0; index < offered.bindings.size(); ++index)
        if (offered.bindings[index] && wanted[index] && offered.bindings[index] != wanted[index])
            return false;
    return true;
}

/// The line that gives a rule's input these bindings.
std::string inputLine(const RuleSet& rules, const Rule& rule, const Bindings& bindings) {
    for (const Condition& premise : rule.premises) {
        if (const auto* input = std::get_if<Input>(&premise.test)) {
            const std::string line = spell(rules, evaluate(input->atom.arguments.front(), bindings));
            return line.starts_with('(') ? line.substr(1, line.size() - 2) : line;
        }
    }
    return {};
}

bool canBeDrawn(const RuleSet& rules, const Rule& rule, const Draw& draw, const Move& move, const Value& value) {
    if (draw.fromType && value.isConstant())
        return rules.constructors[value.constructor()].type == rule.variables[draw.variable].type;
    if (!value.isNumber())
        return false;
    if (draw.fromType) {
        const Type& type = rules.types[rule.variables[draw.variable].type];
        return type.kind == Type::Kind::Bounded && type.low <= value.number() && value.number() <= type.high;
    }
    const Value low = evaluate(draw.low, move.bindings);
    return low <= value && value <= std::max(low, evaluate(draw.high, move.bindings));
}

/// Repeats recorded events through a teller that has the new rules.
class Repeater {
public:
    Repeater(const RuleSet& earlier, const Counterparts& counterparts, Teller& teller)
        : m_earlier(earlier), m_later(teller.run().rules()), m_counterparts(counterparts), m_teller(teller) {}

    std::optional<Divergence> repeat(const Event& event) {
        m_divergence = {EventId(m_teller.run().events.size())};
        if (event.before.inputClosed && !m_teller.position().progress().inputClosed)
            m_teller.closeInput();
        try {
            event.isEdit() ? repeatEdit(event) : repeatMove(event);
        } catch (const RunError& error) {
            m_divergence.cause = error.message;
        }
        if (m_teller.run().events.size() > m_divergence.event.index())
            return std::nullopt;
        if (m_teller.run().fault)
            m_divergence.cause = m_teller.run().fault->message;
        return m_divergence;
    }

private:
    void refuse(Message cause) { m_divergence.cause = std::move(cause); }

    bool carryOver(const Copies& copies, std::vector<Copies>& into) {
        if (auto later = m_counterparts.copies(copies))
            into.push_back(std::move(*later));
        else
            refuse(message("The rules no longer have the fact %1.", spell(m_earlier, copies.fact)));
        return m_divergence.cause.empty();
    }

    void repeatEdit(const Event& event) {
        std::vector<Copies> removed;
        std::vector<Copies> added;
        if (std::ranges::all_of(event.uses, [&](const Use& use) { return carryOver(use.copies, removed); }) &&
            std::ranges::all_of(event.made, [&](const Copies& copies) { return carryOver(copies, added); }))
            m_teller.edit(removed, added);
    }

    void repeatMove(const Event& event) {
        m_divergence.rule = m_counterparts.rule(event.move.rule);
        if (!m_divergence.rule)
            return refuse(message("The rule %1 is gone.", ruleCaption(m_earlier, event.move.rule)));
        auto bindings = m_counterparts.bindings(event.move);
        if (!bindings)
            return refuse(message("The move %1 names something that is gone.", spell(m_earlier, event.move)));
        m_divergence.bindings = std::move(*bindings);
        if (const auto move = findOffer(event.move))
            if (const auto roll = rollAgain(event, *move))
                m_teller.play(*move, *roll, event.chosenBy, event.outcomeForced);
    }

    bool spendsTheSame(const Move& offered, const Move& recorded) const {
        return std::ranges::equal(
            offered.spentByProofs, recorded.spentByProofs,
            [&](const Fact& now, const Fact& then) { return m_counterparts.copies({then}) == Copies{now}; });
    }

    std::optional<Move> findOffer(const Move& recorded) const {
        const Position& position = m_teller.position();
        std::optional<Move> found;
        for (const Match& offer : position.offers())
            if (offer.move->rule == m_divergence.rule && agreesWith(*offer.move, m_divergence.bindings) &&
                (!found || (!spendsTheSame(*found, recorded) && spendsTheSame(*offer.move, recorded))))
                found = *offer.move;
        if (found && found->needsInput())
            return position.withInput(*found, inputLine(m_later, m_later.rules[found->rule], m_divergence.bindings));
        return found;
    }

    /// Values that an outcome did not draw before are drawn afresh.
    std::optional<Roll> rollAgain(const Event& event, const Move& move) {
        const Rule& rule = m_later.rules[move.rule];
        const OutcomeId outcome = m_counterparts.outcome(event.move.rule, event.roll.outcome);
        if (!outcome || (rule.outcomes[outcome].chance == 0 && !event.outcomeForced)) {
            refuse(message("That outcome of %1 can no longer happen.", rule.name));
            return std::nullopt;
        }
        Roll roll = rollFor(m_teller.position(), m_teller.run().seed, move, outcome);
        for (std::size_t index = 0; index < std::min(roll.drawn.size(), event.roll.drawn.size()); ++index) {
            roll.drawn[index] = m_counterparts.value(event.roll.drawn[index]);
            if (!canBeDrawn(m_later, rule, rule.outcomes[outcome].draws[index], move, roll.drawn[index])) {
                refuse(message("%1 can no longer draw %2.", rule.name, spell(m_earlier, event.roll.drawn[index])));
                return std::nullopt;
            }
        }
        return roll;
    }

    const RuleSet& m_earlier;
    const RuleSet& m_later;
    const Counterparts& m_counterparts;
    Teller& m_teller;
    Divergence m_divergence;
};

std::optional<Divergence> repeatRest(const Run& recorded, const Counterparts& counterparts, Teller& teller,
                                     const std::stop_token& stop) {
    Repeater repeater(recorded.rules(), counterparts, teller);
    for (std::size_t next = teller.run().events.size(); next < recorded.events.size() && !stop.stop_requested(); ++next)
        if (auto divergence = repeater.repeat(recorded[EventId(next)]))
            return divergence;
    return std::nullopt;
}

} // namespace

SharedSimulation simulationLike(const Simulation& earlier, const SharedRuleSet& rules, const std::stop_token& stop) {
    SimulationOptions options = earlier.options();
    if (options.start) {
        const Counterparts counterparts(earlier.rules(), *rules);
        options.start->clear();
        for (const Copies& copies : *earlier.options().start)
            if (auto later = counterparts.copies(copies))
                options.start->push_back(std::move(*later));
    }
    return std::make_shared<Simulation>(rules, std::move(options), stop);
}

Replay replay(const History& recorded, BranchId branch, const SharedSimulation& simulation,
              const std::stop_token& stop) {
    const Run& first = recorded[History::trunk].timeline->run();
    const Counterparts counterparts(first.rules(), simulation->rules());
    History history(Teller(simulation, first.seed).run());
    Table<BranchId, BranchId> heirs;
    std::optional<Divergence> wanted;
    for (const BranchId id : recorded.branches().ids()) {
        const Branch& old = recorded[id];
        const BranchId from = old.parent ? heirs[old.parent] : History::trunk;
        const SharedTimeline base = history[from].timeline;
        const std::size_t inherited = old.parent ? std::min(old.fork, base->size()) : 0;
        Teller teller(base->run(), inherited);
        auto divergence = repeatRest(old.timeline->run(), counterparts, teller, stop);
        heirs.add(history.record(from, std::make_shared<Timeline>(teller.run(), base.get())));
        if (id == branch)
            wanted = std::move(divergence);
    }
    return {std::move(history), heirs[branch], std::move(wanted)};
}

} // namespace plotwright
