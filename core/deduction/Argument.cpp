#include "core/deduction/Argument.h"

#include "core/deduction/Prose.h"
#include "core/deduction/Sketch.h"

#include <algorithm>
#include <fmt/core.h>

namespace plotwright::deduction {
namespace {

class Advocate {
public:
    Advocate(const Evidence& evidence, const Clearance& clearance)
        : m_evidence(evidence),
          m_suspect(clearance.person),
          m_grounds(lookUp(evidence, clearance.statements)),
          m_sketch(evidence) {}

    std::string noMotive() const {
        return fmt::format("The murderer had a motive, and {} had none.", nameOf(m_suspect));
    }

    std::string noOpportunity() {
        const evidence::Body& body = m_evidence.body;
        const std::string verdict =
            fmt::format("So {} was never {}with {} when it could have happened.", nameOf(m_suspect),
                        m_evidence.laws.alone ? "alone " : "", nameOf(body.victim));
        if (body.place == PlaceKey::None)
            return quotations() + verdict;
        std::string text;
        for (int first = body.earliest, last = first; first <= latestRound(m_evidence); first = ++last) {
            const Obstacle obstacle = obstacleIn(first);
            while (last < latestRound(m_evidence) && obstacleIn(last + 1) == obstacle)
                ++last;
            text += describe(obstacle, first, last) + " ";
        }
        return text + verdict;
    }

    std::string noWay() {
        std::string text;
        for (const Statement* statement : m_grounds) {
            const std::vector<std::string> ways = waysClosedBy(*statement);
            const std::string words = fmt::format("{} “{}”", introduction(*statement), statement->text);
            text += ways.empty() ? words + " " : fmt::format("{} That rules out {}. ", words, listed(ways));
        }
        return text + fmt::format("{} no way in which {} could have killed {}.",
                                  text.empty() ? "There is" : "This leaves", nameOf(m_suspect),
                                  nameOf(m_evidence.body.victim));
    }

    std::string noWeapon() const {
        return quotations() + fmt::format("Whenever {} could have struck, no weapon that fits the wound can have been "
                                          "at hand and then ended the evening where it did.",
                                          nameOf(m_suspect));
    }

    std::string contradiction() {
        const PersonKey misplaced = m_sketch.believe(m_grounds).misplaced();
        const std::string clash = misplaced == PersonKey::None
                                      ? "That cannot all be true"
                                      : fmt::format("That leaves {} nowhere to be", nameOf(misplaced));
        const std::vector<PersonKey> speakers = speakersOf(m_grounds);
        if (speakers.empty() || m_evidence.code == evidence::Code::Honest)
            return quotations() + clash + ", whoever did it.";
        return quotations() +
               fmt::format("{}, and only the murderer would lie about it. So the murderer is {}{}, not {}.", clash,
                           speakers.size() > 1 ? "one of " : "", listed(m_evidence, speakers), nameOf(m_suspect));
    }

private:
    /// What bars one round, and the statement that shows it if one is enough.
    struct Obstacle {
        Sketch::Hindrance hindrance;
        const Statement* source = nullptr;
        const Claim* sighting = nullptr; ///< Where the source puts the person who was absent.
        bool tooFar = false;             ///< The sighting is of another round.

        bool operator==(const Obstacle&) const = default;
    };

    Obstacle obstacleIn(int round) {
        Obstacle best;
        for (const Statement* statement : m_grounds) {
            Obstacle obstacle{m_sketch.believe({statement}).hindrance(m_suspect, m_evidence.body.place, round),
                              statement};
            if (obstacle.hindrance.kind == Sketch::Hindrance::Kind::Absent)
                findSighting(obstacle, round);
            if (obstacle.hindrance && (!best.hindrance || (best.tooFar && !obstacle.tooFar)))
                best = obstacle;
        }
        if (!best.hindrance)
            best.hindrance = m_sketch.believe(m_grounds).hindrance(m_suspect, m_evidence.body.place, round);
        return best;
    }

