#pragma once

#include <array>
#include <string_view>

/// What the reader and the writer of the JSON form share. Each list is in the order of its enumeration.
namespace plotwright::evidence::names {

constexpr int format = 1;
constexpr std::array<std::string_view, 4> codes{"honest", "culprit", "loyalty", "secrets"};
constexpr std::array<std::string_view, 5> topics{"movements", "sightings", "suspicions", "circumstances", "search"};
constexpr std::array<std::string_view, 8> claims{"at",   "away",  "nobody_else", "alive",
                                                 "dead", "count", "deed",        "suspects"};

} // namespace plotwright::evidence::names
