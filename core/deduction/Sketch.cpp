#include "core/deduction/Sketch.h"

#include <algorithm>
#include <bit>

namespace plotwright::deduction {
namespace {

template <typename Key>
PlaceSet bitOf(Key place) {
    return PlaceSet{1} << indexOf(place);
}

PlaceKey firstOf(PlaceSet places) {
    constexpr int half = 64;
    const auto low = static_cast<std::uint64_t>(places);
    return PlaceKey(low != 0 ? std::countr_zero(low)
                             : half + std::countr_zero(static_cast<std::uint64_t>(places >> half)));
}

PlaceSet spread(PlaceSet places, const std::vector<PlaceSet>& neighbours) {
    PlaceSet reached = 0;
    for (; places != 0; places &= places - 1)
        reached |= neighbours[indexOf(firstOf(places))];
    return reached;
}

} // namespace

Sketch::Sketch(const Evidence& evidence)
    : m_evidence(evidence),
      m_rounds(static_cast<std::size_t>(evidence.clock.lastRound) + 1),
      m_exits(evidence.places.size()),
      m_entries(evidence.places.size()) {
    for (std::size_t place = 0; place < evidence.places.size(); ++place) {
        m_everywhere |= bitOf(place);
        m_exits[place] |= bitOf(place);
        m_entries[place] |= bitOf(place);
        for (const PlaceKey door : evidence.places[place].doors) {
            m_exits[place] |= bitOf(door);
            m_entries[indexOf(door)] |= bitOf(place);
        }
    }
    believe({});
}

Sketch& Sketch::believe(const Statements& statements) {
    m_walks.assign(m_evidence.people.size() * m_rounds, m_everywhere);
    m_confined = 0;
    m_amounts.assign(m_evidence.facts.size(), {});
    m_deeds.clear();
    m_earliest = m_evidence.body.earliest;
    m_latest = latestRound(m_evidence);
    m_contradictory = false;
    m_misplaced = PersonKey::None;

    for (const Statement* statement : statements)
        for (const Claim& claim : statement->claims)
            apply(*statement, claim);
    for (std::uint64_t people = m_confined; people != 0 && !m_contradictory; people &= people - 1)
        keepWalkable(PersonKey(std::countr_zero(people)));
    return *this;
}

void Sketch::apply(const Statement& statement, const Claim& claim) {
    switch (claim.kind) {
    case Claim::Kind::At:
        confine(claim.person, claim, bitOf(claim.place));
        break;
    case Claim::Kind::Away:
        confine(claim.person, claim, ~bitOf(claim.place));
        break;
    case Claim::Kind::NobodyElse:
        for (std::size_t person = 0; person < m_evidence.people.size(); ++person)
            if (shutsOut(m_evidence, statement, claim, PersonKey(person)))
                confine(PersonKey(person), claim, ~bitOf(claim.place));
        break;
    case Claim::Kind::Alive:
        m_earliest = std::max(m_earliest, claim.last + 1);
        break;
    case Claim::Kind::Dead:
        m_latest = std::min(m_latest, claim.first);
        break;
    case Claim::Kind::Count: {
        Amount& amount = m_amounts[indexOf(claim.amount.fact)];
        amount.least = std::max(amount.least, claim.amount.least);
        amount.most = std::min(amount.most, claim.amount.most);
        m_contradictory |= amount.least > amount.most;
        break;
    }
    case Claim::Kind::Deed:
        m_contradictory |= std::ranges::any_of(m_deeds, [&](const Claim* other) {
            return other->first == claim.first && (other->person != claim.person || other->deed != claim.deed);
        });
        m_deeds.push_back(&claim);
        break;
    case Claim::Kind::Suspects:
        break;
    }
}

void Sketch::confine(PersonKey person, const Claim& claim, PlaceSet places) {
    m_confined |= std::uint64_t{1} << indexOf(person);
    const std::span steps = walk(person);
    for (int round = claim.first; round <= claim.last; ++round)
        steps[static_cast<std::size_t>(round)] &= places;
}

// After a pass each way, every place that is left lies on some walk through the whole evening.
void Sketch::keepWalkable(PersonKey person) {
    const std::span steps = walk(person);
    for (std::size_t round = 1; round < m_rounds; ++round)
        if (steps[round - 1] != m_everywhere)
            steps[round] &= spread(steps[round - 1], m_exits);
    if (steps.back() == 0) {
        m_contradictory = true;
        m_misplaced = person;
        return;
    }
    for (std::size_t round = m_rounds - 1; round > 0; --round)
        if (steps[round] != m_everywhere)
            steps[round - 1] &= spread(steps[round], m_entries);
}

PlaceSet Sketch::placesOf(PersonKey person, int round) const {
    return m_walks[indexOf(person) * m_rounds + static_cast<std::size_t>(round)];
}

bool Sketch::allows(PersonKey suspect) const {
    return !m_contradictory && hasMotive(suspect) && hasOpportunity(suspect) && hasWay(suspect);
}

bool Sketch::hasMotive(PersonKey suspect) const {
    return !m_evidence.laws.motive || !m_evidence[suspect].motive.empty();
}

bool Sketch::hasOpportunity(PersonKey suspect) const {
    const PlaceKey known = m_evidence.body.place;
    for (PlaceSet places = known == PlaceKey::None ? m_everywhere : bitOf(known); places != 0; places &= places - 1)
        for (int round = m_earliest; round <= m_latest; ++round)
            if (!hindrance(suspect, firstOf(places), round))
                return true;
    return m_evidence.places.empty();
}

bool Sketch::hasWay(PersonKey suspect) const {
    return m_evidence.ways.empty() || std::ranges::any_of(m_evidence.ways, [&](const evidence::Way& way) {
               return way.suspect == suspect && isOpen(way);
           });
}

bool Sketch::isOpen(const evidence::Way& way) const {
    // Two needs may bound the same fact, so each lower bound meets each upper one.
    return std::ranges::all_of(way.needs, [&](const Amount& need) {
        const Amount& known = m_amounts[indexOf(need.fact)];
        return need.least <= known.most && known.least <= need.most &&
               std::ranges::none_of(
                   way.needs, [&](const Amount& other) { return other.fact == need.fact && other.most < need.least; });
    });
}

Sketch::Hindrance Sketch::hindrance(PersonKey suspect, PlaceKey place, int round) const {
    using enum Hindrance::Kind;
    const PersonKey victim = m_evidence.body.victim;
    if ((placesOf(suspect, round) & bitOf(place)) == 0)
        return {Absent, suspect};
    if (round < m_earliest)
        return {StillAlive};
    if (round > m_latest)
        return {AlreadyDead};
    for (int later = round; later <= m_evidence.clock.lastRound; ++later)
        if ((placesOf(victim, later) & bitOf(place)) == 0)
            return later == round ? Hindrance{Absent, victim} : Hindrance{StillAlive};
    for (std::size_t index = 0; index < m_evidence.people.size() && m_evidence.laws.alone; ++index)
        if (const auto other = PersonKey(index);
            other != suspect && other != victim && placesOf(other, round) == bitOf(place))
            return {Company, other};
    return {};
}

} // namespace plotwright::deduction