    void findSighting(Obstacle& obstacle, int round) const {
        const Distances distances(m_evidence);
        const PlaceKey scene = m_evidence.body.place;
        for (const Claim& claim : obstacle.source->claims) {
            if (claim.kind != Claim::Kind::At || claim.person != obstacle.hindrance.person)
                continue;
            const int gap = std::max({0, claim.first - round, round - claim.last});
            if (gap <
                (round < claim.first ? distances.between(scene, claim.place) : distances.between(claim.place, scene))) {
                obstacle.sighting = &claim;
                obstacle.tooFar = gap > 0;
            }
        }
    }

    std::string describe(const Obstacle& obstacle, int first, int last) const {
        using enum Sketch::Hindrance::Kind;
        const std::string account = accountOf(obstacle.source);
        const std::string when = during(m_evidence, first, last);
        const std::string& scene = m_evidence[m_evidence.body.place].name;
        const std::string& victim = nameOf(m_evidence.body.victim);
        if (obstacle.hindrance.kind == StillAlive)
            return fmt::format("{}, {} was still alive after {}.", account, victim, m_evidence.timeOf(last));
        if (obstacle.hindrance.kind == AlreadyDead)
            return fmt::format("{}, {} was dead before {}.", account, victim, m_evidence.timeOf(first));
        const std::string& who = nameOf(obstacle.hindrance.person);
        if (obstacle.hindrance.kind == Company)
            return fmt::format("{}, {} was in {} {}, and would have seen it.", account, who, scene, when);
        if (!obstacle.sighting)
            return fmt::format("{}, {} cannot have been in {} {}.", account, who, scene, when);
        const Claim& sighting = *obstacle.sighting;
        const std::string& place = m_evidence[sighting.place].name;
        if (!obstacle.tooFar)
            return fmt::format("{}, {} was in {} {}.", account, who, place, when);
        const int seen = last < sighting.first ? sighting.first : sighting.last;
        return fmt::format("{}, {} was in {} {}, too far away to be in {} {}.", account, who, place,
                           during(m_evidence, seen, seen), scene, when);
    }

    /// The names of the suspect's ways that stay open unless this statement is believed.
    std::vector<std::string> waysClosedBy(const Statement& statement) {
        Statements others = m_grounds;
        std::erase(others, &statement);
        m_sketch.believe(others);
        std::vector<std::string> names;
        for (const evidence::Way& way : m_evidence.ways)
            if (way.suspect == m_suspect && m_sketch.isOpen(way) && std::ranges::count(names, way.name) == 0)
                names.push_back(way.name);
        return names;
    }

    std::string accountOf(const Statement* source) const {
        if (!source)
            return "Taking the accounts together";
        return source->speaker == PersonKey::None ? "By what was found"
                                                  : fmt::format("By {}’s account", nameOf(source->speaker));
    }

    std::string introduction(const Statement& statement) const {
        return statement.speaker == PersonKey::None ? "The detective notes:" : nameOf(statement.speaker) + " says:";
    }

    std::string quotations() const {
        std::string text;
        for (const Statement* statement : m_grounds)
            text += fmt::format("{} “{}” ", introduction(*statement), statement->text);
        return text;
    }

    const std::string& nameOf(PersonKey person) const { return m_evidence[person].name; }

    const Evidence& m_evidence;
    PersonKey m_suspect;
    Statements m_grounds;
    Sketch m_sketch;
};

} // namespace

std::string argue(const Evidence& evidence, const Clearance& clearance) {
    Advocate advocate(evidence, clearance);
    switch (clearance.reason) {
    case Clearance::Reason::NoMotive:
        return advocate.noMotive();
    case Clearance::Reason::NoOpportunity:
        return advocate.noOpportunity();
    case Clearance::Reason::NoWay:
        return advocate.noWay();
    case Clearance::Reason::NoWeapon:
        return advocate.noWeapon();
    case Clearance::Reason::Contradiction:
        break;
    }
    return advocate.contradiction();
}

} // namespace plotwright::deduction
