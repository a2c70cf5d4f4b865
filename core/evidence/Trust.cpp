#include "core/evidence/Trust.h"

#include <algorithm>

namespace plotwright::evidence {

bool mayCoverFor(const Evidence& evidence, PersonKey speaker, PersonKey person) {
    if (evidence.code < Code::Loyalty || speaker == PersonKey::None || person == PersonKey::None || person == speaker)
        return false;
    const Person& teller = evidence[speaker];
    return !teller.loyaltiesKnown || std::ranges::count(teller.protects, person) > 0;
}

Doubt doubtAbout(const Evidence& evidence, const Statement& statement) {
    bool placesSpeaker = false;
    bool namesAnother = false;
    for (const Claim& claim : statement.claims) {
        if (mayCoverFor(evidence, statement.speaker, claim.person))
            return Doubt::Loyalty;
        if (claim.person == PersonKey::None)
            continue;
        if (claim.person != statement.speaker)
            namesAnother = true;
        else if (claim.kind == Claim::Kind::At || claim.kind == Claim::Kind::Away)
            placesSpeaker = true;
    }
    return evidence.code == Code::Secrets && placesSpeaker && !namesAnother ? Doubt::OwnWhereabouts : Doubt::None;
}

bool mayBeFalse(const Evidence& evidence, const Statement& statement, PersonKey murderer) {
    if (evidence.code == Code::Honest || statement.speaker == PersonKey::None)
        return false;
    return statement.speaker == murderer || doubtAbout(evidence, statement) != Doubt::None;
}

} // namespace plotwright::evidence
