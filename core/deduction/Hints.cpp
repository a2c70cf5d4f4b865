#include "core/deduction/Hints.h"

#include "core/deduction/Prose.h"

#include <algorithm>
#include <fmt/core.h>
#include <optional>

namespace plotwright::deduction {
namespace {

bool among(const std::vector<PersonKey>& people, PersonKey person) {
    return std::ranges::count(people, person) > 0;
}

/// The whole evidence, less what silence has put out of reach.
Evidence withinReach(Evidence whole, const Evidence& learnt, const std::vector<PersonKey>& silenced) {
    std::erase_if(whole.statements, [&](const Statement& statement) {
        return among(silenced, statement.speaker) && !learnt.find(statement.key);
    });
    return whole;
}

class Adviser {
public:
    Adviser(const Evidence& whole, const Standpoint& standpoint)
        : m_whole(withinReach(whole, standpoint.learnt, standpoint.silenced)), m_standpoint(standpoint) {}

    std::vector<Hint> hints() const {
        const Evidence& learnt = m_standpoint.learnt;
        if (learnt.body.place != m_whole.body.place)
            return {{Hint::Step::WhomToAsk, "Find the body and examine it: it will tell you when the killing was."}};
        if (const auto clearance = simplest(prove(learnt), learnt))
            return stepsTo(*clearance, learnt);
        const Proof proof = prove(m_whole);
        if (const auto clearance = simplest(proof, m_whole))
            return stepsTo(*clearance, m_whole);
        if (proof.isFair())
            return {{Hint::Step::WhatFollows, "Only one person is left. It is time to accuse."}};
        return {{Hint::Step::WhatFollows,
                 fmt::format("Nothing that you can still learn decides between {}.", listed(m_whole, proof.possible))}};
    }

private:
    Statements unheard(const Clearance& clearance, const Evidence& source) const {
        Statements statements = lookUp(source, clearance.statements);
        std::erase_if(statements, [&](const Statement* statement) { return m_standpoint.learnt.find(statement->key); });
        return statements;
    }

    std::optional<Clearance> simplest(Proof proof, const Evidence& source) const {
        std::erase_if(proof.clearances,
                      [&](const Clearance& step) { return among(m_standpoint.ruledOut, step.person); });
        if (proof.clearances.empty())
            return std::nullopt;
        return std::ranges::min(proof.clearances, {},
                                [&](const Clearance& step) { return unheard(step, source).size(); });
    }

    std::vector<Hint> stepsTo(const Clearance& clearance, const Evidence& source) const {
        if (clearance.reason == Clearance::Reason::NoMotive)
            return stepsByMotive(&source == &m_standpoint.learnt);
        const Statements grounds = lookUp(source, clearance.statements);
        std::vector<StatementKey> heard = clearance.statements;
        std::erase_if(heard, [&](StatementKey key) { return !m_standpoint.learnt.find(key); });
        return {whomToAsk(clearance, source),
                {Hint::Step::WhatToCompare, comparison(clearance, grounds), {}, heard},
                {Hint::Step::WhatFollows, clearance.text, {}, heard, {clearance.person}}};
    }

    /// All who have no motive are ruled out at once.
    std::vector<Hint> stepsByMotive(bool hasHeardAll) const {
        std::vector<PersonKey> harmless = m_whole.suspects;
        std::erase_if(harmless, [&](PersonKey suspect) { return !m_whole[suspect].motive.empty(); });
        return {{Hint::Step::WhomToAsk, hasHeardAll
                                            ? "You have heard every motive that there is. Go through them again."
                                            : "Ask everybody whom they suspect, and what they know of the others."},
                {Hint::Step::WhatToCompare, "Set the motives beside the list of suspects. Who has none?"},
                {Hint::Step::WhatFollows,
                 fmt::format("The murderer had a motive, and {} had none.", listed(m_whole, harmless)),
                 {},
                 {},
                 harmless}};
    }

