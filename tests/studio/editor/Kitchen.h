#pragma once

#include "tests/support/Studio.h"

namespace plotwright::tests {

inline const QByteArray kitchenWorld = R"(person : type.
ada : person @label "Ada".
bo : person @label "Bo".
#actors person.
#needs comfort.
dish : type.
apple_pie : dish.
% Who has what.
holds person dish : pred @say "{0} has {1}".
hungry person : pred @say "{0} is hungry".
asleep person : pred @say "{0} is asleep".
)";

inline const QByteArray kitchenRules = R"(#include "world.plot".
stage kitchen = {
  steal @by A
  : $hungry A * holds B apple_pie * ~asleep A
    -o [0.75] holds A apple_pie @reward comfort 30 @say "{A} took <b>it</b> from {B}."
     | [else] holds B apple_pie @reward comfort -5 @say "{B} woke up.".
  doze : hungry A -o asleep A @say "{A} dozed off.".
}
context start = { hungry ada, holds bo apple_pie }.
#trace 5 kitchen start.
)";

inline void openKitchen(Studio& studio) {
    studio.write("world.plot", kitchenWorld);
    studio.open(kitchenRules);
    QVERIFY(studio.project().rules());
}

} // namespace plotwright::tests
