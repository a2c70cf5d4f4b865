#include "core/deduction/Argument.h"

#include "core/deduction/Prose.h"
#include "core/deduction/Sketch.h"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

namespace plotwright::deduction {
namespace {

class Advocate {
public:
    Advocate(const Evidence& evidence, const Clearance& clearance)
        : m_evidence(evidence),
          m_suspect(clearance.person),
          m_grounds(lookUp(evidence, clearance.statements)),
          m_sketch(evidence),
          m_distances(evidence) {}

    std::string noMotive() const {
        return fmt::format("The murderer had a motive, and {} had none.", nameOf(m_suspect));
    }

    std::string noOpportunity() {
        const evidence::Body& body = m_evidence.body;
        const std::string verdict = fmt::format("So {} cannot have been {}with {}", nameOf(m_suspect),
                                                m_evidence.laws.alone ? "alone " : "", nameOf(body.victim));
        if (body.place == PlaceKey::None)
            return quotations() + verdict + " at the time of the killing." + whyBelieved();
        std::string text;
        std::string previous;
        for (const Bar& bar : bars()) {
            const std::string account = accountOf(bar.source);
            const bool isRepeated = std::exchange(previous, account) == account && bar.source;
            text += describe(bar, isRepeated ? "By the same account" : account) + " ";
        }
        const int latest = latestRound(m_evidence);
        return text +
               fmt::format("{} in {} {}{}.", verdict, m_evidence[body.place].name,
                           body.earliest < latest ? "at any time " : "", during(m_evidence, body.earliest, latest)) +
               whyBelieved();
    }

    std::string noWay() const {
        std::vector<evidence::Way> open = m_evidence.ways;
        std::erase_if(open, [&](const evidence::Way& way) { return way.suspect != m_suspect; });
        std::string text;
        for (const Statement* statement : m_grounds) {
            text += quotation(*statement);
            std::string_view subject = "That";
            for (const Claim& claim : statement->claims)
                if (const std::string effect = close(open, claim); !effect.empty())
                    text += fmt::format("{} shows {}. ", std::exchange(subject, "It"), effect);
        }
        return text +
               fmt::format("{} no way in which {} could have killed {}.", text.empty() ? "There is" : "This leaves",
                           nameOf(m_suspect), nameOf(m_evidence.body.victim)) +
               whyBelieved();
    }

    std::string noWeapon() const {
        return quotations() +
               fmt::format(
                   "Nothing that fits the wound can have been carried from where it belongs to {}, at a time when {} "
                   "could have struck, and on to where it was found.",
                   m_evidence.body.place == PlaceKey::None ? "the scene" : m_evidence[m_evidence.body.place].name,
                   nameOf(m_suspect)) +
               whyBelieved();
    }

    std::string contradiction() {
        const PersonKey misplaced = m_sketch.believe(m_grounds).misplaced();
        std::string clash = m_grounds.size() < 2    ? "That cannot be right"
                            : m_grounds.size() == 2 ? "These cannot both be right"
                                                    : "These cannot all be right";
        if (misplaced != PersonKey::None)
            clash += fmt::format(" about where {} was", nameOf(misplaced));
        const std::vector<PersonKey> speakers = speakersOf(m_grounds);
        if (speakers.empty() || m_evidence.code == evidence::Code::Honest)
            return quotations() + clash + ", whoever did it.";
        return quotations() +
               fmt::format("{}, and only the murderer would lie about it. So the murderer is {}, not {}.", clash,
                           listed(m_evidence, speakers, "or"), nameOf(m_suspect));
    }

private:
    /// What bars one round, and the statement that shows it if one is enough.
    struct Obstacle {
        Sketch::Hindrance hindrance;
        const Statement* source = nullptr;
        const Claim* sighting = nullptr; ///< Where the source puts the person who was absent.

        bool isTooFarFor(int round) const { return sighting && (round < sighting->first || sighting->last < round); }
        bool operator==(const Obstacle&) const = default;
    };

    /// An obstacle that bars every round from `first` to `last`.
    struct Bar : Obstacle {
        int first = 0;
        int last = 0;
    };

    std::vector<Bar> bars() {
        std::vector<Bar> found;
        for (int round = m_evidence.body.earliest; round <= latestRound(m_evidence); ++round) {
            const Obstacle obstacle = obstacleIn(round);
            // A sighting that bars two rounds bars those between them too.
            const auto same = std::ranges::find_if(
                found, [&](const Bar& bar) { return obstacle == bar && (obstacle.sighting || bar.last + 1 == round); });
            if (same == found.end())
                found.push_back({obstacle, round, round});
            else
                same->last = round;
        }
        return found;
    }

    Obstacle obstacleIn(int round) {
        Obstacle best;
        for (const Statement* statement : m_grounds) {
            Obstacle obstacle{m_sketch.believe({statement}).hindrance(m_suspect, m_evidence.body.place, round),
                              statement};
            if (obstacle.hindrance.kind == Sketch::Hindrance::Kind::Absent)
                findSighting(obstacle, round);
            if (obstacle.hindrance && (!best.hindrance || (best.isTooFarFor(round) && !obstacle.isTooFarFor(round))))
                best = obstacle;
        }
        if (!best.hindrance)
            best.hindrance = m_sketch.believe(m_grounds).hindrance(m_suspect, m_evidence.body.place, round);
        return best;
    }

