#include "studio/charts/CrowdCurves.h"

#include "core/story/history/Captions.h"

namespace plotwright::studio {
namespace {

/// Everybody's curve, and the ranks among them. It keeps the values in order, so a change costs no more than moving one
/// past those that it overtakes.
class Standings {
    Q_DECLARE_TR_FUNCTIONS(Standings)

public:
    explicit Standings(std::size_t people) : m_people(people), m_inOrder(people) {
        const std::size_t last = people - 1;
        using enum Curve::Rank;
        m_ranks = {{{.name = tr("Highest"), .rank = Extreme}, last},
                   {{.name = tr("Upper quartile"), .rank = Quartile}, last - last / 4},
                   {{.name = tr("Median"), .rank = Median}, last / 2},
                   {{.name = tr("Lower quartile"), .rank = Quartile}, last / 4},
                   {{.name = tr("Lowest"), .rank = Extreme}, 0}};
    }

    void add(std::int64_t step, PersonId person, double amount) {
        if (!person || amount == 0)
            return;
        const double before = valueOf(person);
        m_people[person].add(step, amount);
        reorder(before, valueOf(person));
        for (auto& [curve, place] : m_ranks)
            curve.set(step, m_inOrder[place]);
    }

    std::vector<PersonId> firstAndLast() const {
        const auto [last, first] =
            std::ranges::minmax_element(m_people, {}, [](const Curve& curve) { return curve.changes.back().value; });
        return {PersonId(first - m_people.begin()), PersonId(last - m_people.begin())};
    }

    Curves take(const RunCaptions& words, const std::vector<PersonId>& chosen) {
        Curves curves;
        for (auto& [curve, place] : m_ranks)
            curves.push_back(std::move(curve));
        for (const PersonId person : chosen)
            curves.push_back({words.name(person), words.portrait(person), person, {}, m_people[person].changes});
        return curves;
    }

private:
    double valueOf(PersonId person) const { return m_people[person].changes.back().value; }

    /// Of several equal values, the one that is nearest to its new place moves.
    void reorder(double before, double after) {
        if (after > before) {
            const auto from = std::ranges::upper_bound(m_inOrder, before);
            *std::move(from, std::ranges::lower_bound(m_inOrder, after), from - 1) = after;
        } else if (after < before) {
            const auto from = std::ranges::lower_bound(m_inOrder, before);
            *(std::move_backward(std::ranges::upper_bound(m_inOrder, after), from, from + 1) - 1) = after;
        }
    }

    Table<PersonId, Curve> m_people;
    std::vector<double> m_inOrder;
    std::vector<std::pair<Curve, std::size_t>> m_ranks; ///< Each with its place in the order.
};

void addRewards(const Timeline& timeline, NeedId need, Standings& standings) {
    for (const EventId id : timeline.run().events.ids())
        for (const Payment& payment : timeline.run()[id].payments)
            if (!need || payment.need == need)
                standings.add(stepNumber(timeline, id), payment.receiver, payment.amount);
}

void addHoldings(const Timeline& timeline, PredicateId predicate, Standings& standings) {
    std::map<PersonId, double> gains;
    const auto count = [&](const Fact& fact, std::int64_t copies) {
        const bool isAmount = fact.arguments.size() == 2 && fact.arguments[1].isNumber();
        gains[timeline.rules().personOf(fact.arguments[0])] +=
            double(copies) * (isAmount ? double(fact.arguments[1].number()) : 1);
    };
    const auto settle = [&](std::int64_t step) {
        for (const auto& [person, gain] : std::exchange(gains, {}))
            standings.add(step, person, gain);
    };
    std::int64_t current = 0;
    forEachChangeOfFacts(timeline, predicate, [&](std::int64_t step, const Fact& fact, std::int64_t copies) {
        if (step > current)
            settle(std::exchange(current, step));
        count(fact, copies);
    });
    settle(current);
}

} // namespace

std::vector<PredicateId> measurablePredicates(const RuleSet& rules) {
    Table<PredicateId, bool> changes(rules.predicates.size());
    for (const Rule& rule : rules.rules) {
        if (rules.stages[rule.stage].setup)
            continue;
        for (const Condition& premise : rule.premises)
            if (const auto* fact = std::get_if<FactCondition>(&premise.test);
                fact && fact->use == FactCondition::Use::Consume)
                changes[fact->atom.predicate] = true;
        for (const Outcome& outcome : rule.outcomes)
            for (const Conclusion& conclusion : outcome.conclusions)
                changes[conclusion.atom.predicate] = true;
    }
    const auto counts = [&](TypeId type) {
        return type && (type == rules.personType || rules.types[type].kind != Type::Kind::Constructed);
    };
    std::vector<PredicateId> predicates;
    for (const PredicateId id : rules.predicates.ids()) {
        const std::vector<TypeId>& types = rules.predicates[id].parameters;
        if (changes[id] && !types.empty() && types[0] == rules.personType && (types.size() == 1 || counts(types[1])))
            predicates.push_back(id);
    }
    return predicates;
}

Curves crowdCurves(const Timeline& timeline, const PersonMeasure& measure, std::vector<PersonId> chosen) {
    Standings standings(timeline.rules().cast.size());
    if (measure.predicate)
        addHoldings(timeline, measure.predicate, standings);
    else
        addRewards(timeline, measure.need, standings);
    if (chosen.empty())
        chosen = standings.firstAndLast();
    return standings.take(RunCaptions(timeline), chosen);
}

} // namespace plotwright::studio
