#pragma once

#include <fmt/format.h>

#include <string>

namespace plotwright::tests {

/// Streets of equal size. Person N is called "Ann N" and then Kemp, Lund or Müller in turn, and lives in "Street S".
/// Each is a friend of the next two in their street and back. The first in each street owes the first in the next.
/// Everybody works, quarrels with a friend or makes it up, once in a round.
inline std::string townRules(int streets, int peopleInEach, int steps) {
    std::string text = R"(
person : type. #actors person. #needs fortune calm.
street : type. lives person street : pred @label "street" @say "{0} lives in {1}".
family : type. kemp : family @label "Kemp". lund : family @label "Lund". mueller : family @label "Müller".
surname person family : pred. #role surname surname.
pounds : type [0 .. 100000]. purse person pounds : pred @label "savings".
friend person person : pred @label "friendship" @say "{0} is a friend of {1}".
owes person person : pred @label "debt" @say "{0} owes {1}".
grudge person person : pred.
stage town = {
  work @by A @weight 8 : purse A N -o [0.7] purse A [N + 2] @reward fortune 2 | [else] purse A [N - 1] @reward fortune -1.5.
  quarrel @by A : $friend A B -o grudge B A @reward B calm -3.
  forgive @by A : grudge A B -o () @reward calm 1.
}
#turns town rounds.
)";
    std::string start = "[each A] purse A 50";
    const char* families[] = {"kemp", "lund", "mueller"};
    for (int street = 0; street < streets; ++street) {
        const int first = street * peopleInEach;
        text += fmt::format("s{0} : street @label \"Street {0}\".\n", street);
        if (street + 1 < streets)
            start += fmt::format(", owes p{} p{}", first, first + peopleInEach);
        for (int person = first; person < first + peopleInEach; ++person) {
            text += fmt::format("p{0} : person @label \"Ann {0}\".\n", person);
            start += fmt::format(",\nlives p{0} s{1}, surname p{0} {2}", person, street, families[person % 3]);
            for (const int ahead : {1, 2})
                start += fmt::format(", friend p{0} p{1}, friend p{1} p{0}", person,
                                     first + (person - first + ahead) % peopleInEach);
        }
    }
    return text + fmt::format("#trace {} town {{{}}}.\n", steps, start);
}

} // namespace plotwright::tests
