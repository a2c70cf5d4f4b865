#pragma once

#include "core/deduction/ShortCuts.h"
#include "core/mystery/fair/Generator.h"

namespace plotwright::mystery {

/// What the generator makes of many stories.
struct Survey {
    int stories = 0;
    int fair = 0;  ///< Those for which some draw of the lies leaves only the murderer.
    int cases = 0; ///< The fair ones that the generator would give a player. What follows is about these.
    Skips skipped;
    std::array<int, 3> difficulties{}; ///< By Difficulty.
    deduction::ShortCutRates hits{};   ///< How many each bot solves, with a tie shared out.
    double guesses = 0;                ///< How many a blind guess solves.
    Message failure;                   ///< If it ran out of patience, or the rules mark no crime.

    // Each is from 0 to 1, and 0 if there is nothing to count.
    double fairShare() const;
    double share(Difficulty difficulty) const;
    double hitRate(deduction::ShortCut bot) const;
    double chance() const;
    deduction::ShortCut bestBot() const;
};

/// Both use all cores, and give the same for any number of them. Once stopped, they give what they have.
Survey surveyStories(const SharedSimulation& simulation, Seed seed, int stories, const Effort& effort = {});
Survey surveyCases(const SharedSimulation& simulation, Seed seed, int cases, std::optional<Difficulty> difficulty = {},
                   const Effort& effort = {});

/// "Weapon holder"
Message labelOf(deduction::ShortCut bot);

/// Whether an `#expect` line is about a survey: `fair`, `difficulty easy|medium|hard`, `tell BOT`, or `tells` for the
/// best bot.
bool isAboutFairness(const Expectation& expectation);

/// What is wrong with the arguments of such a line. Empty if nothing is.
Message faultIn(const Expectation& expectation);

/// The share that a faultless line measures, and how many stories or cases it is a share of.
struct SurveyShare {
    double value = 0;
    int outOf = 0;
};
SurveyShare measure(const Survey& survey, const Expectation& expectation);

} // namespace plotwright::mystery
