#pragma once

#include <QJsonValue>
#include <QList>
#include <QString>

namespace plotwright::paperjson {

/// What is wrong with the JSON, starting with the path to the value.
struct Malformed {
    QString cause;
};

struct Pattern {
    QString predicate;
    QList<int> roles;
    bool keep = false;
    bool permanent = false;

    bool operator==(const Pattern&) const = default;
};

struct Outcome {
    double chance = 1;
    QList<Pattern> made;
    QString text;
    QList<double> rewards; ///< In the order of needNames().
    double witnessChance = 0;
    double admitChance = 1;
};

struct Rule {
    QString name;
    QList<Pattern> needed;
    QList<Outcome> outcomes;
    int roles = 1; ///< Role 0 acts.
};

constexpr int mostRoles = 26;

QStringList needNames();

/// Throws Malformed.
QList<Rule> readRules(const QJsonValue& document);

} // namespace plotwright::paperjson
