#include "plugins/paperjson/RuleWriter.h"

#include <QLocale>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace plotwright::paperjson {
namespace {

QChar variableFor(int role) {
    return QChar('A' + role);
}

QString spellNumber(double number) {
    return QString::number(number, 'f', QLocale::FloatingPointShortest);
}

/// Repeats of a pattern become a count.
QStringList spellPatterns(QList<Pattern> patterns, bool asPremises) {
    QStringList atoms;
    while (!patterns.isEmpty()) {
        const Pattern pattern = patterns.first();
        const qsizetype count = patterns.removeAll(pattern);
        const bool persistent = !asPremises && pattern.permanent;
        QString atom = count > 1 && !persistent ? QString::number(count) + ' ' : QString();
        atom += (persistent ? "!" : asPremises && pattern.keep ? "$" : "") + pattern.predicate;
        for (const int role : pattern.roles)
            atom += QStringLiteral(" ") + variableFor(role);
        atoms.append(atom);
    }
    return atoms;
}

/// Brings in the roles one by one, so that a move's variables come in the order of the placeholders.
QString spellPremises(const Rule& rule) {
    QStringList premises;
    for (int role = 0; role < rule.roles; ++role) {
        QList<Pattern> patterns = rule.needed;
        patterns.removeIf([role](const Pattern& pattern) {
            return role != (pattern.roles.isEmpty() ? 0 : *std::ranges::max_element(pattern.roles));
        });
        if (std::ranges::none_of(patterns, [role](const Pattern& pattern) { return pattern.roles.contains(role); }))
            premises.append(QStringLiteral("[%1 : person]").arg(variableFor(role)));
        premises += spellPatterns(patterns, true);
    }
    return premises.join(" * ");
}

/// Placeholders get the names of variables, and whatever else is special is escaped.
QString spellWording(const QString& text, int roles) {
    static const QRegularExpression special(QStringLiteral(R"(\{(\d+)\}|\[(\d+)(:[^\[\]{}"\\]*\])|["\\{\[])"));
    const QString line = text.simplified();
    QString wording;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(line)) {
        wording += line.mid(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString digits = match.captured(1) + match.captured(2);
        if (digits.isEmpty() || digits.size() > 2 || digits.toInt() >= roles)
            wording += '\\' + match.captured();
        else if (match.hasCaptured(1))
            wording += QStringLiteral("{%1}").arg(variableFor(digits.toInt()));
        else
            wording += QStringLiteral("[") + variableFor(digits.toInt()) + match.captured(3);
    }
    return '"' + wording + line.mid(done) + '"';
}

QString spellOutcome(const Outcome& outcome, const Rule& rule) {
    const QString indent = QStringLiteral("\n       ");
    QString text = rule.outcomes.size() > 1 ? QStringLiteral("[%1] ").arg(spellNumber(outcome.chance)) : QString();
    text += outcome.made.isEmpty() ? QStringLiteral("()") : spellPatterns(outcome.made, false).join(" * ");
    QStringList rewards;
    for (qsizetype need = 0; need < outcome.rewards.size(); ++need)
        if (outcome.rewards[need] != 0)
            rewards.append(needNames()[need] + ' ' + spellNumber(outcome.rewards[need]));
    text += indent + (rewards.isEmpty() ? QString() : "@reward " + rewards.join(", ") + ' ');
    text += QStringLiteral("@witness %1 @admit %2")
                .arg(spellNumber(outcome.witnessChance), spellNumber(outcome.admitChance));
    if (!outcome.text.trimmed().isEmpty())
        text += indent + "@say " + spellWording(outcome.text, rule.roles);
    return text;
}

QString spellRule(const Rule& rule) {
    QStringList outcomes;
    for (const Outcome& outcome : rule.outcomes)
        outcomes.append(spellOutcome(outcome, rule));
    return "  " + rule.name + " @by A\n  : " + spellPremises(rule) + "\n    -o " + outcomes.join("\n     | ") + ".\n";
}

using Arities = QMap<QString, qsizetype>;

Arities predicatesOf(const QList<Rule>& rules, const QStringList& start) {
    Arities arities;
    // A starting world may hold facts that no rule mentions.
    const QRegularExpression fact(QStringLiteral("^\\d*\\s*!?(\\S+)(.*)"));
    for (const QString& line : start) {
        const QRegularExpressionMatch parts = fact.match(line.simplified());
        arities.insert(parts.captured(1), parts.captured(2).count(' '));
    }
    for (const Rule& rule : rules) {
        QList<Pattern> patterns = rule.needed;
        for (const Outcome& outcome : rule.outcomes)
            patterns += outcome.made;
        for (const Pattern& pattern : patterns)
            arities.insert(pattern.predicate, pattern.roles.size());
    }
    return arities;
}

QString spellDeclarations(const Arities& arities) {
    QString text;
    for (const auto& [predicate, arity] : arities.asKeyValueRange())
        text += predicate + QStringLiteral(" person").repeated(arity) + " : pred.\n";
    return text;
}

/// The format has no starting world. What every rule needs of its actor is surely true of everyone at the start.
QStringList guessStart(const QList<Rule>& rules) {
    QStringList start;
    for (const Pattern& pattern : rules.value(0).needed)
        if (pattern.roles == QList{0} &&
            std::ranges::all_of(rules, [&](const Rule& rule) { return rule.needed.contains(pattern); }))
            start.append(QStringLiteral("[each A] %1 A").arg(pattern.predicate));
    return start;
}

} // namespace

QString writeRuleFile(const QList<Rule>& rules, int actors, const QStringList& start) {
    QStringList spelt;
    for (const Rule& rule : rules)
        spelt.append(spellRule(rule));
    const Arities predicates = predicatesOf(rules, start);
    // Contexts and predicates share their names.
    QString context = QStringLiteral("start");
    while (predicates.contains(context))
        context.prepend("the_");
    return QStringLiteral(
               "% Imported rules\n%\n"
               "% The JSON gives no starting world and no ending. Fill in the context at the foot of this file, and\n"
               "% put @stop on the rules that end a story.\n\n"
               "person : type.\n#actors person.\n#cast ") +
           QString::number(actors) + ".\n#needs " + needNames().join(' ') + ".\n\n" + spellDeclarations(predicates) +
           "\nstage story = {\n" + spelt.join('\n') + "}\n#agents story mcts.\n\ncontext " + context + " = {\n  " +
           (start.isEmpty() ? guessStart(rules) : start).join(",\n  ") + "\n}.\n#trace 100 story " + context + ".\n";
}

} // namespace plotwright::paperjson
