#pragma once

#include "core/engine/Matcher.h"
#include "core/engine/general/AblePeople.h"
#include "core/engine/general/Mentions.h"
#include "core/engine/general/MoveList.h"

#include <deque>

namespace plotwright {

struct StagePlan;

/// Runs any rule, for a cast of any size. It lists a rule's moves only when asked, and only those of the person asked
/// about. After a change it finds a short list again, and mends a long one just where the change reaches.
class GeneralMatcher final : public Matcher {
public:
    GeneralMatcher(const RuleSet& rules, const StagePlan& plan);

    std::unique_ptr<Matcher> clone() const override;
    void noteChange(const Fact& fact, Holding now) override;
    void closeInput() override;
    bool canFire(const Facts& facts, RuleId rule, PersonId actor) override;
    void collect(const Facts& facts, RuleId rule, PersonId actor, std::vector<Match>& matches) override;

    // A list lasts until the next change, or the next call for its rule.

    const MoveList& listOf(const Facts& facts, RuleId rule, PersonId actor);
    /// Replaces `lists` with those of the most urgent rules that give the person a move. None is empty.
    void findMostUrgent(const Facts& facts, PersonId actor, std::vector<const MoveList*>& lists);
    const PersonSet& ablePeople(const Facts& facts);

    /// The facts are again those that `origin` follows. It takes over the lists of reactions and of one person's turn.
    void rewindTo(GeneralMatcher& origin, const Facts& facts, PersonId actor);

private:
    using ChangeCount = std::int64_t;

    struct HeldList {
        MoveList list;
        PersonId actor;
        ChangeCount seen = -1;   ///< It is right for the facts after this many changes.
        std::int64_t effort = 0; ///< What finding it all took.
        bool isAsInOrigin = false;
    };
    struct RuleState {
        ChangeCount lastChange = 0;  ///< To a predicate that it reads.
        std::vector<HeldList> lists; ///< For anyone, then for each of a small cast, or the last of a crowd.
    };

    bool isBarred(const RulePlan& plan) const { return m_inputClosed && plan.awaitsInput; }
    /// Null if it is empty.
    const MoveList* movesBy(const Facts& facts, std::size_t place, PersonId actor);
    HeldList& heldFor(std::size_t place, PersonId actor);
    HeldList& current(const Facts& facts, std::size_t place, PersonId actor);
    bool mend(const Facts& facts, HeldList& held, ChangeCount seen);
    void forgetSpelt();

    const RuleSet& m_rules;
    const StagePlan& m_plan;
    bool m_inputClosed = false;
    std::vector<RuleState> m_states; ///< By place in the stage.
    MoveList::Workshop m_workshop;
    Bindings m_bindings;
    Trail m_trail;

    ChangeCount m_changes = 0;
    std::optional<ChangeCount> m_journalStart; ///< None until some list is worth mending.
    std::vector<Fact> m_journal;               ///< A ring of the facts that changed last.

    std::optional<Mentions> m_mentions; ///< Only in a crowd.
    std::optional<AblePeople> m_able;
    PersonSet m_everybody;

    /// The moves that collect() has handed out since the last change, and where each list's begin.
    std::deque<Move> m_spelt;
    std::size_t m_speltCount = 0;
    std::map<std::pair<RuleId, PersonId>, std::size_t> m_firstSpelt;
};

} // namespace plotwright
