#pragma once

#include "core/language/Compiler.h"
#include "core/story/Teller.h"
#include "core/story/history/Timeline.h"

#include <QtGlobal>

namespace plotwright::tests {

/// Plain Ceptre. The hen lays twice, the eggs make a pie, and the cow has nothing to do with it.
inline constexpr const char* farmRules = R"(
hen : pred. grain : pred. egg : pred. pie : pred. cow : pred. milk : pred.
stage farm = {
  lay : $hen * grain -o egg.
  bake : egg * egg -o pie.
  graze : cow -o milk.
}
#trace _ farm {hen, grain, grain, cow}.
)";

/// Always the same four steps: Ada insults Bo, Cy sings, Bo arms, and Bo kills Ada.
inline constexpr const char* feudRules = R"(
person : type. #actors person. #needs pride calm.
ada : person @label "Ada" @icon "👩". bo : person @label "Bo" @icon "👨". cy : person @label "Cy".
born person : pred. alive person : pred. rude person person : pred. merry person : pred.
anger person person : pred @icon "😠" @say "{0} is angry with {1}".
armed person : pred @icon "🔪".
#role alive alive.
stage cradle = { wake : born A -o alive A @say "{A} woke.". }
#setup cradle.
stage day = {
  insult @by A : $alive A * rude A B -o 2 anger B A @reward pride 10 @reward B calm -4 @say "{A} insulted {B}.".
  sing : $alive A * merry A -o () @reward calm 7 @say "{A} sang.".
  arm @by A : $alive A * anger A B * ~armed A -o armed A @reward calm -5 @say "{A} took a knife.".
  murder @by A @crime B @stop : $armed A * $anger A B * alive B -o () @reward pride 30 @say "{A} killed {B}.".
}
#turns day ordered.
qui * stage cradle -o stage day.
#trace _ cradle {[each A] born A, rude ada bo, merry cy}.
)";

/// One chain of events, each of which also needs the lamp that the first one lit.
inline std::string countdownRules(int steps) {
    return "number : type [0 .. 1000000]. left number : pred. match : pred. lamp : pred.\n"
           "stage night = { light : match -o lamp. tick : $lamp * left N * [N > 0] -o left [N - 1]. }\n"
           "#trace _ night {match, left " +
           std::to_string(steps - 1) + "}.";
}

inline Run storyOf(const std::string& text, Seed seed = 1) {
    const Compilation compilation = compile({"main.plot", text});
    if (!compilation.rules)
        qFatal("%s", describe(compilation.diagnostics.front(), compilation.sources).c_str());
    return tell(std::make_shared<const Simulation>(compilation.rules), seed);
}

} // namespace plotwright::tests
