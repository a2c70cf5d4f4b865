#pragma once

#include "core/evidence/Evidence.h"

namespace plotwright::evidence {

/// Why the code of lies lets a statement be false even if its speaker is innocent.
enum class Doubt {
    None,
    Loyalty,        ///< Under `loyalty` and `secrets`: one of its claims is about someone the speaker protects.
    OwnWhereabouts, ///< Under `secrets`: it places the speaker, and has no claim about anybody else.
};

Doubt doubtAbout(const Evidence& evidence, const Statement& statement);

/// Whether the speaker may lie about that person. A NobodyElse claim says nothing about such a person.
bool mayCoverFor(const Evidence& evidence, PersonKey speaker, PersonKey person);

/// Whether the code of lies lets the statement be false if `murderer` did it. Every lie of a case must pass this.
bool mayBeFalse(const Evidence& evidence, const Statement& statement, PersonKey murderer);

} // namespace plotwright::evidence
