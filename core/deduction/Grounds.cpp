#include "core/deduction/Grounds.h"

#include <algorithm>
#include <optional>

namespace plotwright::deduction {
namespace {

/// Low for what a player would look at first: what is said freely, of the suspect, about the time of death.
int remoteness(const Evidence& evidence, const Statement& statement, PersonKey suspect) {
    constexpr int irrelevant = 4 * evidence::mostRounds;
    int nearest = irrelevant;
    for (const Claim& claim : statement.claims) {
        const int subject = claim.person == suspect ? 0 : claim.person == evidence.body.victim ? 1 : 3;
        const bool timed = claim.place != PlaceKey::None || claim.kind == Claim::Kind::Alive;
        const int gap = std::max({0, claim.first - latestRound(evidence), evidence.body.earliest - claim.last});
        nearest = std::min(nearest, subject + (timed ? 2 * std::min(gap, evidence::mostRounds) : 0));
    }
    return 2 * nearest + (statement.withheld ? 1 : 0);
}

Statements byRelevance(const Evidence& evidence, PersonKey suspect) {
    std::vector<std::pair<int, const Statement*>> ranked;
    for (const Statement* statement : trustedIfGuilty(evidence, suspect))
        ranked.emplace_back(remoteness(evidence, *statement, suspect), statement);
    std::ranges::sort(ranked);
    Statements statements;
    for (const auto& [rank, statement] : ranked)
        statements.push_back(statement);
    return statements;
}

/// A smaller set in which one other candidate does the work of two of the grounds.
std::optional<Statements> tradeTwoForOne(const Statements& grounds, const Statements& candidates,
                                         const Suffices& suffices) {
    constexpr std::size_t mostCandidates = 40;
    for (std::size_t second = 1; second < grounds.size(); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            Statements trial = grounds;
            trial.erase(trial.begin() + static_cast<std::ptrdiff_t>(second));
            for (std::size_t other = 0; other < std::min(candidates.size(), mostCandidates); ++other) {
                trial[first] = candidates[other];
                if (suffices(trial))
                    return minimalPart(trial, suffices);
            }
        }
    }
    return std::nullopt;
}

} // namespace

// Bisection finds the shortest run of candidates that still suffices. Its last is needed, and all after it are not.
Statements minimalPart(Statements candidates, const Suffices& suffices) {
    Statements needed;
    while (!suffices(needed)) {
        std::size_t tooFew = 0;
        std::size_t enough = candidates.size();
        while (enough - tooFew > 1) {
            const std::size_t middle = (tooFew + enough) / 2;
            Statements trial = needed;
            trial.insert(trial.end(), candidates.begin(), candidates.begin() + static_cast<std::ptrdiff_t>(middle));
            (suffices(trial) ? enough : tooFew) = middle;
        }
        needed.push_back(candidates[enough - 1]);
        candidates.resize(enough - 1);
    }
    std::ranges::sort(needed);
    return needed;
}

Statements simplestGrounds(const Evidence& evidence, Sketch& sketch, PersonKey suspect) {
    constexpr std::size_t longestWorthTrading = 8;
    const Suffices clears = [&](const Statements& some) { return !sketch.believe(some).allows(suspect); };
    const Suffices conflict = [&](const Statements& some) { return sketch.believe(some).isContradictory(); };
    const Statements candidates = byRelevance(evidence, suspect);

    Statements grounds = minimalPart(candidates, clears);
    while (grounds.size() <= longestWorthTrading) {
        std::optional<Statements> fewer = tradeTwoForOne(grounds, candidates, clears);
        if (!fewer)
            break;
        grounds = std::move(*fewer);
    }
    if (grounds.size() > 2 && conflict(candidates))
        if (Statements clash = minimalPart(minimalPart(candidates, conflict), clears); clash.size() < grounds.size())
            return clash;
    return grounds;
}

} // namespace plotwright::deduction
