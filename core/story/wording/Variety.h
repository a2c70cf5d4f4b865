#pragma once

#include "core/engine/Random.h"
#include "core/language/Wording.h"

#include <functional>
#include <set>

namespace plotwright {

/// Deals out alternatives like cards: none comes again until all the others have been used, and none twice running.
/// What it deals from one set depends only on the seed, and on how often that set has been asked for.
class Variety {
public:
    using Uses = std::map<std::uint64_t, std::size_t>; ///< How often each set has been asked for.

    explicit Variety(Seed seed, Uses uses = {}) : m_seed(seed), m_uses(std::move(uses)) {}

    const Uses& uses() const { return m_uses; }

    /// A number below `count`, for the set with this fingerprint.
    std::size_t next(std::uint64_t set, std::size_t count);
    const Wording& next(std::span<const Wording> wordings);
    /// True the first time that it is asked about this.
    bool isFirstUse(std::uint64_t fingerprint) { return m_uses[fingerprint]++ == 0; }
    /// Calls `compose`, which draws on this Variety, until it gives a sentence that it has not had. It gives up soon.
    std::string fresh(const std::function<std::string()>& compose);

private:
    Seed m_seed;
    Uses m_uses;
    std::set<std::string> m_sentences;
};

} // namespace plotwright
