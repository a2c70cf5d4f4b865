#include "core/agents/BarePlayouts.h"

#include "core/agents/GeneralPlayout.h"
#include "core/agents/GroundedPlayout.h"
#include "core/engine/StagePlan.h"

namespace plotwright {

PlayoutTotals runPlayouts(const Position& position, Seed seed, std::int64_t count, const SearchSettings& settings) {
    const bool seated = position.world().plan().seated;
    const std::size_t seats = seated ? position.rules().cast.size() : 1;
    const auto runOn = [&](const auto& makeFuture) {
        NeedScores weights;
        weights.fill(1);
        Random random(seed, Stream::Agents);
        PlayoutTotals totals;
        // A search plays out for one person many times over, so each takes a run of turns here too.
        for (std::int64_t done = 0, turn = 0; done < count; ++turn) {
            const PersonId decider = seated ? PersonId(turn % seats) : PersonId();
            const std::int64_t fairShare = (count - done + seats - turn % seats - 1) / (seats - turn % seats);
            auto future = makeFuture(decider);
            for (const std::int64_t end = done + std::min<std::int64_t>(fairShare, settings.expansions); done < end;
                 ++done) {
                Gains gains;
                future.restart();
                totals.steps += playOut(future, decider, settings.playoutSteps,
                                        settings.othersMove && seated ? seats : 0, random, gains);
                totals.reward += gains.weighedBy(weights);
            }
        }
        return totals;
    };
    if (position.world().plan().grounding)
        return runOn([&](PersonId decider) { return GroundedPlayout(position, decider, settings.othersMove); });
    return runOn([&](PersonId decider) { return GeneralPlayout(position, decider); });
}

} // namespace plotwright
