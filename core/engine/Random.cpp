#include "core/engine/Random.h"

namespace plotwright {

std::size_t Random::pick(std::span<const double> weights) {
    double total = 0;
    for (const double weight : weights)
        total += weight > 0 ? weight : 0;
    if (total <= 0)
        return below(weights.size());
    double rest = unit() * total;
    std::size_t last = 0;
    for (std::size_t index = 0; index < weights.size() && rest >= 0; ++index) {
        if (weights[index] > 0) {
            rest -= weights[index];
            last = index;
        }
    }
    return last;
}

} // namespace plotwright
