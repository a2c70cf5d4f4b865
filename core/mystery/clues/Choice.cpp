#include "core/mystery/clues/Choice.h"

#include "core/mystery/Keys.h"
#include "core/mystery/Lists.h"
#include "core/mystery/clues/ClueEvidence.h"
#include "core/mystery/clues/DropOrder.h"
#include "core/mystery/clues/Padding.h"
#include "core/mystery/clues/Size.h"

namespace plotwright::mystery {
namespace {

struct Selection {
    ClueSet clues;
    Assessment assessment;
};

ClueSet keptAmong(const Scene& scene, const CluePool& pool) {
    ClueSet kept;
    for (const StatementId clue : pool.ids())
        if (isKept(scene, pool[clue]))
            kept.push_back(clue);
    return kept;
}

/// Draws a few selections, each wiser for what was wrong with the last.
class Chooser {
public:
    Chooser(Sieve& sieve, Seed seed, std::optional<Difficulty> difficulty)
        : m_sieve(sieve),
          m_pool(sieve.pool()),
          m_kept(keptAmong(sieve.scene(), m_pool)),
          m_demands(sieve, difficulty),
          m_order(sieve.scene(), m_pool),
          m_random(seed, Stream::Mystery, 1),
          m_ease(difficulty == Difficulty::Hard   ? 0
                 : difficulty == Difficulty::Easy ? 0.8
                                                  : 0.5) {}

    /// The one that got furthest.
    Selection choose(const std::stop_token& stop) {
        constexpr int mostDraws = 4;
        Selection best = draw();
        for (int draws = 1; draws < mostDraws && !best.assessment.passes() && !stop.stop_requested(); ++draws)
            if (Selection next = draw(); next.assessment.shortcoming > best.assessment.shortcoming)
                best = std::move(next);
        return best;
    }

private:
    Selection draw() {
        ClueSet order = m_order.draw(m_ease, m_random);
        std::erase_if(order, [&](StatementId clue) { return has(m_kept, clue); });
        const ClueSet fewest = withKept(m_sieve.fewestOf(withKept(order)));
        Selection selection{withPrompts(withKept(shortened(fewest, order)))};
        selection.assessment = m_demands.assessSecrecy(selection.clues);
        if (selection.assessment.passes())
            selection.assessment = m_demands.assessChain(selection.clues);
        if (selection.assessment.passes())
            selection.assessment = pad(selection.clues);
        learnFrom(selection.assessment);
        return selection;
    }

    ClueSet withKept(ClueSet clues) const {
        for (const StatementId clue : m_kept)
            addOnce(clues, clue);
        return clues;
    }

    /// The fewest clues often make the longest chain. This offers the chain those that would be dropped last, the more
    /// the easier the case is to be, and keeps the ones that it cites.
    ClueSet shortened(const ClueSet& fewest, const ClueSet& order) const {
        constexpr std::size_t mostOffered = 300;
        const auto offered =
            static_cast<std::size_t>(m_ease * static_cast<double>(std::min(order.size(), mostOffered)));
        if (offered == 0)
            return fewest;
        ClueSet more = fewest;
        for (const StatementId clue : std::span(order).last(offered))
            if (!isLastResort(m_sieve.scene(), m_pool[clue]))
                addOnce(more, clue);
        const std::optional<deduction::Chain> chain = m_sieve.chainOf(std::move(more));
        return chain ? idsOf(deduction::statementsOf(*chain)) : fewest;
    }

    /// Each clue that is held back gets one that draws it out.
    ClueSet withPrompts(ClueSet clues) {
        for (std::size_t next = 0; next < clues.size(); ++next) {
            ClueSet prompts = m_pool[clues[next]].clue->prompts;
            if (prompts.empty() || std::ranges::any_of(prompts, [&](StatementId id) { return has(clues, id); }))
                continue;
            const auto isUnwelcome = [&](StatementId id) { return isLastResort(m_sieve.scene(), m_pool[id]); };
            if (!std::ranges::all_of(prompts, isUnwelcome))
                std::erase_if(prompts, isUnwelcome);
            clues.push_back(prompts[m_random.below(prompts.size())]);
        }
        return clues;
    }

    /// An added clue may open a short cut. It is then left out, and others are tried.
    Assessment pad(ClueSet& clues) {
        constexpr int mostTries = 3;
        ClueSet barred;
        Assessment assessment;
        for (int tries = 0; tries < mostTries; ++tries) {
            ClueSet more = padded(clues, barred, m_sieve, m_demands, m_random);
            assessment = m_demands.assessChain(more);
            if (assessment.passes()) {
                clues = std::move(more);
                break;
            }
            barred.insert(barred.end(), assessment.blamed.begin(), assessment.blamed.end());
        }
        return assessment;
    }

    void learnFrom(const Assessment& assessment) {
        constexpr double stride = 0.2;
        if (assessment.shortcoming == Shortcoming::TooHard || assessment.shortcoming == Shortcoming::NoChain) {
            m_ease = std::min(m_ease + stride, 1.0);
            return;
        }
        m_order.distrust(assessment.blamed);
        if (assessment.shortcoming == Shortcoming::TooEasy)
            m_ease = std::max(m_ease - stride, 0.0);
    }

    Sieve& m_sieve;
    const CluePool& m_pool;
    ClueSet m_kept; ///< Those with `@tag kept`, which every selection has.
    Demands m_demands;
    DropOrder m_order;
    Random m_random;
    double m_ease; ///< From 0 to 1.
};

Message whyNeverFair(const logic::Theory& theory, const deduction::OpenAnswers& answers) {
    const auto open = std::ranges::find_if(answers, [](const auto& members) { return members.size() != 1; });
    return message("All the story's clues together leave the question “%1” open. Add a clue or a law that bears on it.",
                   theory.questions.at(static_cast<std::size_t>(open - answers.begin())).id);
}

} // namespace

ClueChoice chooseClues(const Scene& scene, Seed seed, std::optional<Difficulty> difficulty,
                       const std::stop_token& stop) {
    ClueChoice choice{poolOf(scene, seed)};
    evidence::Evidence evidence = lawsAsEvidence(scene);
    for (const StatementId id : choice.pool.ids()) {
        choice.chosen.push_back(id);
        evidence.statements.push_back(clueAsEvidence(id, choice.pool[id]));
    }
    if (!scene.puzzle->breaches.empty()) {
        choice.whyNot = scene.puzzle->breaches.front().reason;
        return choice;
    }
    try {
        Sieve sieve(scene, choice.pool, evidence);
        choice.isFair = sieve.areEnough(choice.chosen);
        if (!choice.isFair) {
            choice.whyNot = whyNeverFair(*evidence.theory, sieve.openAnswers(choice.chosen));
            return choice;
        }
        Selection best = Chooser(sieve, seed, difficulty).choose(stop);
        choice.chosen = std::move(best.clues);
        choice.whyNot = std::move(best.assessment.words);
    } catch (const deduction::TooLargeError& error) {
        choice.whyNot = whyTooLarge(evidence, error.origin);
        choice.isPastLimit = true;
    } catch (const deduction::SolverLimitError&) {
        choice.whyNot = solverGaveUp();
    }
    return choice;
}

} // namespace plotwright::mystery
