#pragma once

#include "studio/debugger/RowTree.h"

#include <QCoreApplication>

#include "core/story/history/Captions.h"

namespace plotwright::studio {

/// The parts of a story as the debugger's views show them, with names as they stand in the given facts.
/// It keeps references to both of its arguments.
class StoryWords {
    Q_DECLARE_TR_FUNCTIONS(StoryWords)

public:
    StoryWords(const Timeline& timeline, const Facts& facts);

    const Narrator& narrator() const { return m_narrator; }

    /// The caption of a fact, move or event, cut short if a runaway rule has made it huge.
    template <typename Part>
    QString operator()(const Part& part) const {
        return clipped(caption(m_rules, m_narrator, part));
    }
    /// In a crowd, with the surname.
    QString name(PersonId person) const;
    QString portrait(PersonId person) const { return QString::fromStdString(m_narrator.portrait(person)); }
    QString rule(RuleId rule) const { return clipped(ruleCaption(m_rules, rule)); }
    QString outcome(RuleId rule, OutcomeId outcome) const;
    QString chance(RuleId rule, OutcomeId outcome) const;
    QString step(EventId event) const;
    QString ending() const;

    Row personRow(PersonId person) const;
    Row factRow(const Fact& fact) const;
    Row moveRow(const Move& move) const;
    /// "12. Ada slapped Bo."
    Row eventRow(EventId event) const;

    static QString clipped(const std::string& text);
    /// "+3", "−2.5" or "0"
    static QString withSign(double amount);

private:
    const Timeline& m_timeline;
    const RuleSet& m_rules;
    Narrator m_narrator;
};

} // namespace plotwright::studio
