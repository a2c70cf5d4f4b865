#pragma once

#include "core/mystery/Case.h"
#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"
#include "core/mystery/words/Voice.h"

namespace plotwright::mystery {

/// A case while its testimony is being written.
struct Script {
    /// What somebody denies, so that the rest of their words can agree with it.
    struct Cover {
        std::vector<StatementId> lieByRound; ///< Set where they were not in the room that they say.
        std::vector<Fact> facts;             ///< Those that they understate.
    };

    Script(SharedScene scene, Seed seed);

    Case mystery;
    const Scene& scene;
    Random random;
    Variety variety;
    Table<PersonId, Cover> covers;

    Voice voice(PersonId speaker = {}) { return {scene, variety, speaker}; }
    StatementId add(Statement statement) { return mystery.statements.add(std::move(statement)); }
    /// Holds it back, unless the code of lies lets nobody do so.
    void withhold(Statement& statement, std::string reason) const;
    /// Whether somebody speaks up about a deed with this admit chance. The trusting keep quiet half as often.
    bool admits(PersonId speaker, double chance);

    std::string guilt(PersonId speaker);
    std::string shame(PersonId speaker);
    std::string protection(PersonId speaker, PersonId protege);

    void date(Statement& statement, Rounds rounds) const;
};

// Each adds one kind of testimony. What a person remembers of events depends on their other lies, so it comes last.
void writeIntroductions(Script& script, PersonId speaker);
void writeCircumstances(Script& script, PersonId speaker);
void writeWhereabouts(Script& script, PersonId speaker);
void writeRumours(Script& script);
void writeRecollections(Script& script);

/// An event in the first person, by `@tell` for its actor and `@phrase tell_B` for the person in variable B. Empty if
/// it has no such wording.
std::string ownAccount(const Scene& scene, Voice& voice, EventId event, PersonId speaker);

} // namespace plotwright::mystery
