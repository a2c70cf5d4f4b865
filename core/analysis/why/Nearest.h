#pragma once

#include "core/engine/Facts.h"
#include "core/engine/Terms.h"
#include "core/language/RuleSet.h"

#include <stop_token>

namespace plotwright::analysis {

enum class Standing {
    Met,
    Unmet,
    Open, ///< It can't be tested: it waits for input, or reads a variable that an unmet condition was to bind.
};

/// One way to bind a rule's variables, and how each of its premises then stands.
struct Attempt {
    struct Premise {
        Standing standing = Standing::Met;
        std::int64_t available = 0; ///< For an unmet fact: the copies that earlier premises have left for it.
    };
    Bindings bindings;
    std::vector<Premise> premises;
    double distance =
        0; ///< About one for each unmet premise, less if some of its copies are there. Zero if all is met.
};

/// The attempts that come nearest to meeting a rule's premises, the nearest first. There is at least one, unless it is
/// asked to stop. `known` may fix some of the variables. May throw RunError.
std::vector<Attempt> nearestAttempts(const RuleSet& rules, const Facts& facts, RuleId rule, std::size_t most,
                                     Bindings known = {}, const std::stop_token& stop = {});

} // namespace plotwright::analysis
