#include "tests/core/deduction/BruteForce.h"

#include <algorithm>
#include <map>
#include <random>

namespace plotwright::tests {
namespace {

using namespace evidence;
using Walk = std::vector<PlaceKey>;

std::vector<Walk> allWalks(const Evidence& world) {
    std::vector<Walk> walks;
    for (std::size_t place = 0; place < world.places.size(); ++place)
        walks.push_back({PlaceKey(place)});
    for (int round = 0; round < world.clock.lastRound; ++round) {
        std::vector<Walk> longer;
        for (const Walk& walk : walks) {
            Walk steps = world[walk.back()].doors;
            steps.push_back(walk.back());
            for (const PlaceKey step : steps)
                longer.emplace_back(walk).push_back(step);
        }
        walks = longer;
    }
    return walks;
}

class Enumeration {
public:
    Enumeration(const Evidence& world, PersonKey murderer)
        : m_world(world), m_murderer(murderer), m_walks(allWalks(world)), m_chosen(world.people.size()) {
        for (const Statement& statement : world.statements)
            if (mustBeTrue(statement))
                for (const Claim& claim : statement.claims)
                    m_truths.emplace_back(&statement, &claim);
    }

    bool findsACourse() {
        if (m_world.laws.motive && m_world[m_murderer].motive.empty())
            return false;
        return accountsAgree() && triesCounts({}) && (m_world.places.empty() || triesScenes());
    }

private:
    bool covers(PersonKey speaker, PersonKey person) const {
        const bool codeAllows = m_world.code == Code::Loyalty || m_world.code == Code::Secrets;
        return codeAllows && speaker != PersonKey::None && person != PersonKey::None && speaker != person &&
               (!m_world[speaker].loyaltiesKnown || std::ranges::count(m_world[speaker].protects, person) > 0);
    }

    bool mustBeTrue(const Statement& statement) const {
        if (m_world.code == Code::Honest || statement.speaker == PersonKey::None)
            return true;
        int ownPlaces = 0;
        int aboutOthers = 0;
        for (const Claim& claim : statement.claims) {
            if (covers(statement.speaker, claim.person))
                return false;
            aboutOthers += claim.person != PersonKey::None && claim.person != statement.speaker;
            ownPlaces += claim.person == statement.speaker && claim.place != PlaceKey::None;
        }
        return statement.speaker != m_murderer && (m_world.code != Code::Secrets || aboutOthers > 0 || ownPlaces == 0);
    }

    bool accountsAgree() const {
        std::map<int, std::pair<PersonKey, std::string>> moments;
        return std::ranges::all_of(m_truths, [&](const auto& truth) {
            const Claim& claim = *truth.second;
            const std::pair account{claim.person, claim.deed};
            return claim.kind != Claim::Kind::Deed || moments.emplace(claim.first, account).first->second == account;
        });
    }

    bool triesCounts(std::vector<int> counts) const {
        if (counts.size() < m_world.facts.size()) {
            for (counts.push_back(0); counts.back() <= mostCopies; ++counts.back())
                if (triesCounts(counts))
                    return true;
            return false;
        }
        const auto met = [&](const Amount& amount) {
            return amount.least <= counts[indexOf(amount.fact)] && counts[indexOf(amount.fact)] <= amount.most;
        };
        for (const auto& [statement, claim] : m_truths)
            if (claim->kind == Claim::Kind::Count && !met(claim->amount))
                return false;
        return m_world.ways.empty() || std::ranges::any_of(m_world.ways, [&](const Way& way) {
                   return way.suspect == m_murderer && std::ranges::all_of(way.needs, met);
               });
    }

    bool triesScenes() {
        const Body& body = m_world.body;
        for (std::size_t place = 0; place < m_world.places.size(); ++place) {
            m_scene = PlaceKey(place);
            for (m_round = body.earliest; m_round <= std::min(body.latest, m_world.clock.lastRound); ++m_round)
                if ((body.place == PlaceKey::None || body.place == m_scene) && timeFits() && triesWalks())
                    return true;
        }
        return false;
    }

    bool timeFits() const {
        return std::ranges::none_of(m_truths, [&](const auto& truth) {
            return (truth.second->kind == Claim::Kind::Alive && m_round <= truth.second->last) ||
                   (truth.second->kind == Claim::Kind::Dead && m_round > truth.second->first);
        });
    }

