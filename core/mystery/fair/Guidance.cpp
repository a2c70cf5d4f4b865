#include "core/mystery/fair/Guidance.h"

#include "core/deduction/Prose.h"
#include "core/mystery/Keys.h"

namespace plotwright::mystery {
namespace {

deduction::Standpoint standpointOf(const Investigation& investigation, const evidence::Evidence& whole) {
    deduction::Standpoint standpoint{evidenceOf(investigation)};
    // A lie that was withdrawn was still told, and having told it may be what gives the murderer away.
    for (const Heard& heard : investigation.heard())
        if (const evidence::Statement* told = whole.find(keyOf(heard.statement));
            told && !standpoint.learnt.find(told->key))
            standpoint.learnt.statements.push_back(*told);
    for (const evidence::PersonKey suspect : whole.suspects)
        if (investigation.isSilenced(idOf(suspect)))
            standpoint.silenced.push_back(suspect);
    return standpoint;
}

} // namespace

Hint Guide::nextHint(const Investigation& investigation) {
    const evidence::Evidence whole = evidenceOf(investigation.mystery());
    deduction::Standpoint standpoint = standpointOf(investigation, whole);
    standpoint.ruledOut = m_ruledOut;
    std::vector<Hint> steps = nextHints(whole, standpoint);

    m_step = steps.front().text == m_lastAdvice ? std::min(m_step + 1, steps.size() - 1) : 0;
    m_lastAdvice = steps.front().text;
    ++m_hintsGiven;
    Hint& hint = steps[m_step];
    if (!hint.clears.empty()) {
        m_ruledOut.insert(m_ruledOut.end(), hint.clears.begin(), hint.clears.end());
        m_lastAdvice.clear();
    }
    return std::move(hint);
}

std::string lostWitnessWarning(const Investigation& investigation) {
    const evidence::Evidence whole = evidenceOf(investigation.mystery());
    const std::vector<evidence::PersonKey> lost = lostWitnesses(whole, standpointOf(investigation, whole));
    if (lost.empty())
        return {};
    return deduction::listed(whole, lost) +
           " knew something that you need, and will say no more. You can still accuse, "
           "but you can no longer rule out everybody else.";
}

} // namespace plotwright::mystery
