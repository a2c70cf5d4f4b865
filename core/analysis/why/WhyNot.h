#pragma once

#include "core/analysis/why/Nearest.h"
#include "core/story/history/Timeline.h"

namespace plotwright::analysis {

struct PremiseReport {
    Standing standing = Standing::Met;
    Message text; ///< Such as "needs 3 anger Ada Bo, has 2".
    SourceRange range;
    /// Set if what is in the way must go, rather than what is missing must come.
    bool obstructed = false;
    /// The last event that used up what is missing, or made what is in the way.
    EventId blamed;
    Message blame; ///< Says so. Empty if there is no such event.
    /// The rules that could make what is missing, or take away what is in the way.
    std::vector<RuleId> remedies;
    Message remedy; ///< Leads into that list, or says that no rule can help. May be empty.
};

struct NearMiss {
    std::string move; ///< The rule with its bindings, such as "murder Ada Bo".
    std::vector<PremiseReport> premises;
    std::size_t unmet = 0;
};

struct WhyNot {
    enum class Verdict {
        CanFire,
        Unmet,      ///< No binding meets its premises.
        OtherStage, ///< This and the rest: its premises are met, and yet it is not on offer.
        OutOfTurn,
        Ended,
    };
    Verdict verdict = Verdict::CanFire;
    Message summary;
    std::vector<NearMiss> nearest;
    /// Where the answer lies, in one line: the first unmet premise of the nearest miss, or else the summary.
    Message reason;

    bool isBlocked() const { return verdict != Verdict::CanFire; }
};

/// Why a rule has no move once `events` events have happened. `known` may fix some of its variables, to ask about one
/// move. May throw RunError.
WhyNot whyNot(const Timeline& timeline, std::size_t events, RuleId rule, const Bindings& known = {},
              const std::stop_token& stop = {});

} // namespace plotwright::analysis
