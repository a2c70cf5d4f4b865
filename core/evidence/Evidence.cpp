#include "core/evidence/Evidence.h"

#include <algorithm>
#include <fmt/core.h>

namespace plotwright::evidence {

const Statement* Evidence::find(StatementKey key) const {
    const auto found = std::ranges::find(statements, key, &Statement::key);
    return found == statements.end() ? nullptr : &*found;
}

std::string Evidence::timeOf(int round) const {
    if (clock.minutesPerRound == 0)
        return fmt::format("round {}", round);
    const int minute = clock.startMinute + round * clock.minutesPerRound;
    return fmt::format("{}:{:02}", (minute / 60 + 11) % 12 + 1, minute % 60);
}

} // namespace plotwright::evidence