    void findSighting(Obstacle& obstacle, int round) const {
        const PlaceKey scene = m_evidence.body.place;
        for (const Claim& claim : obstacle.source->claims) {
            if (claim.kind != Claim::Kind::At || claim.person != obstacle.hindrance.person)
                continue;
            const int gap = std::max({0, claim.first - round, round - claim.last});
            if (gap < (round < claim.first ? m_distances.between(scene, claim.place)
                                           : m_distances.between(claim.place, scene)))
                obstacle.sighting = &claim;
        }
    }

    std::string describe(const Bar& bar, const std::string& account) const {
        using enum Sketch::Hindrance::Kind;
        const std::string when = during(m_evidence, bar.first, bar.last);
        const std::string& scene = m_evidence[m_evidence.body.place].name;
        const std::string& victim = nameOf(m_evidence.body.victim);
        if (bar.hindrance.kind == StillAlive)
            return fmt::format("{}, {} was still alive {}.", account, victim, during(m_evidence, bar.last, bar.last));
        if (bar.hindrance.kind == AlreadyDead)
            return fmt::format("{}, {} was dead before {}.", account, victim, m_evidence.timeOf(bar.first));
        const std::string& who = nameOf(bar.hindrance.person);
        if (bar.hindrance.kind == Company)
            return fmt::format("{}, {} was in {} {}, and would have seen it.", account, who, scene, when);
        if (!bar.sighting)
            return fmt::format("{}, {} cannot have been in {} {}.", account, who, scene, when);

        const Claim& seen = *bar.sighting;
        std::vector<std::string> tooSoon;
        if (bar.first < seen.first)
            tooSoon.push_back(during(m_evidence, bar.first, std::min(bar.last, seen.first - 1)));
        if (seen.last < bar.last)
            tooSoon.push_back(during(m_evidence, std::max(bar.first, seen.last + 1), bar.last));
        return fmt::format(
            "{}, {} was in {} {}{}.", account, who, m_evidence[seen.place].name,
            during(m_evidence, std::clamp(bar.first, seen.first, seen.last),
                   std::clamp(bar.last, seen.first, seen.last)),
            tooSoon.empty() ? "" : fmt::format(", too far away to be in {} {}", scene, listed(tooSoon, "or")));
    }

    /// Takes away the ways that a claim closes, and says so: "no anger, which rules out a murder in a rage".
    std::string close(std::vector<evidence::Way>& open, const Claim& claim) const {
        const Amount& known = claim.amount;
        std::vector<std::string> closed;
        bool tooLittle = known.most > 0;
        const auto denies = [&](const Amount& need) {
            const bool isDenied = need.fact == known.fact && (known.most < need.least || need.most < known.least);
            tooLittle = tooLittle && (!isDenied || known.most < need.least);
            return isDenied;
        };
        const std::size_t count = std::erase_if(open, [&](const evidence::Way& way) {
            const bool isClosed = claim.kind == Claim::Kind::Count && std::ranges::any_of(way.needs, denies);
            if (isClosed && std::ranges::count(closed, way.name) == 0)
                closed.push_back(way.name);
            return isClosed;
        });
        if (count == 0)
            return {};
        // A rule with a third person is several ways of one name, and only the last of them rules it out.
        std::erase_if(
            closed, [&](const std::string& name) { return std::ranges::count(open, name, &evidence::Way::name) > 0; });
        std::string shown = deduction::describe(m_evidence, known);
        if (closed.empty())
            return shown;
        return tooLittle ? fmt::format("{}, which is too little for {}", shown, listed(closed, "or"))
                         : fmt::format("{}, which rules out {}", shown, listed(closed));
    }

    /// Why the speakers can be believed, where the code of lies leaves any doubt.
    std::string whyBelieved() const {
        const std::vector<PersonKey> speakers = speakersOf(m_grounds);
        if (speakers.empty() || m_evidence.code == evidence::Code::Honest)
            return {};
        return fmt::format(" {} could be lying about this only as the murderer, and that would clear {} too.",
                           listed(m_evidence, speakers, "or"), nameOf(m_suspect));
    }

    std::string accountOf(const Statement* source) const {
        if (!source)
            return "Taking the accounts together";
        return source->speaker == PersonKey::None ? "By what was found"
                                                  : fmt::format("By {}’s account", nameOf(source->speaker));
    }

    std::string quotation(const Statement& statement) const {
        return fmt::format("{} “{}” ",
                           statement.speaker == PersonKey::None ? "The detective notes:"
                                                                : nameOf(statement.speaker) + " says:",
                           statement.text);
    }

    std::string quotations() const {
        std::string text;
        for (const Statement* statement : m_grounds)
            text += quotation(*statement);
        return text;
    }

    const std::string& nameOf(PersonKey person) const { return m_evidence[person].name; }

    const Evidence& m_evidence;
    PersonKey m_suspect;
    Statements m_grounds;
    Sketch m_sketch;
    Distances m_distances;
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
