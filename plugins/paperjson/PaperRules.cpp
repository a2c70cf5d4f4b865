#include "plugins/paperjson/PaperRules.h"

#include <QCoreApplication>
#include <QHash>
#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace plotwright::paperjson {
namespace {

/// A JSON value that knows where it is, so that a complaint can say so.
class Field {
    Q_DECLARE_TR_FUNCTIONS(Field)

public:
    Field(QJsonValue value, QString path) : m_value(std::move(value)), m_path(std::move(path)) {}

    Field operator[](const QString& key) const {
        expect(m_value.isObject(), tr("an object"));
        return {m_value[key], m_path.isEmpty() ? key : m_path + '.' + key};
    }

    QList<Field> items() const {
        expect(m_value.isArray(), tr("a list"));
        QList<Field> fields;
        for (const auto& item : m_value.toArray())
            fields.append({item, QStringLiteral("%1[%2]").arg(m_path).arg(fields.size())});
        return fields;
    }

    double number(double otherwise) const {
        expect(m_value.isDouble() || m_value.isUndefined(), tr("a number"));
        return m_value.toDouble(otherwise);
    }

    double chance(double otherwise) const {
        expect(number(otherwise) >= 0 && number(otherwise) <= 1, tr("a number from 0 to 1"));
        return number(otherwise);
    }

    int role() const {
        const int role = m_value.toInt(-1);
        expect(role >= 0 && role < mostRoles, tr("a whole number from 0 to %1").arg(mostRoles - 1));
        return role;
    }

    bool flag() const {
        expect(m_value.isBool() || m_value.isUndefined(), tr("true or false"));
        return m_value.toBool();
    }

    QString text() const {
        expect(m_value.isString() || m_value.isUndefined(), tr("text"));
        return m_value.toString();
    }

    /// The text as a name of the rule language.
    QString name() const {
        // To the rule language, the likes of "²" and "º" are signs.
        static const QRegularExpression foreign(QStringLiteral(R"(([^\p{L}\p{M}\p{N}_]|[\x{80}-\x{BF}])+)"));
        static const QRegularExpression unusable(QStringLiteral("^([^\\p{L}]|(pred|stage|context|qui)$)"));
        expect(!text().trimmed().isEmpty(), tr("a name"));
        QString name = text().trimmed().replace(foreign, QStringLiteral("_"));
        name[0] = name[0].toLower();
        return name.contains(unusable) ? QStringLiteral("the_") + name : name;
    }

    void expect(bool holds, const QString& wanted) const {
        if (!holds)
            throw Malformed{m_path.isEmpty() ? tr("The file should hold %1.").arg(wanted)
                                             : tr("%1 should be %2.").arg(m_path, wanted)};
    }

private:
    QJsonValue m_value;
    QString m_path;
};

class RuleReader {
    Q_DECLARE_TR_FUNCTIONS(RuleReader)

public:
    Rule read(const Field& field) {
        m_roles = 1;
        Rule rule{field["name"].name(), patterns(field["lhs"])};
        double total = 0;
        for (const Field& item : field["rhs"].items())
            total += rule.outcomes.emplaceBack(outcome(item)).chance;
        field["rhs"].expect(qAbs(total - 1) < 1e-6, tr("outcomes whose probabilities add up to 1"));
        rule.roles = m_roles;
        return rule;
    }

private:
    Outcome outcome(const Field& field) {
        field["reset_rewards"].expect(!field["reset_rewards"].flag(), tr("false, since scores can't be reset"));
        Outcome result{field["probability"].chance(1), patterns(field["predicates"]), field["template"].text()};
        for (const QString& need : needNames())
            result.rewards.append(field[need].number(0));
        result.witnessChance = field["witness_probability"].chance(0);
        result.admitChance = field["admit_probability"].chance(1);
        return result;
    }

    QList<Pattern> patterns(const Field& list) {
        QList<Pattern> result;
        for (const Field& field : list.items()) {
            const Field signature = field["signature"];
            Pattern pattern{signature["name"].name(), {}, field["keep"].flag(), field["permanent"].flag()};
            for (const Field& role : signature["actors"].items())
                m_roles = qMax(m_roles, pattern.roles.emplaceBack(role.role()) + 1);
            const qsizetype arity = m_arities.value(pattern.predicate, pattern.roles.size());
            signature["actors"].expect(pattern.roles.size() == arity,
                                       tr("a list of %1, as where %2 first appears").arg(arity).arg(pattern.predicate));
            m_arities.insert(pattern.predicate, arity);
            result.append(pattern);
        }
        return result;
    }

    QHash<QString, qsizetype> m_arities;
    int m_roles = 1;
};

} // namespace

QStringList needNames() {
    return {QStringLiteral("social"), QStringLiteral("sanity"), QStringLiteral("fulfilment")};
}

QList<Rule> readRules(const QJsonValue& document) {
    RuleReader reader;
    QList<Rule> rules;
    for (const Field& field : Field(document, {})["rules"].items())
        rules.append(reader.read(field));
    return rules;
}

} // namespace plotwright::paperjson