    bool triesWalks() {
        std::vector<std::vector<Walk>> fitting(m_chosen.size());
        for (std::size_t person = 0; person < fitting.size(); ++person) {
            for (const Walk& walk : m_walks)
                if (fitsTheCrime(PersonKey(person), walk) && fitsTheTruths(PersonKey(person), walk))
                    fitting[person].push_back(walk);
            if (fitting[person].empty())
                return false;
        }
        return triesTogether(fitting, 0);
    }

    bool triesTogether(const std::vector<std::vector<Walk>>& fitting, std::size_t person) {
        if (person == fitting.size())
            return weaponFits();
        return std::ranges::any_of(fitting[person], [&](const Walk& walk) {
            m_chosen[person] = &walk;
            return triesTogether(fitting, person + 1);
        });
    }

    bool fitsTheCrime(PersonKey person, const Walk& walk) const {
        if (person == m_world.body.victim)
            return std::all_of(walk.begin() + m_round, walk.end(), [&](PlaceKey place) { return place == m_scene; });
        const bool present = walk[m_round] == m_scene;
        return person == m_murderer ? present : !present || !m_world.laws.alone;
    }

    bool fitsTheTruths(PersonKey person, const Walk& walk) const {
        for (const auto& [statement, claim] : m_truths) {
            if (claim->place == PlaceKey::None)
                continue;
            const auto there = std::count(walk.begin() + claim->first, walk.begin() + claim->last + 1, claim->place);
            if (claim->kind == Claim::Kind::At && claim->person == person && there != claim->last - claim->first + 1)
                return false;
            if (claim->kind == Claim::Kind::Away && claim->person == person && there > 0)
                return false;
            if (claim->kind == Claim::Kind::NobodyElse && there > 0 && !isExcused(*statement, claim->place, person))
                return false;
        }
        return true;
    }

    bool isExcused(const Statement& statement, PlaceKey place, PersonKey person) const {
        for (const Claim& claim : statement.claims)
            if (claim.kind == Claim::Kind::At && claim.person == person && claim.place == place)
                return true;
        return person == statement.speaker || person == m_world.body.victim || covers(statement.speaker, person);
    }

    bool weaponFits() const {
        if (!m_world.laws.weapon)
            return true;
        for (const Item& item : m_world.items)
            for (const Walk& walk : m_walks)
                if (item.wound == m_world.body.wound && walk[m_round] == m_scene && isJourneyOf(item, walk))
                    return true;
        return false;
    }

    bool isJourneyOf(const Item& item, const Walk& walk) const {
        if ((item.home != PlaceKey::None && item.home != walk.front()) ||
            (item.found != PlaceKey::None && item.found != walk.back()))
            return false;
        for (std::size_t round = 1; round < walk.size(); ++round)
            if (walk[round] != walk[round - 1] && std::ranges::none_of(m_chosen, [&](const Walk* carrier) {
                    return (*carrier)[round] == walk[round] && (*carrier)[round - 1] == walk[round - 1];
                }))
                return false;
        return item.holder == PersonKey::None || m_chosen[indexOf(item.holder)]->back() == walk.back();
    }

    const Evidence& m_world;
    PersonKey m_murderer;
    std::vector<Walk> m_walks;
    std::vector<const Walk*> m_chosen;
    std::vector<std::pair<const Statement*, const Claim*>> m_truths;
    PlaceKey m_scene = PlaceKey::None;
    int m_round = 0;
};

class WorldMaker {
public:
    explicit WorldMaker(unsigned seed) : m_random(seed) {}

