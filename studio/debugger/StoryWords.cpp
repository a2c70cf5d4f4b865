#include "studio/debugger/StoryWords.h"

#include "studio/diagrams/people/Crowd.h"
#include "studio/translation/Translation.h"

namespace plotwright::studio {

StoryWords::StoryWords(const Timeline& timeline, const Facts& facts)
    : m_timeline(timeline), m_rules(timeline.rules()), m_narrator(m_rules, facts) {}

QString StoryWords::name(PersonId person) const {
    return clipped(fullName(m_narrator, m_rules.valueOf(person)).toStdString());
}

QString StoryWords::outcome(RuleId rule, OutcomeId outcome) const {
    return translated(outcomeName(m_rules.rules[rule], outcome));
}

QString StoryWords::chance(RuleId rule, OutcomeId outcome) const {
    return tr("%1%").arg(QLocale().toString(100 * m_rules.rules[rule].outcomes[outcome].chance, 'g', 3));
}

QString StoryWords::step(EventId event) const {
    const std::int64_t number = stepNumber(m_timeline, event);
    return number > 0 ? tr("Step %L1").arg(number) : tr("Set-up step %L1").arg(event.index() + 1);
}

QString StoryWords::ending() const {
    const Run& run = m_timeline.run();
    switch (run.ending) {
    case Ending::Stop:
        return tr("The story ends here, at a stop rule.");
    case Ending::Quiescent:
        return tr("The story ends here: no move is left.");
    case Ending::Bound:
        return tr("The story ends here, at its bound on steps.");
    case Ending::Fault:
        return run.fault->rule ? tr("In the rule %1: %2").arg(rule(run.fault->rule), translated(run.fault->message))
                               : translated(run.fault->message);
    case Ending::None:
        break;
    }
    return {};
}

Row StoryWords::personRow(PersonId person) const {
    return {.cells = {name(person)}, .emoji = portrait(person), .bold = true};
}

Row StoryWords::factRow(const Fact& fact) const {
    return {.cells = {(*this)(fact)},
            .subject = fact,
            .emoji = QString::fromStdString(m_rules.predicates[fact.predicate].presentation.icon),
            .toolTip = clipped(m_narrator.describe(fact))};
}

Row StoryWords::moveRow(const Move& move) const {
    return {.cells = {(*this)(move)},
            .subject = Offer{move},
            .emoji = QString::fromStdString(m_rules.rules[move.rule].presentation.icon),
            .toolTip = clipped(m_narrator.title(move))};
}

Row StoryWords::eventRow(EventId id) const {
    const Event& event = m_timeline.run()[id];
    const std::int64_t number = stepNumber(m_timeline, id);
    return {
        .cells = {number > 0 ? tr("%L1. %2").arg(number).arg((*this)(event)) : tr("Set-up: %1").arg((*this)(event))},
        .subject = id,
        .emoji = event.actor ? portrait(event.actor) : QString()};
}

QString StoryWords::clipped(const std::string& text) {
    constexpr std::size_t longest = 1000; // bytes
    if (text.size() <= longest)
        return QString::fromStdString(text);
    std::size_t end = longest;
    while (!startsCodePoint(text[end]))
        --end;
    return QString::fromStdString(text.substr(0, end)) + u'…';
}

QString StoryWords::withSign(double amount) {
    const double rounded = std::round(amount * 10) / 10;
    const QString size = QLocale().toString(std::abs(rounded), 'f', rounded == std::round(rounded) ? 0 : 1);
    return rounded > 0 ? u'+' + size : rounded < 0 ? u'−' + size : size;
}

} // namespace plotwright::studio
