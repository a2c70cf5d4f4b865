#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

namespace plotwright {

using Seed = std::uint64_t;

/// Each purpose draws from its own stream, so that a larger search leaves the cast as it was.
enum class Stream { Cast, Turns, Agents, Outcomes, Witnesses, Wordings, Mystery };

/// SplitMix64. It and everything derived from it here give the same numbers on every machine.
class Random {
public:
    explicit Random(std::uint64_t state) : m_state(state) {}

    /// The numbers for one step of a story depend on nothing that was drawn before it.
    Random(Seed seed, Stream stream, std::uint64_t step = 0)
        : m_state(mix(mix(mix(seed + increment) + static_cast<std::uint64_t>(stream)) + step)) {}

    std::uint64_t next() { return mix(m_state += increment); }

    /// From 0 up to, but not including, the bound.
    std::uint64_t below(std::uint64_t bound) { return scale(next(), bound); }

    /// From 0 up to, but not including, 1.
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    bool chance(double probability) { return unit() < probability; }

    /// An index, by weight. If no weight is above zero, all count alike.
    std::size_t pick(std::span<const double> weights);

    /// Reads `fraction` as a number from 0 up to 1, and gives the whole part of its product with `bound`.
    static std::uint64_t scale(std::uint64_t fraction, std::uint64_t bound) {
        __extension__ using Wide = unsigned __int128;
        return static_cast<std::uint64_t>(static_cast<Wide>(fraction) * bound >> 64);
    }

private:
    static constexpr std::uint64_t increment = 0x9E3779B97F4A7C15ULL;

    static std::uint64_t mix(std::uint64_t bits) {
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9ULL;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EBULL;
        return bits ^ bits >> 31;
    }

    std::uint64_t m_state;
};

} // namespace plotwright