    Hint whomToAsk(const Clearance& clearance, const Evidence& source) const {
        const Evidence& learnt = m_standpoint.learnt;
        if (const Statements missing = unheard(clearance, source); !missing.empty())
            return {Hint::Step::WhomToAsk, errand(*missing.front()), speakersOf({missing.front()})};
        std::vector<PersonKey> speakers = speakersOf(lookUp(source, clearance.statements));
        if (&source == &learnt)
            return {Hint::Step::WhomToAsk,
                    speakers.empty() ? "What you have learnt already rules somebody out."
                                     : fmt::format("Think again about what {} told you.", listed(source, speakers)),
                    speakers};
        std::erase_if(speakers, [&](PersonKey speaker) { return learnt[speaker].loyaltiesKnown; });
        if (!speakers.empty())
            return {Hint::Step::WhomToAsk, fmt::format("Find out whom {} would lie for.", listed(source, speakers)),
                    speakers};
        return {Hint::Step::WhomToAsk, "Search the house, and see what people are carrying."};
    }

    std::string errand(const Statement& statement) const {
        const auto named = std::ranges::find_if(statement.claims, [&](const Claim& claim) {
            return claim.person != PersonKey::None && claim.person != statement.speaker;
        });
        const std::string subject = named == statement.claims.end() ? "" : m_whole[named->person].name;
        if (statement.speaker == PersonKey::None)
            return subject.empty() ? "There is more to be found by searching." : fmt::format("Search {}.", subject);
        const std::string& speaker = m_whole[statement.speaker].name;
        if (statement.withheld)
            return fmt::format("{} is holding something back.", speaker);
        switch (statement.topic) {
        case evidence::Topic::Movements:
            return fmt::format("Ask {} for an account of the evening.", speaker);
        case evidence::Topic::Sightings:
            return fmt::format("Ask what {} saw.", speaker);
        default:
            return subject.empty() ? fmt::format("You have more to ask {}.", speaker)
                                   : fmt::format("Ask {} about {}.", speaker, subject);
        }
    }

    std::string comparison(const Clearance& clearance, const Statements& grounds) const {
        const std::string& suspect = m_whole[clearance.person].name;
        const std::vector<PersonKey> speakers = speakersOf(grounds);
        const std::string words = speakers.empty() ? "what you can find"
                                                   : fmt::format("what {} {}", listed(m_whole, speakers),
                                                                 speakers.size() == 1 ? "says" : "say");
        switch (clearance.reason) {
        case Clearance::Reason::NoOpportunity:
            return fmt::format("Set {} beside the time of death and the map. When could {} have struck?", words,
                               suspect);
        case Clearance::Reason::NoWay:
            return fmt::format("Set {} beside what it takes to kill. Did {} have it?", words, suspect);
        case Clearance::Reason::NoWeapon:
            return fmt::format("Set {} beside where the weapons belong. Could {} have had one?", words, suspect);
        default:
            return fmt::format("Compare {}. Could it all be true, as it must be if {} did it?", words, suspect);
        }
    }

    Evidence m_whole;
    const Standpoint& m_standpoint;
};

} // namespace

std::vector<Hint> nextHints(const Evidence& whole, const Standpoint& standpoint) {
    return Adviser(whole, standpoint).hints();
}

std::vector<PersonKey> lostWitnesses(const Evidence& whole, const Standpoint& standpoint) {
    if (standpoint.silenced.empty())
        return {};
    const std::size_t atBest = possibleSuspects(whole).size();
    // Those who can stay silent at no cost are let off one by one.
    std::vector<PersonKey> spared;
    std::vector<PersonKey> lost;
    for (const PersonKey witness : standpoint.silenced) {
        spared.push_back(witness);
        if (possibleSuspects(withinReach(whole, standpoint.learnt, spared)).size() > atBest) {
            spared.pop_back();
            lost.push_back(witness);
        }
    }
    return lost;
}

} // namespace plotwright::deduction
