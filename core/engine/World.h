#pragma once

#include "core/engine/Effect.h"
#include "core/engine/Matcher.h"

namespace plotwright {

class Simulation;
struct StagePlan;

/// Facts, with a matcher that follows them through the rules of one stage. It knows nothing of turns.
class World {
public:
    World(const Simulation& simulation, StageId stage, Facts facts);
    World(const World& other);
    World(World&&) = default;
    World& operator=(const World& other) { return *this = World(other); }
    World& operator=(World&&) = default;
    ~World() = default;

    const Facts& facts() const { return m_facts; }
    const Matcher& matcher() const { return *m_matcher; }
    const StagePlan& plan() const { return *m_plan; }

    /// With no person, anyone's.
    bool canFire(RuleId rule, PersonId actor) const;
    bool hasTurnMove(PersonId actor) const;
    RuleId firstReaction() const;

    // These two append, in canonical order. What they give lasts until the facts change.
    void collect(RuleId rule, PersonId actor, std::vector<Match>& matches) const;
    void collectMostUrgent(PersonId actor, std::vector<Match>& matches) const;

    /// Replaces `matches` with the most urgent moves of each person, whoever's turn it is.
    void collectEveryonesMoves(std::vector<Match>& matches) const;

    void enter(StageId stage);
    void closeInput() { m_inputClosed = true; }
    void apply(const Effect& effect);
    void add(const Copies& copies);
    void remove(const Copies& copies);

private:
    bool isBarred(RuleId rule) const;

    const Simulation* m_simulation;
    const StagePlan* m_plan = nullptr;
    Facts m_facts;
    std::unique_ptr<Matcher> m_matcher;
    bool m_inputClosed = false;
};

} // namespace plotwright
