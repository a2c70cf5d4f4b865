#pragma once

#include "core/engine/Effect.h"
#include "core/engine/Matcher.h"
#include "core/engine/PersonSet.h"

namespace plotwright {

class GeneralMatcher;
class Simulation;
struct StagePlan;

/// Changes the facts and tells the matcher. Throws RunError past a limit.
void applyEffect(const Effect& effect, Facts& facts, Matcher& matcher);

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
    /// Null in a grounded stage.
    GeneralMatcher* generalMatcher() const;
    const StagePlan& plan() const { return *m_plan; }

    /// With no person, anyone's.
    bool canFire(RuleId rule, PersonId actor) const;
    bool hasTurnMove(PersonId actor) const;
    /// Those who have a turn move. It lasts until the next call or change.
    const PersonSet& ablePeople() const;
    RuleId firstReaction() const;

    // These two append, in canonical order. What they give lasts until the facts change.
    void collect(RuleId rule, PersonId actor, std::vector<Match>& matches) const;
    void collectMostUrgent(PersonId actor, std::vector<Match>& matches) const;

    /// Replaces `matches` with the most urgent moves of each person, whoever's turn it is.
    void collectEveryonesMoves(std::vector<Match>& matches) const;

    void enter(StageId stage);
    void closeInput();
    void apply(const Effect& effect) { applyEffect(effect, m_facts, *m_matcher); }
    void add(const Copies& copies);
    void remove(const Copies& copies);

private:
    friend class Rehearsal;

    const Simulation* m_simulation;
    const StagePlan* m_plan = nullptr;
    mutable Facts m_facts; ///< A rehearsal borrows them.
    std::unique_ptr<Matcher> m_matcher;
    mutable PersonSet m_able;
    bool m_inputClosed = false;
};

} // namespace plotwright
