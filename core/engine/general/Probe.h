#pragma once

#include "core/language/Value.h"

namespace plotwright {

/// One look-up among the facts: a predicate, with values for some of its arguments. Only a change to a fact with the
/// same key can change what it finds.
struct Probe {
    using Places = std::uint32_t; ///< A bit for each of the first arguments that has a value.

    /// `known` has an unbound value for each argument that may be anything.
    static Probe of(PredicateId predicate, std::span<const Value> known) {
        Places places = 0;
        for (std::size_t place = 0; place < known.size() && place < 32; ++place)
            places |= known[place] ? Places{1} << place : 0;
        return {predicate, places, keyOf(predicate, places, known)};
    }

    static std::uint64_t keyOf(PredicateId predicate, Places places, std::span<const Value> arguments) {
        std::uint64_t key = combineHashes(predicate.index() << 16U, std::uint64_t{places} << 32U);
        for (std::size_t place = 0; places != 0; ++place, places >>= 1U)
            if ((places & 1U) != 0)
                key = combineHashes(key, arguments[place].hash());
        return key;
    }

    PredicateId predicate;
    Places places = 0;
    std::uint64_t key = 0;

    auto operator<=>(const Probe&) const = default;
};

} // namespace plotwright
