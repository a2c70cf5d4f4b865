#include "tests/core/reach/PlainSearch.h"

#include "core/agents/Director.h"

#include <algorithm>
#include <set>

namespace plotwright::tests::reaching {
namespace {

/// The rolls are found by rolling, as a story does, often enough for all of a few to come up.
std::vector<Step> plainSteps(const Position& position) {
    std::vector<Move> moves = position.moves();
    if (position.turn().kind == Turn::Kind::Reaction)
        moves.resize(1);
    std::vector<Step> steps;
    for (const Move& move : moves) {
        const auto& outcomes = position.rules().rules[move.rule].outcomes;
        const bool draws = std::ranges::any_of(outcomes, [](const Outcome& outcome) { return !outcome.draws.empty(); });
        std::vector<Roll> rolls;
        Random random(1);
        for (int tries = draws ? 400 : outcomes.size() > 1 ? 20 : 1; tries > 0; --tries)
            if (const Roll rolled = roll(position.rules(), move, random); std::ranges::count(rolls, rolled) == 0)
                rolls.push_back(rolled);
        for (const Roll& rolled : rolls)
            steps.push_back({move, rolled});
    }
    return steps;
}

std::vector<std::int64_t> plainKey(const Position& position, bool withSteps) {
    const Progress& progress = position.progress();
    std::vector<std::int64_t> key{static_cast<std::int64_t>(progress.stage.index()),
                                  progress.slot,
                                  progress.strayQui,
                                  progress.stageOver,
                                  progress.ending == Ending::Stop,
                                  withSteps ? progress.steps : 0};
    for (const Copies& copies : position.facts().list()) {
        key.insert(key.end(),
                   {static_cast<std::int64_t>(copies.fact.predicate.index()), copies.count, copies.persistent});
        for (const Value& argument : copies.fact.arguments)
            key.push_back(static_cast<std::int64_t>(argument.hash()));
    }
    return key;
}

bool leadsToPattern(const Position& position, const PatternMatcher& matcher, std::size_t moves) {
    for (const Step& step : moves > 0 ? plainSteps(position) : std::vector<Step>()) {
        Position next = position;
        next.apply(step.move, step.roll);
        PatternMatcher further = matcher;
        if (further.isCompletedBy(step.move, step.roll.outcome) || leadsToPattern(next, further, moves - 1))
            return true;
    }
    return false;
}

} // namespace

PlainSearch::PlainSearch(const Position& origin, std::size_t mostStates) : m_visits{{origin}} {
    // The moves of set-up are no steps, so with those the first way to a state may not leave the most steps.
    const bool withSteps = origin.simulation().stepBound() && std::ranges::any_of(origin.rules().stages, &Stage::setup);
    std::set seen{plainKey(origin, withSteps)};
    for (std::size_t next = 0; next < m_visits.size(); ++next) {
        const Visit visit = m_visits[next];
        m_depth = visit.depth;
        if (m_visits.size() > mostStates) {
            m_isComplete = false;
            return;
        }
        for (const Step& step : plainSteps(visit.position)) {
            Position position = visit.position;
            position.apply(step.move, step.roll);
            m_firings.push_back({step.move.rule, visit.depth + 1});
            if (seen.insert(plainKey(position, withSteps)).second)
                m_visits.push_back({std::move(position), visit.depth + 1});
        }
    }
}

std::optional<std::size_t> PlainSearch::movesUntil(const std::function<bool(const Position&)>& holds) const {
    const auto found = std::ranges::find_if(m_visits, holds, &Visit::position);
    return found == m_visits.end() ? std::nullopt : std::optional(found->depth);
}

std::optional<std::size_t> PlainSearch::movesUntilFiring(RuleId rule) const {
    const auto found = std::ranges::find(m_firings, rule, &Firing::rule);
    return found == m_firings.end() ? std::nullopt : std::optional(found->depth);
}

std::optional<std::size_t> movesUntilPattern(const Position& origin, const StoryPattern& pattern,
                                             std::size_t mostMoves) {
    for (std::size_t moves = 1; moves <= mostMoves; ++moves)
        if (leadsToPattern(origin, PatternMatcher(origin.rules(), pattern), moves))
            return moves;
    return std::nullopt;
}

} // namespace plotwright::tests::reaching
