#pragma once

#include "core/agents/Playout.h"
#include "core/engine/general/Rehearsal.h"

namespace plotwright {

/// Plays a stage that has the general matcher. While one exists, nothing else may read the position's facts.
class GeneralPlayout {
public:
    GeneralPlayout(const Position& position, PersonId decider)
        : m_rules(position.rules()), m_decider(decider), m_rehearsal(m_rules, position.world(), decider) {}

    void restart() { m_rehearsal.restart(); }
    void listChoices(std::vector<ChoiceId>& choices);
    Move moveOf(ChoiceId choice);
    std::uint64_t apply(ChoiceId choice, Random& random, Gains& gains) { return play(moveOf(choice), random, gains); }
    bool moveAtRandom(PersonId seat, Random& random, Gains& gains);

private:
    std::uint64_t play(const Move& move, Random& random, Gains& gains);
    std::uint64_t fire(const Move& move, std::uint64_t key, Random& random, Gains& gains);

    const RuleSet& m_rules;
    PersonId m_decider;
    Rehearsal m_rehearsal;
};

} // namespace plotwright
