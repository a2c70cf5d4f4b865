#include "tests/core/mystery/TestimonyChecks.h"

#include "core/deduction/Contradictions.h"
#include "core/evidence/Trust.h"
#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"

namespace plotwright::tests::mysteries {
namespace {

using namespace plotwright::mystery;

bool claimHolds(const evidence::Claim& claim, const Statement& statement, const Scene& scene, const Diary& diary) {
    using enum evidence::Claim::Kind;
    const int killing = diary.roundOf(diary.strike);
    if (claim.kind == Alive)
        return killing > claim.last;
    if (claim.kind == Dead)
        return killing <= claim.first;
    if (claim.kind == Suspects)
        return std::ranges::any_of(diary.all("motive"),
                                   [&](const auto& motive) { return motive[0] == diary.nameOf(idOf(claim.person)); });
    const std::string room = spell(scene.rules(), scene.setting.rooms[idOf(claim.place)].value);
    for (int round = claim.first; round <= claim.last; ++round) {
        if (claim.kind != NobodyElse && (diary.roomOf(idOf(claim.person), round) == room) != (claim.kind == At))
            return false;
        for (const PersonId other : scene.people.ids())
            if (claim.kind == NobodyElse && other != statement.speaker && diary.roomOf(other, round) == room)
                return false;
    }
    return true;
}

std::string checkDeed(const Statement& statement, const Scene& scene, const Diary& diary, TestimonyTally& tally) {
    const Event& event = diary.run[statement.event];
    if (statement.rounds->first != diary.roundOf(statement.event))
        return "is at the wrong time";
    if (statement.question.topic == Topic::Movements)
        return has(event.move.bindings, scene.rules().valueOf(statement.speaker)) ? "" : "is somebody else's deed";
    if (!has(event.witnesses, statement.speaker))
        return "was not witnessed";
    const auto isNamed = [&](const Thing& thing) { return statement.text.find(thing.label) != std::string::npos; };
    ++tally.unnamedItems;
    return std::ranges::any_of(scene.setting.items, isNamed) || std::ranges::any_of(scene.setting.containers, isNamed)
               ? "names an item or a container"
               : "";
}

std::string checkStatement(const Statement& statement, const Scene& scene, const Diary& diary, TestimonyTally& tally) {
    if (!scene.people[statement.speaker].alive)
        return "comes from the dead";
    if (statement.text.empty() || statement.text.find_first_of("_{}[]") != std::string::npos)
        return "is not in words";
    const bool isTrue = std::ranges::all_of(
        statement.claims, [&](const evidence::Claim& claim) { return claimHolds(claim, statement, scene, diary); });
    if (isTrue == (statement.candour == Candour::Lie))
        return isTrue ? "is a lie that is true" : "is false, and not a lie";
    if (statement.candour != Candour::Open && statement.reason.empty())
        return "has no reason";
    if (statement.candour == Candour::Lie) {
        ++(statement.speaker == scene.crime.culprit ? tally.guiltyLies : tally.innocentLies);
        return statement.truth.empty() ? "covers nothing" : "";
    }
    tally.omissions += statement.candour == Candour::Omission;
    if (statement.event == scene.crime.event)
        return "admits the killing";
    return statement.rounds && statement.claims.empty() ? checkDeed(statement, scene, diary, tally) : "";
}

} // namespace

std::string checkTestimony(const Case& mystery, const Diary& diary, TestimonyTally& tally) {
    const Scene& scene = *mystery.scene;
    const auto fault = [&](const std::string& text, const std::string& why) {
        return "Story " + std::to_string(scene.run.seed) + ": “" + text + "” " + why;
    };
    if (!mystery.timeOfDeath.contains(diary.roundOf(diary.strike)))
        return fault("", "has the wrong time of death");
    for (const Statement& statement : mystery.statements)
        if (const std::string why = checkStatement(statement, scene, diary, tally); !why.empty())
            return fault(statement.text, why);

    const evidence::Evidence known = evidenceOf(mystery);
    for (const evidence::Statement& told : known.statements)
        if (mystery.statements[idOf(told.key)].candour == Candour::Lie &&
            !evidence::mayBeFalse(known, told, keyOf(scene.crime.culprit)))
            return fault(told.text, "breaks the code of lies");
    for (const deduction::Contradiction& pair : deduction::contradictions(known))
        if (known.find(pair.first)->speaker == known.find(pair.second)->speaker)
            return fault(known.find(pair.first)->text,
                         "is denied by the same speaker: " + known.find(pair.second)->text);
    return {};
}

} // namespace plotwright::tests::mysteries
