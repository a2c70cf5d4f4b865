#pragma once

#include "core/language/Id.h"
#include "core/language/Message.h"

#include <stdexcept>

namespace plotwright {

namespace limits {

constexpr std::int64_t steps = 250'000; ///< Where no bound is given, and for set-up.
constexpr std::int64_t events = 1'000'000'000;
constexpr std::size_t distinctFacts = 1'000'000;
constexpr std::int64_t copiesOfFact = 500'000'000;
constexpr std::int64_t copiesListed = 5'000'000; ///< In an output that names each copy of a fact.
constexpr std::size_t matchesOfRule = 1'000'000;
constexpr std::int64_t searchEffort = 20'000'000; ///< Facts and clauses tried in matching one rule.
constexpr int proofDepth = 2'000;
constexpr std::size_t termDepth = 5'000;
constexpr std::size_t termSize = 100'000;
constexpr int reactionsInPlayout = 100;
constexpr std::size_t groundMoves = 500'000;                  ///< Past this, a stage uses the general matcher.
constexpr std::int64_t unpackedBytes = std::int64_t{1} << 30; ///< Of the events of a saved run or story.

} // namespace limits

/// A story can't go on: it met a limit, or a backward goal came back with a part unknown.
class RunError : public std::runtime_error {
public:
    explicit RunError(Message cause, RuleId culprit = {})
        : std::runtime_error(cause.text()), message(std::move(cause)), rule(culprit) {}

    Message message;
    RuleId rule;
};

} // namespace plotwright
