#pragma once

#include "core/analysis/batch/Figures.h"
#include "core/mystery/fair/Survey.h"

namespace plotwright::analysis {

inline constexpr mystery::Difficulty allDifficulties[] = {mystery::Difficulty::Easy, mystery::Difficulty::Medium,
                                                          mystery::Difficulty::Hard};

bool marksCrime(const RuleSet& rules);
/// Whether an `#expect` line is about fairness, difficulty or tells.
bool expectsOfCases(const RuleSet& rules);

/// Proving a case costs many times what its story does, so a survey takes only this many of a plan's stories.
int storiesToSurvey(const BatchPlan& plan);

Figures figuresOf(const mystery::Survey& survey);

/// The figures that the rules' expectations need: a batch's, and a survey's if they expect something of cases.
/// `progress` gets the number of stories run, up to appraisalSize.
Figures appraise(const SharedSimulation& simulation, const BatchPlan& plan, const Running& running = {},
                 const std::function<void(std::int64_t)>& progress = {});
std::int64_t appraisalSize(const RuleSet& rules, const BatchPlan& plan);

} // namespace plotwright::analysis