    Evidence make(bool withPlaces) {
        m_world.code = Code(below(4));
        m_world.laws = {below(5) > 0, withPlaces && below(2) == 0, below(4) == 0};
        for (const char* name : {"Ada", "Basil", "Cora", "Victor"})
            m_world.people.push_back({name, {}, below(12) > 0, below(4) > 0 ? "revenge" : ""});
        m_world.suspects = {PersonKey(0), PersonKey(1), PersonKey(2)};
        m_world.body.victim = PersonKey(3);
        if (const PersonKey loyal = suspect(), loved = suspect(); loyal != loved)
            m_world.people[indexOf(loyal)].protects = {loved};
        withPlaces ? buildHouse() : listWays();
        for (int count = 2 + below(9); count > 0; --count) {
            Statement statement{StatementKey(2 * count), below(8) > 0 ? suspect() : PersonKey::None};
            statement.text = "Statement " + std::to_string(count) + ".";
            statement.claims = withPlaces ? sighting(statement.speaker) : std::vector{circumstance()};
            m_world.statements.push_back(statement);
        }
        return m_world;
    }

private:
    int below(std::size_t bound) { return static_cast<int>(m_random() % bound); }
    PersonKey suspect() { return PersonKey(below(3)); }
    PlaceKey place() { return PlaceKey(below(m_world.places.size())); }
    PlaceKey placeOrNone() { return below(4) > 0 ? place() : PlaceKey::None; }

    void buildHouse() {
        m_world.places = {
            {"the hall", {PlaceKey(1)}}, {"the study", {PlaceKey(0), PlaceKey(2)}}, {"the cellar", {PlaceKey(1)}}};
        if (below(3) == 0)
            m_world.places[0].doors.push_back(PlaceKey(2));
        m_world.clock = {m_world.laws.weapon ? 2 : 3, 20 * 60, 5};
        const std::vector<Walk> walks = allWalks(m_world);
        while (m_truth.size() < m_world.people.size())
            m_truth.push_back(walks[below(walks.size())]);
        Body& body = m_world.body;
        body.place = below(6) > 0 ? m_truth.back().back() : PlaceKey::None;
        body.earliest = below(3);
        body.latest = body.earliest + below(3);
        body.wound = "sharp";
        m_world.items = {{"knife", "sharp", placeOrNone(), placeOrNone()},
                         {"letter", below(4) == 0 ? "sharp" : "", place(), PlaceKey::None, suspect()}};
    }

    std::vector<Claim> sighting(PersonKey speaker) {
        const auto seen = PersonKey(below(4));
        const Walk& walk = m_truth[indexOf(seen)];
        Claim claim{Claim::Kind::At, seen};
        claim.first = claim.last = below(walk.size());
        claim.place = below(10) > 0 ? walk[claim.first] : place();
        while (claim.last < m_world.clock.lastRound && walk[claim.last + 1] == claim.place && below(3) > 0)
            ++claim.last;
        switch (below(10)) {
        case 0:
            return {claim, {Claim::Kind::NobodyElse, PersonKey::None, claim.place, claim.first, claim.last}};
        case 1:
            return {{Claim::Kind::Away, seen, place(), claim.first, claim.last}};
        case 2:
            return {{below(2) == 0 ? Claim::Kind::Alive : Claim::Kind::Dead, m_world.body.victim, PlaceKey::None,
                     claim.first, claim.first}};
        case 3:
            if (speaker != PersonKey::None)
                return {claim, {Claim::Kind::At, speaker, m_truth[indexOf(speaker)][0], 0, 0}};
            [[fallthrough]];
        default:
            return {claim};
        }
    }

    Amount amount() {
        const int least = below(mostCopies + 1);
        return {FactKey(below(m_world.facts.size())), least, below(2) == 0 ? unlimited : least + below(2)};
    }

    void listWays() {
        m_world.facts = {{"anger"}, {"weapon"}, {"debt"}, {"envy"}};
        for (int count = 3 + below(4); count > 0; --count)
            m_world.ways.push_back({suspect(), "way " + std::to_string(count), {amount(), amount()}});
    }

    Claim circumstance() {
        if (below(4) == 0)
            return {Claim::Kind::Deed,           PersonKey(below(2)), PlaceKey::None, below(3), 0, {},
                    below(4) ? "fight" : "theft"};
        return {Claim::Kind::Count, suspect(), PlaceKey::None, 0, 0, amount()};
    }

    std::mt19937 m_random;
    Evidence m_world;
    std::vector<Walk> m_truth;
};

} // namespace

std::vector<PersonKey> suspectsByBruteForce(const Evidence& evidence) {
    std::vector<PersonKey> possible = evidence.suspects;
    std::erase_if(possible, [&](PersonKey suspect) { return !Enumeration(evidence, suspect).findsACourse(); });
    return possible;
}

Evidence tinyWorld(unsigned seed, bool withPlaces) {
    return WorldMaker(seed).make(withPlaces);
}

} // namespace plotwright::tests
