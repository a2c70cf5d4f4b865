#pragma once

#include "core/story/Run.h"

#include <map>

namespace plotwright {

/// How many copies of each fact an event added or, if negative, took. A fact that it took and gave back is left out.
std::map<Fact, std::int64_t> netChanges(const Event& event);

/// An event that made, used up or read a fact.
struct FactEvent {
    EventId event;
    std::int64_t made = 0;
    std::int64_t consumed = 0;
    std::int64_t count = 0; ///< Afterwards.
};

struct FactHistory {
    std::int64_t atStart = 0;
    std::vector<FactEvent> events;
};

FactHistory historyOf(const Run& run, const Fact& fact);

/// A fact that two states hold in different numbers.
struct Difference {
    Fact fact;
    std::int64_t left = 0;
    std::int64_t right = 0;

    bool operator==(const Difference&) const = default;
};

/// In canonical order.
std::vector<Difference> differences(const Facts& left, const Facts& right);

} // namespace plotwright
