#include "core/deduction/Formula.h"

namespace plotwright::deduction {

Formula::Formula(const Evidence& evidence)
    : m_evidence(evidence),
      m_firstGuilty(m_solver.fresh(evidence.people.size())),
      m_firstBelieved(m_solver.fresh(evidence.statements.size())) {
    for (std::size_t place = 0; place < evidence.places.size(); ++place)
        m_places.push_back(PlaceKey(place));
    if (!m_places.empty()) {
        while (m_people.size() < evidence.people.size())
            m_people.push_back(addWalker());
        addScenes();
        if (evidence.laws.weapon && !evidence.body.wound.empty())
            addWeapon();
    }
    for (const PersonKey suspect : evidence.suspects)
        if (evidence.laws.motive && evidence[suspect].motive.empty())
            m_solver.requireAny({-guilty(suspect)});
    if (!evidence.ways.empty())
        addWays();
    for (const Statement& statement : evidence.statements)
        for (const Claim& claim : statement.claims)
            addClaim(statement, claim, believed(statement));
    relateAmountsAndDeeds();
}

bool Formula::allows(PersonKey suspect, const Statements& believed) {
    std::vector<Literal> assumptions;
    for (std::size_t index = 0; index < m_evidence.people.size(); ++index)
        assumptions.push_back(PersonKey(index) == suspect ? guilty(suspect) : -guilty(PersonKey(index)));
    for (const Statement* statement : believed)
        assumptions.push_back(this->believed(*statement));
    return m_solver.isSatisfiable(assumptions);
}

Formula::Walker Formula::addWalker() {
    const int lastRound = m_evidence.clock.lastRound;
    const Walker walker{m_solver.fresh(m_places.size() * static_cast<std::size_t>(lastRound + 1))};
    std::vector<Literal> choices;
    for (int round = 0; round <= lastRound; ++round) {
        choices.clear();
        for (const PlaceKey place : m_places)
            choices.push_back(at(walker, place, round));
        m_solver.requireAny(choices);
        m_solver.requireAtMostOne(choices);
    }
    for (int round = 0; round < lastRound; ++round) {
        for (const PlaceKey place : m_places) {
            choices = {-at(walker, place, round), at(walker, place, round + 1)};
            for (const PlaceKey door : m_evidence[place].doors)
                choices.push_back(at(walker, door, round + 1));
            m_solver.requireAny(choices);
        }
    }
    return walker;
}

void Formula::addScenes() {
    const evidence::Body& body = m_evidence.body;
    std::vector<Literal> choices;
    for (const PlaceKey place : body.place == PlaceKey::None ? m_places : std::vector{body.place}) {
        Literal bodyLiesHere = m_solver.fresh();
        for (int round = body.earliest; round <= m_evidence.clock.lastRound; ++round) {
            if (round <= body.latest) {
                choices.push_back(m_solver.fresh());
                m_scenes.push_back({round, place, choices.back()});
                m_solver.requireAny({-choices.back(), bodyLiesHere});
            }
            const Literal stillLiesHere = m_solver.fresh();
            m_solver.requireAny({-bodyLiesHere, at(body.victim, place, round)});
            m_solver.requireAny({-bodyLiesHere, stillLiesHere});
            bodyLiesHere = stillLiesHere;
        }
    }
    m_solver.requireAny(choices);

    for (const Scene& scene : m_scenes) {
        for (std::size_t index = 0; index < m_people.size(); ++index) {
            const auto person = PersonKey(index);
            const Literal present = at(person, scene.place, scene.round);
            m_solver.requireAny({-scene.chosen, -guilty(person), present});
            if (m_evidence.laws.alone && person != body.victim)
                m_solver.requireAny({-scene.chosen, guilty(person), -present});
        }
    }
}

// Only the item that was used matters, so one walker stands for whichever it was.
void Formula::addWeapon() {
    const Walker weapon = addWalker();
    addCarriers(weapon);
    for (const Scene& scene : m_scenes)
        m_solver.requireAny({-scene.chosen, at(weapon, scene.place, scene.round)});

    const int lastRound = m_evidence.clock.lastRound;
    std::vector<Literal> choices;
    for (const evidence::Item& item : m_evidence.items) {
        if (item.wound != m_evidence.body.wound)
            continue;
        const Literal used = choices.emplace_back(m_solver.fresh());
        if (item.home != PlaceKey::None)
            m_solver.requireAny({-used, at(weapon, item.home, 0)});
        if (item.found != PlaceKey::None)
            m_solver.requireAny({-used, at(weapon, item.found, lastRound)});
        if (item.holder != PersonKey::None)
            for (const PlaceKey place : m_places)
                m_solver.requireAny({-used, -at(weapon, place, lastRound), at(item.holder, place, lastRound)});
    }
    m_solver.requireAny(choices);
}

void Formula::addCarriers(Walker weapon) {
    for (int round = 1; round <= m_evidence.clock.lastRound; ++round) {
        std::vector<Literal> choices{m_solver.fresh()};
        const Literal stays = choices.front();
        for (const PlaceKey place : m_places)
            m_solver.requireAny({-stays, -at(weapon, place, round - 1), at(weapon, place, round)});
        for (const Walker person : m_people) {
            const Literal carries = choices.emplace_back(m_solver.fresh());
            for (const PlaceKey place : m_places)
                for (const int moment : {round - 1, round})
                    m_solver.requireAny({-carries, -at(weapon, place, moment), at(person, place, moment)});
        }
        m_solver.requireAny(choices);
    }
}

void Formula::addWays() {
    for (const PersonKey suspect : m_evidence.suspects) {
        std::vector<Literal> choices{-guilty(suspect)};
        for (const evidence::Way& way : m_evidence.ways) {
            if (way.suspect != suspect)
                continue;
            choices.push_back(m_solver.fresh());
            for (const Amount& need : way.needs)
                addAmount(need, choices.back());
        }
        m_solver.requireAny(choices);
    }
}

void Formula::addClaim(const Statement& statement, const Claim& claim, Literal believed) {
    const auto throughout = [&](PersonKey person, int sign) {
        for (int round = claim.first; round <= claim.last; ++round)
            m_solver.requireAny({-believed, sign * at(person, claim.place, round)});
    };
    switch (claim.kind) {
    case Claim::Kind::At:
    case Claim::Kind::Away:
        throughout(claim.person, claim.kind == Claim::Kind::At ? 1 : -1);
        break;
    case Claim::Kind::NobodyElse:
        for (std::size_t person = 0; person < m_people.size(); ++person)
            if (shutsOut(m_evidence, statement, claim, PersonKey(person)))
                throughout(PersonKey(person), -1);
        break;
    case Claim::Kind::Alive:
    case Claim::Kind::Dead:
        for (const Scene& scene : m_scenes)
            if (claim.kind == Claim::Kind::Alive ? scene.round <= claim.last : scene.round > claim.first)
                m_solver.requireAny({-believed, -scene.chosen});
        break;
    case Claim::Kind::Count:
        addAmount(claim.amount, believed);
        break;
    case Claim::Kind::Deed:
        m_solver.requireAny({-believed, named(m_accountsOfMoment[claim.first][{claim.person, claim.deed}])});
        break;
    case Claim::Kind::Suspects:
        break;
    }
}

void Formula::addAmount(const Amount& amount, Literal condition) {
    if (amount.least > 0)
        m_solver.requireAny({-condition, named(m_atLeast[amount.fact][amount.least])});
    if (amount.most != evidence::unlimited)
        m_solver.requireAny({-condition, -named(m_atLeast[amount.fact][amount.most + 1])});
}

void Formula::relateAmountsAndDeeds() {
    for (const auto& [fact, thresholds] : m_atLeast) {
        Literal lower = 0;
        for (const auto& [count, reached] : thresholds) {
            if (lower != 0)
                m_solver.requireAny({-reached, lower});
            lower = reached;
        }
    }
    for (const auto& [moment, accounts] : m_accountsOfMoment) {
        std::vector<Literal> versions;
        for (const auto& [account, happened] : accounts)
            versions.push_back(happened);
        m_solver.requireAtMostOne(versions);
    }
}

Literal Formula::at(Walker walker, PlaceKey place, int round) const {
    return walker.first + round * static_cast<Literal>(m_places.size()) + static_cast<Literal>(place);
}

Literal Formula::believed(const Statement& statement) const {
    return m_firstBelieved + static_cast<Literal>(&statement - m_evidence.statements.data());
}

Literal Formula::named(Literal& entry) {
    if (entry == 0)
        entry = m_solver.fresh();
    return entry;
}

} // namespace plotwright::deduction
