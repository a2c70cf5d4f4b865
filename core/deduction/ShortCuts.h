#pragma once

#include "core/deduction/Reading.h"

#include <array>
#include <optional>
#include <string_view>

namespace plotwright::deduction {

/// A way to pick a suspect without reasoning. docs/fairness.md defines each.
enum class ShortCut {
    WeaponHolder,
    Angriest,
    MostNamed,
    MostStressed,
    LastSeenWithVictim,
    Finder,
    SaysLeast,
    MostContradicted,
    Challenger,
    NearestTheBody,
    LeastCorroborated,
    MotiveAndNoAlibi,
};

/// As rule files and JSON spell them, in the order of the enumeration.
constexpr std::array<std::string_view, 12> shortCutNames{"weapon_holder",
                                                         "angriest",
                                                         "most_named",
                                                         "most_stressed",
                                                         "last_seen_with_victim",
                                                         "finder",
                                                         "says_least",
                                                         "most_contradicted",
                                                         "challenger",
                                                         "nearest_the_body",
                                                         "least_corroborated",
                                                         "motive_and_no_alibi"};

std::optional<ShortCut> findShortCut(std::string_view name);

/// A number for each short cut, in the order of the enumeration.
using ShortCutRates = std::array<double, shortCutNames.size()>;

/// What a player notices about a person that is not evidence.
struct Impression {
    double anger = 0; ///< At the victim.
    double stress = 0;
    int caughtLying = 0; ///< By challenging what they said about the time of death.
};

/// The chance that each short cut names this person, if it breaks ties at random. Like a hasty player, each goes by
/// what is said freely and believes all of it. There is an impression for each person.
ShortCutRates chancesOfNaming(PersonKey person, const Evidence& evidence, std::span<const Impression> impressions);

} // namespace plotwright::deduction
