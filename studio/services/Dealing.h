#pragma once

#include <QString>

#include "core/mystery/Investigation.h"
#include "core/mystery/fair/Generator.h"

/// The ways to come by a game, for the window and the terminal. Each may take seconds, and can run on any thread.
namespace plotwright::studio {

/// A game to play, or else why there is none.
struct Deal {
    std::optional<mystery::Investigation> investigation;
    deduction::Proof proof;
    std::optional<mystery::CaseCode> code; ///< Only a case from the generator has one.
    int skipped = 0;
    Message brokenLaw;      ///< Why nothing can be proved of this story, if that is so.
    Message failure;        ///< Empty if it was stopped.
    bool isDamaged = false; ///< The failure is a saved game's that no version can open.
};

Deal dealOf(mystery::FairCase fair);
/// Compiles the rules again if the code is for another cast size. With a motive, it goes on from the code's seed.
Deal dealFairCase(SharedRuleSet rules, const mystery::CaseCode& code, const std::string& motive = {},
                  const SimulationOptions& options = {}, const mystery::Effort& effort = {});
/// The first story from this seed on that has a crime, be it fair or not.
Deal dealAnyCase(SharedRuleSet rules, Seed seed, const SimulationOptions& options = {},
                 const std::stop_token& stop = {});
Deal dealStory(Run run);
Deal dealSavedGame(const QString& path);

/// By its suffix, `.plotgame`.
bool isSavedGame(const QString& path);
QString withGameSuffix(const QString& path);
[[nodiscard]] Message saveGameTo(const QString& path, const mystery::Investigation& investigation);

/// "Medium, proved fair · case M8-4TQ7ZK", or a warning that the case is unfair.
QString describeDeal(const Deal& deal);

} // namespace plotwright::studio
