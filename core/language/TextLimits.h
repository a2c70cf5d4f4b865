#pragma once

#include <cstddef>
#include <cstdint>

namespace plotwright {

/// What the compiler refuses, so that no text can exhaust its time, memory or stack.
struct TextLimits {
    static constexpr std::size_t bytes = std::size_t{16} << 20; ///< Of all files together.
    static constexpr std::size_t files = 1000;
    static constexpr std::size_t includeDepth = 50;
    static constexpr std::size_t nesting = 1000;
    static constexpr std::size_t blockDepth = 100;  ///< Of `#if` within `#if`.
    static constexpr std::size_t wordingDepth = 50; ///< Of placeholders within one text.
    static constexpr std::size_t macroDepth = 50;
    static constexpr std::size_t macroTermsInItem = 10'000;
    static constexpr std::size_t addedTerms = 2'000'000; ///< By macros, draws and implied comparisons, in all.
    static constexpr std::size_t variables = 250;        ///< In one item.
    static constexpr std::size_t conditions = 1000;      ///< In one item.
    static constexpr int cast = 10'000;
    static constexpr std::size_t startingFacts = 1'000'000;
    static constexpr std::int64_t count = 1'000'000'000;
    /// A number that is worked out before the story starts, such as the end of a range. A double holds it exactly.
    static constexpr std::int64_t setting = 1'000'000'000'000'000;
    static constexpr std::size_t nestingInFacts = 10'000;   ///< Stories build deeper values than anyone writes.
    static constexpr std::size_t lawNesting = 100;          ///< Of the parts of a law, a clue or a question.
    static constexpr std::size_t lawParts = 10'000;         ///< Of one of them, with its macros spelt out.
    static constexpr std::int64_t lawNumber = 1'000'000;    ///< Either side of zero.
    static constexpr std::int64_t relationFacts = 100'000;  ///< That a predicate of a law could have in one round.
    static constexpr std::int64_t lawInstances = 1'000'000; ///< Choices of values for variables that are open at once.
    static constexpr std::size_t roundVariables = 4;        ///< Open at once. How many rounds there are shows later.
    static constexpr std::size_t errors = 200;
};

} // namespace plotwright
