#pragma once

#include "core/engine/Position.h"
#include "core/story/sifting/PatternMatcher.h"

#include <functional>

namespace plotwright::tests::reaching {

/// A breadth-first search that copies whole positions of the ordinary engine, and shares no code with core/reach.
class PlainSearch {
public:
    struct Visit {
        Position position;
        std::size_t depth = 0;
    };
    struct Firing {
        RuleId rule;
        std::size_t depth = 0; ///< With that move.
    };

    PlainSearch(const Position& origin, std::size_t mostStates);

    bool isComplete() const { return m_isComplete; }
    /// It has seen every story of up to this many moves.
    std::size_t depth() const { return m_depth; }
    const std::vector<Visit>& visits() const { return m_visits; }

    std::optional<std::size_t> movesUntil(const std::function<bool(const Position&)>& holds) const;
    std::optional<std::size_t> movesUntilFiring(RuleId rule) const;

private:
    std::vector<Visit> m_visits;
    std::vector<Firing> m_firings;
    std::size_t m_depth = 0;
    bool m_isComplete = true;
};

/// Tries every story of up to `mostMoves`, one by one.
std::optional<std::size_t> movesUntilPattern(const Position& origin, const StoryPattern& pattern,
                                             std::size_t mostMoves);

} // namespace plotwright::tests::reaching
