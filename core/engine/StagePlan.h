#pragma once

#include "core/engine/general/RulePlan.h"
#include "core/language/Message.h"

namespace plotwright {

struct Grounding;

/// A stage's rules, sorted by when they fire, and what the matchers work out once.
struct StagePlan {
    /// A rule for the end of a round, and the person that it fires for, if it has an actor.
    struct RoundEnd {
        RuleId rule;
        PersonId person;
    };

    StagePlan(const RuleSet& rules, StageId id);

    std::size_t placeOf(RuleId rule) const { return places[rule.index() - rules.front().index()]; }
    const RulePlan& planOf(RuleId rule) const { return rulePlans[placeOf(rule)]; }

    StageId stage;
    std::vector<RuleId> rules;              ///< All of them, sorted.
    std::vector<std::uint32_t> places;      ///< In `rules`, for each id from the first of those to the last.
    std::vector<std::vector<RuleId>> tiers; ///< The rules that take a turn, the most urgent first.
    std::vector<RuleId> reactions;
    std::vector<RoundEnd> roundEnds;
    std::vector<RuleId> transitions;
    std::vector<RuleId> turnsForAnyone;                   ///< The rules that take a turn and have no actor.
    std::vector<RulePlan> rulePlans;                      ///< By place.
    bool seated = false;                                  ///< People take turns, each choosing among their own moves.
    bool weighted = false;                                ///< Some rule has a weight.
    Table<PredicateId, std::vector<std::size_t>> readers; ///< Places of rules. It ends at the last predicate read.

    std::shared_ptr<const Grounding> grounding; ///< Null for the general matcher.
    Message whyNotGrounded;
};

} // namespace plotwright
