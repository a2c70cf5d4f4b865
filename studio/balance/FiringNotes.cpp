#include "studio/balance/FiringNotes.h"

#include "studio/balance/FigureWords.h"
#include "studio/project/Project.h"

#include <QLocale>

#include <cmath>

namespace plotwright::studio {
namespace {

/// Whole numbers, but 0% and 100% mean never and always.
QString briefRate(std::int64_t hits, std::int64_t stories) {
    const auto percent = std::lround(100.0 * static_cast<double>(hits) / static_cast<double>(stories));
    if (percent == 0 && hits > 0)
        return "<1%";
    return percent == 100 && hits < stories ? ">99%" : QString::number(percent) + '%';
}

} // namespace

FiringNotes::FiringNotes(Project& project, const BatchSession& batches, QObject* parent)
    : QObject(parent), m_project(project), m_batches(batches) {
    connect(&batches, &BatchSession::changed, this, &FiringNotes::publish);
}

QString FiringNotes::explanation(const BatchSession& batches, RuleId rule) {
    const analysis::Batch& batch = batches.result()->batch;
    const analysis::RuleCounts& counts = batch.rules[rule];
    const analysis::Figure firing{{analysis::Measure::Fires, subjectOf(batch, rule)},
                                  analysis::estimateShare(static_cast<double>(counts.firedIn.stories), batch.stories)};
    QString text = tr("The share of stories in which it fires: %1")
                       .arg(FigureWords::explanation(firing, batches.differenceIn(firing.key)));
    if (counts.firedIn.stories > 0)
        text += '\n' +
                tr("Firings in an average story: %1").arg(QLocale().toString(counts.fired.mean(batch.stories), 'f', 2));
    return text;
}

void FiringNotes::publish() {
    const SharedBatchResult& result = m_batches.result();
    // Old rates stay until the new ones come, but not if none are on their way.
    if (!result || (m_batches.isStale() && !m_batches.followsEdits())) {
        m_project.setRuleNotes({}, {});
        return;
    }
    const analysis::Batch& batch = result->batch;
    RuleNotes notes;
    for (const RuleId rule : batch.rules.ids()) {
        const std::int64_t hits = batch.rules[rule].firedIn.stories;
        RuleNote note{briefRate(hits, batch.stories), explanation(m_batches, rule)};
        const analysis::Difference* difference =
            m_batches.differenceIn({analysis::Measure::Fires, subjectOf(batch, rule)});
        if (difference && difference->beyondNoise) {
            note.text += ' ' + FigureWords::change(analysis::Measure::Fires, difference);
            note.tone = difference->change() > 0 ? RuleNote::Tone::Risen : RuleNote::Tone::Fallen;
        }
        if (hits == 0 && batch.isComplete())
            note.tone = RuleNote::Tone::Warning;
        notes.add(std::move(note));
    }
    m_project.setRuleNotes(result->simulation->sharedRules(), notes);
}

} // namespace plotwright::studio
